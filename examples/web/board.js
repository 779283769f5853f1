// A board of sixteen buttons, for a finger, a mouse or the keyboard.

import { CELLS, bit, place } from "./cells.js";

/** @import { Cell, Goal } from "./flip_game.js" */

/** Fills `element` with its pieces. @param {HTMLElement} element @param {(cell: Cell) => void} onTap */
export function makeBoard(element, onTap) {
  const pieces = CELLS.map(() => element.appendChild(document.createElement("button")));
  pieces.forEach((piece, index) => {
    piece.addEventListener("click", () => onTap(CELLS[index]));
    // The board is one stop for the Tab key.
    piece.tabIndex = index === 0 ? 0 : -1;
    piece.addEventListener("focus", () => pieces.forEach((other) => other.tabIndex = other === piece ? 0 : -1));
    piece.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 }[event.key];
      if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      if (Math.abs(step) === 4 || (index + step) >> 2 === index >> 2) pieces[index + step]?.focus();
    });
  });
}

/**
 * @param {HTMLElement} element @param {number} board @param {Goal} goal
 * @param {{cells: Cell[], sign: string, meaning: string}} marks
 */
export function drawBoard(element, board, goal, { cells, sign, meaning }) {
  element.classList.toggle("lights", goal === "white");
  CELLS.forEach((cell, index) => {
    const piece = element.children[index];
    const isMarked = cells.some((mark) => bit(mark) === bit(cell));
    piece.className = (goal === "white" ? ["off", "on"] : ["white", "black"])[board >> index & 1];
    piece.textContent = isMarked ? sign : "";
    piece.setAttribute("aria-label", `${place(cell)}, ${piece.className}${isMarked ? `, ${meaning}` : ""}`);
  });
}
