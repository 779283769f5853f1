// The sixteen cells, and sets of them as bits.

/** @import { Cell } from "./flip_game.js" */

/** @type {Cell[]} In reading order. */
export const CELLS = Array.from({ length: 16 }, (_, index) => [Math.floor(index / 4), index % 4]);

/** @param {Cell} cell */
export function indexOf([row, col]) {
  return 4 * row + col;
}

/** @param {Cell} cell */
export function bit(cell) {
  return 1 << indexOf(cell);
}

/** @param {number} bits */
export function cellsOf(bits) {
  return CELLS.filter((cell) => bits & bit(cell));
}

/**
 * The store writes a press as one hexadecimal digit: the number of its cell, in reading order.
 * @param {Cell} cell
 */
export function digitOf(cell) {
  return indexOf(cell).toString(16);
}

/** @param {string} digits */
export function cellsOfDigits(digits) {
  return Array.from(digits, (digit) => CELLS[parseInt(digit, 16)]);
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function includes(cells, cell) {
  return cells.some((other) => indexOf(other) === indexOf(cell));
}

/**
 * The cells in words, for a screen reader.
 * @param {Cell[]} cells
 */
export function places(cells) {
  return cells.map(([row, col]) => `row ${row + 1} column ${col + 1}`).join(", ");
}

/** @param {number} count */
export function presses(count) {
  return count === 1 ? "1 press" : `${count} presses`;
}
