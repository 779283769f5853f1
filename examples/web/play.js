// A puzzle on the screen "Play". It knows nothing of the page, and holds no state: the address names
// its board and goal, and its work is in the store.

import { cellsOfDigits, digitOf } from "./cells.js";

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
    return cellsOfDigits(this.#work.presses);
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

  get isUnfinished() {
    return this.#saved.isUnfinished(this.start, this.goal);
  }

  /**
   * A win stands until Undo or Restart, so a press on a won board does nothing.
   * @param {Cell} cell
   */
  press(cell) {
    if (this.isWon) return;
    const { presses, hasSeenHelp } = this.#work;
    this.#change({ presses: presses + digitOf(cell), beforeRestart: "", wasHelped: hasSeenHelp });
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

  /** The new game has had no help yet. As after Restart, Undo brings the win back. */
  startAfreshIfWon() {
    if (this.isWon) this.#change({ presses: "", beforeRestart: this.#work.presses, hasSeenHelp: false });
  }

  /** Restart does not take this back, since the player then still knows the way. */
  noteHelp() {
    if (!this.#work.hasSeenHelp) this.#change({ hasSeenHelp: true });
  }

  /**
   * Another puzzle, of this par or else of the highest that the goal has. It is one that the player has
   * not touched, for as long as there are any, and after that one that is not half played.
   * @param {Goal} goal
   * @param {number} par
   * @returns {Puzzle}
   */
  dealAnother(goal, par) {
    const starts = this.#flip.puzzles(goal, par).filter((start) => start !== this.start);
    if (starts.length === 0) return this.dealAnother(goal, par - 1);
    const others = starts.map((start) => new Puzzle(this.#flip, this.#saved, start, goal));
    const untouched = others.filter((puzzle) => puzzle.isUntouched);
    const free = untouched.length > 0 ? untouched : others.filter((puzzle) => !puzzle.isUnfinished);
    const choices = free.length > 0 ? free : others;
    const dealt = choices[Math.floor(Math.random() * choices.length)];
    dealt.startAfreshIfWon();
    return dealt;
  }

  /** @param {Partial<Work>} changes */
  #change(changes) {
    this.#saved.change(this.start, this.goal, changes);
  }
}
