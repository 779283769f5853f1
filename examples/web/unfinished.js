// The list of unfinished puzzles. It is worked out from the store each time that it opens.

import { looksOf } from "./board.js";
import { cellsOf, presses } from "./cells.js";
import { element, onTap } from "./elements.js";

/** @import { Goal } from "./flip_game.js" */
/** @import { Page } from "./page.js" */
/** @import { Puzzle } from "./play.js" */

const SVG = "http://www.w3.org/2000/svg";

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
 * It has a path for each colour. With an element for each piece, a full list opens later.
 * @param {number} board
 * @param {Goal} goal
 */
function pictureOf(board, goal) {
  const looks = looksOf(goal);
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", goal === "white" ? "picture lights" : "picture");
  picture.setAttribute("viewBox", "-0.5 -0.5 4 4");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", `${cellsOf(board).length} ${looks.black}`);
  picture.append(dotsOf(board, looks.black), dotsOf(~board, looks.white));
  return picture;
}

/**
 * Each dot is a line of no length, whose end the style sheet makes round or square.
 * @param {number} cells
 * @param {string} look
 */
function dotsOf(cells, look) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("class", look);
  path.setAttribute("d", cellsOf(cells).map(([row, col]) => `M${col} ${row}h0`).join(""));
  return path;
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
