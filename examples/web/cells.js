// The sixteen cells, and sets of them as bits.

/** @import { Cell } from "./flip_game.js" */

/** @type {Cell[]} In reading order. */
export const CELLS = Array.from({ length: 16 }, (_, index) => [index >> 2, index % 4]);

export const bit = (/** @type {Cell} */ [row, col]) => 1 << 4 * row + col;

export const cellsOf = (/** @type {number} */ bits) => CELLS.filter((cell) => bits & bit(cell));

export const place = (/** @type {Cell} */ [row, col]) => `row ${row + 1} column ${col + 1}`;

export const presses = (/** @type {number} */ count) => count === 1 ? "1 press" : `${count} presses`;
