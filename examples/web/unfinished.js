// The list of unfinished puzzles. It is worked out from the store each time that it opens.

import { looksOf } from "./board.js";
import { CELLS, bit, cellsOf, presses } from "./cells.js";
import { element, onTap } from "./elements.js";

/** @import { Goal } from "./flip_game.js" */
/** @import { Page } from "./page.js" */
/** @import { Puzzle } from "./play.js" */

export class UnfinishedList {
  #page;
  #dialog = /** @type {HTMLDialogElement} */ (element("unfinished"));

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    onTap("show-unfinished", () => this.#open());
    onTap("close-unfinished", () => this.close());
  }

  #open() {
    const rows = this.#page.saved.unfinished().map((puzzle) => this.#rowOf(this.#page.puzzleOf(puzzle)));
    element("puzzles").replaceChildren(...rows);
    element("no-puzzles").hidden = rows.length > 0;
    this.#dialog.showModal();
    element("puzzles").scrollTop = 0;
  }

  close() {
    this.#dialog.close();
  }

  /** @param {Puzzle} puzzle */
  #rowOf({ start, board, goal, par, made }) {
    const game = element(`goal-${goal}`).textContent ?? "";
    const progress = made.length > 0 ? `${presses(made.length)} made` : "restarted";
    const words = make("span", make("b", game), " ", make("span", `Par ${par}, ${progress}`));
    const button = make("button", words, pictureOf(board, goal));
    button.addEventListener("click", () => this.#choose(start, goal));
    return make("li", button);
  }

  /**
   * @param {number} board
   * @param {Goal} goal
   */
  #choose(board, goal) {
    const { view } = this.#page;
    this.close();
    if (board === view.board && goal === view.goal) this.#page.redraw();
    else this.#page.goTo({ screen: "play", board, goal });
  }
}

/**
 * @param {number} board
 * @param {Goal} goal
 */
function pictureOf(board, goal) {
  const looks = looksOf(goal);
  const picture = make("span");
  picture.className = goal === "white" ? "picture lights" : "picture";
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", `${cellsOf(board).length} ${looks.black}`);
  for (const cell of CELLS) picture.appendChild(make("span")).className = board & bit(cell) ? looks.black : looks.white;
  return picture;
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
