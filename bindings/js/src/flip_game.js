/*! @license flip-game: MIT OR Apache-2.0. Its WebAssembly holds parts of Rust's standard library: MIT, copyright The Rust Project Contributors. */
// flip_game.wasm with checked arguments, as flip_game.d.ts documents. It holds no rule of the game.

/** @import { Cell, Source } from "./flip_game.js" */

export const version = "0.2.1";

/** In the order of their numbers in flip_game.h. */
const GOALS = ["either", "white", "black"];
const IMPOSSIBLE = 255;

/** @type {typeof import("./flip_game.js").load} */
export async function load(source) {
  const module = await compile(await source ?? new URL("flip_game.wasm", import.meta.url));
  const instance = await WebAssembly.instantiate(module);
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
    hasReached: (board, goal) => wasm.flip_game_min_moves_to(toBits(board), toGoal(goal)) === 0,
    press: (board, cell) => wasm.flip_game_apply(toBits(board), 1 << toCell(cell, "a press")),
    apply: (board, presses) => wasm.flip_game_apply(toBits(board), toPresses(presses)),
    nearestSolvable: (board) => wasm.flip_game_nearest_solvable(toBits(board)),
    canonical: (board) => wasm.flip_game_canonical(toBits(board)),
    deal(goal, moves, random) {
      const bits = wasm.flip_game_deal(toGoal(goal), integer(moves, "moves", 255), integer(random, "random", 65535));
      return bits < 0 ? null : bits;
    },
    puzzles(goal, moves) {
      const level = [toGoal(goal), integer(moves, "moves", 255)];
      const length = wasm.flip_game_puzzle_count(...level);
      return Array.from({ length }, (_, index) => wasm.flip_game_puzzle(...level, index));
    },
    table(goal) {
      const number = toGoal(goal);
      return new Uint8Array(65536).map((_, bits) => wasm.flip_game_min_moves_to(bits, number));
    },
    toBits,
    toGrid,
    toText: (board) => toGrid(board).map((row) => row.map((bit) => "wb"[bit]).join("")).join("/"),
  };
}

/** @param {Source} source @returns {Promise<WebAssembly.Module>} */
async function compile(source) {
  if (typeof source === "string" || source instanceof URL) return compile(await read(source));
  if (isResponse(source)) {
    if (!source.ok) throw new Error(`${source.url || "the response"}: status ${source.status}`);
    return compile(await source.arrayBuffer());
  }
  if (isBytes(source)) return WebAssembly.compile(source);
  if (source instanceof WebAssembly.Module) return source;
  throw new TypeError(mustBe("load's source", "a URL, a Response, a WebAssembly.Module or bytes", source));
}

/** @param {object} source @returns {source is Response} */
const isResponse = (source) => "ok" in Object(source);
/** @param {object} source @returns {source is BufferSource} */
const isBytes = (source) => "byteLength" in Object(source);

/** Node cannot fetch a file. @param {string | URL} url @returns {Promise<Response | BufferSource>} */
function read(url) {
  // An import of Node's module would trouble a bundler for the web.
  const files = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs/promises");
  return files && String(url).startsWith("file:") ? files.readFile(new URL(url)) : fetch(url);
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

/** A cell that comes twice cancels. @param {Iterable<unknown>} presses */
function toPresses(presses) {
  if (!presses?.[Symbol.iterator]) {
    throw new TypeError(`${mustBe("presses", "an array of cells", presses)}, which is not iterable`);
  }
  const list = typeof presses === "string" ? presses.match(/\S+/g) ?? [] : presses;
  let bits = 0;
  for (const [index, press] of [...list].entries()) bits ^= 1 << toCell(press, `presses[${index}]: a press`);
  return bits;
}

/** @param {unknown} press @param {string} name */
function toCell(press, name) {
  if (typeof press === "string") {
    const [, row, col] = /^r([1-4])c([1-4])$/i.exec(press.trim()) ?? [];
    if (!row) throw new RangeError(mustBe(name, "from r1c1 to r4c4", press));
    return 4 * (Number(row) - 1) + (Number(col) - 1);
  }
  const [row, col] = items(press, name, 2, "numbers [row, col]");
  return 4 * integer(row, `${name}'s row`, 3) + integer(col, `${name}'s column`, 3);
}

/** @param {unknown} board */
function toGrid(board) {
  const bits = toBits(board);
  return [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((col) => bits >> 4 * row + col & 1));
}

/** @param {unknown} board @returns {number} */
function toBits(board) {
  if (typeof board === "number") return integer(board, "a board's bits", 65535);
  if (typeof board === "string") return textToBits(board);
  if (!isList(board)) throw new TypeError(mustBe("a board", "bits, text, or an array of 4 rows or 16 pieces", board));
  if (board.length === 16) return piecesToBits(board, "board", 16, [0, 1]);
  if (board.length === 4) return rowsToBits(Array.from(board));
  throw new RangeError(`a board must have 4 rows, not ${board.length} (a flat one has 16 pieces). For many boards, use table`);
}

/** Bits in hexadecimal, rows separated by slashes or white space, or sixteen pieces. @param {string} text */
function textToBits(text) {
  if (/^\s*0x/i.test(text)) {
    if (/^0x[\da-f]{1,4}$/i.test(text.trim())) return Number(text);
    throw new RangeError(mustBe("a board's bits", "from 0x0000 to 0xffff", text));
  }
  const runs = text.replaceAll("\ufeff", "").match(/[^/\s\x85]+/g) ?? [];
  return rowsToBits(runs.flatMap((run) => run.length === 16 ? run.match(/.{4}/g) : run));
}

/** @param {unknown[]} rows Each is text, or a list of numbers. */
function rowsToBits(rows) {
  const firstText = rows.find((row) => typeof row === "string") ?? "";
  const symbols = /^\s*\d/.test(firstText) ? ["0", "1"] : ["w", "b"];
  let bits = 0;
  for (const [index, row] of rows.entries()) {
    const isText = typeof row === "string";
    const pieces = isText ? [...row.trim().toLowerCase()] : row;
    bits |= piecesToBits(pieces, `board[${index}]`, 4, isText ? symbols : [0, 1]) << 4 * index;
  }
  // This comes last, since a row of the wrong length also spoils the number of rows.
  items(rows, "a board", 4, "rows");
  return bits;
}

/** @param {unknown} list @param {string} name @param {number} count @param {unknown[]} symbols White, then black. */
function piecesToBits(list, name, count, symbols) {
  let bits = 0;
  for (const [index, piece] of items(list, name, count, "pieces").entries()) {
    const bit = symbols.indexOf(["boolean", "bigint"].includes(typeof piece) ? Number(piece) : piece);
    if (bit < 0) throw new RangeError(mustBe(`${name}[${index}]`, symbols.join(" or "), piece));
    bits |= bit << index;
  }
  return bits;
}

/** An array or a typed array. @param {unknown} value @returns {value is ArrayLike<unknown>} */
function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value) && "length" in value;
}

/** @param {unknown} list @param {string} name @param {number} count @param {string} unit */
function items(list, name, count, unit) {
  if (!isList(list)) throw new TypeError(mustBe(name, `an array of ${count} ${unit}`, list));
  if (list.length !== count) throw new RangeError(`${name} must have ${count} ${unit}, not ${list.length}`);
  return Array.from(list);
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
