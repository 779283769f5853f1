// A puzzle on the screen "Play". It knows nothing of the page, and holds no state: the address names
// its board and goal, and its work is in the store.

import { GOALS } from "./address.js";
import { CELLS, indexOf } from "./cells.js";

/** @import { Cell, FlipGame, Goal } from "./flip_game.js" */
/** @import { Saved, Work } from "./saved.js" */

export class Puzzle {
  #flip;
  #saved;

  /**
   * @param {FlipGame} flip
   * @param {Saved} saved
   * @param {number} start It is solvable, and not yet solved.
   * @param {Goal} goal
   */
  constructor(flip, saved, start, goal) {
    this.#flip = flip;
    this.#saved = saved;
    this.start = start;
    this.goal = goal;
  }

  get #work() {
    return this.#saved.work(this.start, this.goal);
  }

  /** The presses that the player has made. */
  get made() {
    return Array.from(this.#work.presses, (digit) => CELLS[parseInt(digit, 16)]);
  }

  get board() {
    return this.#flip.apply(this.start, this.made);
  }

  /** The fewest presses from the start, which is also the difficulty. */
  get par() {
    return this.#flip.minMoves(this.start, this.goal) ?? 0;
  }

  /** The shortest way on from the board as it stands. */
  get way() {
    return this.#flip.solve(this.board, this.goal) ?? [];
  }

  get isWon() {
    return this.#flip.hasReached(this.board, this.goal);
  }

  get wasHelped() {
    return this.#work.wasHelped;
  }

  get canUndo() {
    const { presses, beforeRestart } = this.#work;
    return presses !== "" || beforeRestart !== "";
  }

  get isUntouched() {
    return this.#work.time === 0;
  }

  /**
   * A win stands until Undo or Restart, so a press on a won board does nothing.
   * @param {Cell} cell
   */
  press(cell) {
    if (this.isWon) return;
    // The way to one goal is often the way to another too.
    const hasSeenHelp = GOALS.some((goal) => this.#saved.work(this.start, goal).hasSeenHelp);
    const presses = this.#work.presses + indexOf(cell).toString(16);
    this.#change({ presses, beforeRestart: "", hasSeenHelp, wasHelped: hasSeenHelp });
  }

  /** Straight after Restart, it brings the presses back. */
  undo() {
    const { presses, beforeRestart } = this.#work;
    this.#change({ presses: presses === "" ? beforeRestart : presses.slice(0, -1), beforeRestart: "" });
  }

  restart() {
    const { presses } = this.#work;
    if (presses !== "") this.#change({ presses: "", beforeRestart: presses });
  }

  /** Nothing takes this back: whoever has seen the way knows it after a Restart too. */
  noteHelp() {
    if (!this.#work.hasSeenHelp) this.#change({ hasSeenHelp: true });
  }

  /**
   * Another puzzle, of this par or else of the highest that the goal has. It is one that the player has
   * not touched, for as long as there are any.
   * @param {Goal} goal
   * @param {number} par
   * @returns {Puzzle}
   */
  dealAnother(goal, par) {
    const starts = this.#flip.puzzles(goal, par).filter((start) => start !== this.start);
    if (starts.length === 0) return this.dealAnother(goal, par - 1);
    const others = starts.map((start) => new Puzzle(this.#flip, this.#saved, start, goal));
    const untouched = others.filter((puzzle) => puzzle.isUntouched);
    const choices = untouched.length > 0 ? untouched : others;
    const dealt = choices[Math.floor(Math.random() * choices.length)];
    if (dealt.isWon) dealt.restart();
    return dealt;
  }

  /** @param {Partial<Work>} changes */
  #change(changes) {
    this.#saved.change(this.start, this.goal, changes);
  }
}
