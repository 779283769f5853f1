// The work on each puzzle, kept between visits. It is users' data, and docs/web.md states its format.
//
// Each puzzle has a key of its own, and is read afresh for each use. So two tabs cannot erase each
// other's puzzles, and both show the same work on one.

import { boardOf, goalOf, isPlayable } from "./address.js";
import { cellsOfDigits } from "./cells.js";

/** @import { FlipGame, Goal } from "./flip_game.js" */
/** @import { Store } from "./store.js" */

/**
 * The work on one puzzle. Each press is one digit.
 * @typedef {object} Work
 * @property {string} presses
 * @property {string} beforeRestart The presses that Restart took away, until the next press.
 * @property {boolean} hasSeenHelp
 * @property {boolean} wasHelped Whether help came before the last press. Later help spoils no win.
 * @property {number} time When it was saved, in milliseconds since 1970.
 */

/** The number is the version of the format. */
const PUZZLES = "flip-game/1/puzzle/";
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
   * Whether a puzzle has presses that do not win. Those that Undo would bring back count too.
   * @param {number} board
   * @param {Goal} goal
   */
  isUnfinished(board, goal) {
    const { presses, beforeRestart } = this.work(board, goal);
    const made = cellsOfDigits(presses || beforeRestart);
    return made.length > 0 && !this.#flip.hasReached(this.#flip.apply(board, made), goal);
  }

  /** Every unfinished puzzle, newest first. */
  unfinished() {
    const puzzles = this.#keysNewestFirst().flatMap((key) => this.#puzzleOf(key) ?? []);
    return puzzles.filter(({ board, goal }) => this.isUnfinished(board, goal));
  }

  /**
   * @param {number} board
   * @param {Goal} goal
   */
  #keyOf(board, goal) {
    return `${PUZZLES}${goal}/${this.#flip.toText(board)}`;
  }

  /**
   * A damaged key names no puzzle.
   * @param {string} key
   */
  #puzzleOf(key) {
    const [goalText, ...rows] = key.slice(PUZZLES.length).split("/");
    const board = boardOf(this.#flip, rows.join("/"));
    const goal = goalOf(goalText);
    if (board === undefined || goal === undefined) return undefined;
    return isPlayable(this.#flip, { board, goal }) ? { board, goal } : undefined;
  }

  #keysNewestFirst() {
    const entries = this.#store.keys(PUZZLES).map((key) => ({ key, time: readWork(this.#store.get(key)).time }));
    return entries.sort((one, other) => other.time - one.time).map(({ key }) => key);
  }

  /** Forgets the puzzles that were played longest ago, until one more fits. Unfinished ones go last. */
  #makeRoom() {
    if (this.#store.keys(PUZZLES).length < MOST_PUZZLES) return;
    const unfinished = this.unfinished().map(({ board, goal }) => this.#keyOf(board, goal));
    const byWorth = [...new Set([...unfinished, ...this.#keysNewestFirst()])];
    for (const key of byWorth.slice(MOST_PUZZLES - 1)) this.#store.remove(key);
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
