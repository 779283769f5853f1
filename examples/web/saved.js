// What the page keeps between visits. It is users' data, and docs/web.md states its format.
//
// Each puzzle has a key of its own, and is read afresh for each use. So two tabs cannot erase each
// other's puzzles, and both show the same work on one.

import { FIRST_VIEWS, addressOf, readAddress } from "./address.js";

/** @import { Screen, View } from "./address.js" */
/** @import { FlipGame, Goal } from "./flip_game.js" */
/** @import { Store } from "./store.js" */

/**
 * The work on one puzzle. A press is one hexadecimal digit: the number of its cell, in reading order.
 * @typedef {object} Work
 * @property {string} presses
 * @property {string} beforeRestart The presses that Restart took away, until the next press.
 * @property {boolean} hasSeenHelp
 * @property {boolean} wasHelped Whether help came before the last press. Later help spoils no win.
 * @property {number} time When it was saved, in milliseconds since 1970.
 */

/** The number is the version of the format. */
const PREFIX = "flip-game/1/";
const PUZZLES = `${PREFIX}puzzle/`;
const LAST = `${PREFIX}last/`;
export const MOST_PUZZLES = 500;

export class Saved {
  #flip;
  #store;

  /**
   * @param {FlipGame} flip
   * @param {Store} store
   */
  constructor(flip, store) {
    this.#flip = flip;
    this.#store = store;
  }

  /**
   * @param {number} board
   * @param {Goal} goal
   */
  work(board, goal) {
    return readWork(this.#store.get(this.#keyOf(board, goal)));
  }

  /**
   * Saves some changes to a puzzle's work.
   * @param {number} board
   * @param {Goal} goal
   * @param {Partial<Work>} changes
   */
  change(board, goal, changes) {
    const key = this.#keyOf(board, goal);
    const text = this.#store.get(key);
    if (text === "") this.#makeRoom();
    this.#store.set(key, JSON.stringify({ ...readWork(text), ...changes, time: Date.now() }));
  }

  /**
   * Where a screen was last. With no argument, it is the screen that was last on show.
   * @param {Screen} screen
   * @returns {View}
   */
  lastView(screen = this.#store.get(`${LAST}screen`) === "toy" ? "toy" : "play") {
    const first = FIRST_VIEWS[screen];
    const { view } = readAddress(this.#flip, this.#store.get(LAST + screen), () => first);
    return view.screen === screen ? view : first;
  }

  /** @param {View} view */
  noteView(view) {
    this.#store.set(LAST + view.screen, addressOf(this.#flip, view));
    this.#store.set(`${LAST}screen`, view.screen);
  }

  /**
   * @param {number} board
   * @param {Goal} goal
   */
  #keyOf(board, goal) {
    return `${PUZZLES}${goal}/${this.#flip.toText(board)}`;
  }

  /** Forgets the puzzles that were played longest ago, until one more fits. */
  #makeRoom() {
    const keys = this.#store.keys(PUZZLES);
    if (keys.length < MOST_PUZZLES) return;
    const puzzles = keys.map((key) => ({ key, time: readWork(this.#store.get(key)).time }));
    puzzles.sort((one, other) => other.time - one.time);
    for (const { key } of puzzles.slice(MOST_PUZZLES - 1)) this.#store.remove(key);
  }
}

/**
 * Whatever is missing or damaged counts as not yet done.
 * @param {string} text
 * @returns {Work}
 */
function readWork(text) {
  const fields = parsed(text);
  return {
    presses: pressesOf(fields.presses),
    beforeRestart: pressesOf(fields.beforeRestart),
    hasSeenHelp: fields.hasSeenHelp === true,
    wasHelped: fields.wasHelped === true,
    time: Number(fields.time) || 0,
  };
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function parsed(text) {
  try {
    return JSON.parse(text || "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {unknown} value */
function pressesOf(value) {
  return typeof value === "string" && /^[0-9a-f]*$/.test(value) ? value : "";
}
