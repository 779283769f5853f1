// A board of sixteen buttons, for a finger, a mouse or the keyboard.

import { CELLS, bit, includes, indexOf, places } from "./cells.js";

/** @import { Cell, Goal } from "./flip_game.js" */

/** @type {Record<string, Cell | undefined>} The rows and columns by which each key moves. */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Fills `element` with its pieces.
 * @param {HTMLElement} element
 * @param {(cell: Cell) => void} onTap
 */
export function makeBoard(element, onTap) {
  const pieces = CELLS.map(() => element.appendChild(document.createElement("button")));
  for (const cell of CELLS) {
    const piece = pieces[indexOf(cell)];
    piece.addEventListener("click", () => onTap(cell));
    piece.addEventListener("focus", () => makeTheTabStop(piece, pieces));
    piece.addEventListener("keydown", (event) => moveFocus(event, cell, pieces));
  }
  makeTheTabStop(pieces[0], pieces);
}

/**
 * The whole board is one stop for the Tab key.
 * @param {HTMLElement} chosen
 * @param {HTMLElement[]} pieces
 */
function makeTheTabStop(chosen, pieces) {
  for (const piece of pieces) piece.tabIndex = piece === chosen ? 0 : -1;
}

/**
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @param {HTMLElement[]} pieces
 */
function moveFocus(event, [row, col], pieces) {
  const step = STEPS[event.key];
  // With these keys, an arrow is the browser's Back or Forward.
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  /** @type {Cell} */
  const next = [row + step[0], col + step[1]];
  if (next.every((place) => 0 <= place && place < 4)) pieces[indexOf(next)].focus();
}

/**
 * The word for each colour, which is also its class. Lights Out shows lights, and the other games discs.
 * @param {Goal} goal
 */
export function looksOf(goal) {
  return goal === "white" ? { white: "off", black: "on" } : { white: "white", black: "black" };
}

/**
 * @param {HTMLElement} element
 * @param {number} board
 * @param {Goal} goal
 * @param {{cells: Cell[], meaning: string}} marks The style sheet gives each screen's marks their look.
 */
export function drawBoard(element, board, goal, marks) {
  const looks = looksOf(goal);
  element.classList.toggle("lights", goal === "white");
  for (const cell of CELLS) {
    const piece = element.children[indexOf(cell)];
    const look = board & bit(cell) ? looks.black : looks.white;
    const isMarked = includes(marks.cells, cell);
    piece.className = look;
    piece.classList.toggle("marked", isMarked);
    piece.setAttribute("aria-label", `${places([cell])}, ${look}${isMarked ? `, ${marks.meaning}` : ""}`);
  }
}
