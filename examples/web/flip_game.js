// flip_game.wasm with checked arguments, as flip_game.d.ts documents. It holds no rule of the game.

/** @import { Cell } from "./flip_game.js" */

/** In the order of their numbers in flip_game.h. */
const GOALS = ["either", "white", "black"];
const IMPOSSIBLE = 255;

/** @type {typeof import("./flip_game.js").load} */
export async function load(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes ?? await fetchModule());
  const wasm = /** @type {Record<string, (...numbers: number[]) => number>} */ (instance.exports);
  return {
    minMoves(board, goal) {
      const moves = wasm.flip_game_min_moves_to(toBits(board), toGoal(goal));
      return moves === IMPOSSIBLE ? null : moves;
    },
    solve(board, goal) {
      const presses = wasm.flip_game_solve(toBits(board), toGoal(goal));
      return presses < 0 ? null : toCells(presses);
    },
    hints: (board, goal) => toCells(wasm.flip_game_hints(toBits(board), toGoal(goal))),
    apply(board, presses) {
      let bits = toBits(board);
      for (const press of presses) {
        const [row, col] = items(press, "a press", 2, "numbers [row, col]");
        bits = wasm.flip_game_press(bits, integer(row, "a press's row", 3), integer(col, "a press's column", 3));
      }
      return bits;
    },
    nearestSolvable: (board) => wasm.flip_game_nearest_solvable(toBits(board)),
    canonical: (board) => wasm.flip_game_canonical(toBits(board)),
    puzzles(goal, moves) {
      const level = [toGoal(goal), integer(moves, "moves", 255)];
      const length = wasm.flip_game_puzzle_count(...level);
      return Array.from({ length }, (_, index) => wasm.flip_game_puzzle(...level, index));
    },
    table(goal) {
      const number = toGoal(goal);
      return new Uint8Array(65536).map((_, bits) => wasm.flip_game_min_moves_to(bits, number));
    },
  };
}

async function fetchModule() {
  const response = await fetch(new URL("flip_game.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  return response.arrayBuffer();
}

/** @param {number} bits @returns {Cell[]} */
function toCells(bits) {
  return [...Array(16).keys()].filter((cell) => bits >> cell & 1).map((cell) => [cell >> 2, cell % 4]);
}

/** @param {unknown} goal */
function toGoal(goal) {
  const message = () => mustBe("a goal", "either, white or black", goal);
  if (typeof goal !== "string") throw new TypeError(message());
  const number = GOALS.indexOf(goal.trim().toLowerCase());
  if (number < 0) throw new RangeError(message());
  return number;
}

/** @param {unknown} board */
function toBits(board) {
  if (typeof board === "number") return integer(board, "a board's bits", 65535);
  if (typeof board !== "string") return gridToBits(board, [0, 1]);
  const runs = board.toLowerCase().match(/[^/\s]+/g) ?? [];
  const rows = runs.flatMap((run) => run.length % 4 === 0 ? run.match(/.{4}/g) ?? [] : run);
  return gridToBits(rows.map((row) => [...row]), /^\d/.test(rows[0]) ? ["0", "1"] : ["w", "b"]);
}

/** @param {unknown} grid @param {unknown[]} symbols White, then black. */
function gridToBits(grid, symbols) {
  let bits = 0;
  for (const [row, pieces] of items(grid, "a board", 4, "rows").entries()) {
    for (const [col, piece] of items(pieces, `board[${row}]`, 4, "pieces").entries()) {
      const bit = symbols.indexOf(typeof piece === "boolean" ? Number(piece) : piece);
      if (bit < 0) throw new RangeError(mustBe(`board[${row}][${col}]`, symbols.join(" or "), piece));
      bits |= bit << 4 * row + col;
    }
  }
  return bits;
}

/** @param {unknown} list @param {string} name @param {number} count @param {string} unit @returns {unknown[]} */
function items(list, name, count, unit) {
  if (!Array.isArray(list)) throw new TypeError(mustBe(name, `an array of ${count} ${unit}`, list));
  if (list.length !== count) throw new RangeError(`${name} must have ${count} ${unit}, not ${list.length}`);
  return list;
}

/** @param {unknown} value @param {string} name @param {number} most */
function integer(value, name, most) {
  if (typeof value !== "number") throw new TypeError(mustBe(name, "a number", value));
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RangeError(mustBe(name, `an integer from 0 to ${most}`, value));
}

/** @param {string} name @param {string} wanted @param {unknown} found */
function mustBe(name, wanted, found) {
  const text = String(found).slice(0, 40);
  return `${name} must be ${wanted}, not ${typeof found === "string" ? `"${text}"` : text}`;
}
