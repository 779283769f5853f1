// The screen "Solve my toy": it draws a copy with its presses, and passes on what the player does.

import { drawBoard, makeBoard } from "./board.js";
import { CELLS, bit, cellsOf, includes, places } from "./cells.js";
import { element, enable, onTap, write } from "./elements.js";
import { Toy } from "./toy.js";

/** @import { Cell, Goal } from "./flip_game.js" */
/** @import { Page } from "./page.js" */

export class ToyScreen {
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    makeBoard(element("copy"), (cell) => page.edit({ ...page.view, board: page.view.board ^ bit(cell) }));
    onTap("clear", () => page.goTo({ ...page.view, board: 0 }));
    onTap("play-copy", () => this.#play());
  }

  /** The player has the copy's presses in sight, so this is help with its puzzle. */
  #play() {
    const { view } = this.#page;
    const puzzle = this.#page.puzzleOf(view);
    puzzle.startAfreshIfWon();
    puzzle.noteHelp();
    this.#page.goTo({ ...view, screen: "play" });
  }

  /** @param {Goal} goal */
  chooseGoal(goal) {
    this.#page.edit({ ...this.#page.view, goal });
  }

  /** @returns {string} What a screen reader should say. */
  draw() {
    const { flip, view } = this.#page;
    const { copy, goal, way, suspects, task, words } = new Toy(flip, view.board, view.goal);
    drawBoard(element("copy"), copy, goal, { cells: suspects, meaning: "compare this with your toy" });
    drawWay(way ?? []);
    write({ task, ...words });
    enable({ clear: copy !== 0, "play-copy": way !== null && way.length > 0 });

    const summary = `${cellsOf(copy).length} copied. ${words.verdict}.`;
    if (way?.length) return `${summary} Press ${places(way)}.`;
    if (suspects.length > 0) return `${summary} Compare with your toy: ${places(suspects)}.`;
    return summary;
  }
}

/** @param {Cell[]} way */
function drawWay(way) {
  const squares = CELLS.map((cell) => {
    const square = document.createElement("span");
    square.textContent = includes(way, cell) ? "✕" : "";
    return square;
  });
  element("way").replaceChildren(...squares);
  element("way").setAttribute("aria-label", `Press ${places(way)}`);
  element("way").hidden = way.length === 0;
}
