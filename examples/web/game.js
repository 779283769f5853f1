// The game's state and its rules. It knows nothing of the page.

/** @import { Cell, FlipGame, Goal } from "./flip_game.js" */

/**
 * One try at one puzzle. Undo puts an earlier one back.
 * @typedef {{start: number, board: number, made: number, isHelped: boolean}} Attempt
 */

/** @param {number} start @returns {Attempt} */
const fresh = (start) => ({ start, board: start, made: 0, isHelped: false });

export const bit = (/** @type {Cell} */ [row, col]) => 1 << 4 * row + col;

/** @type {Cell[]} In reading order. */
export const CELLS = Array.from({ length: 16 }, (_, index) => [index >> 2, index % 4]);

export class Game {
  #library;
  /** @type {Attempt[]} */
  #past = [];
  /** @type {"nothing" | "hint" | "solution"} */
  shown = "nothing";
  isEditing = false;

  /** @param {FlipGame} library @param {number} start @param {Goal} goal */
  constructor(library, start, goal) {
    this.#library = library;
    this.attempt = fresh(start);
    this.goal = goal;
  }

  /** The shortest way from here, or null. */
  get way() {
    return this.#library.solve(this.attempt.board, this.goal);
  }

  get par() {
    return this.#library.minMoves(this.attempt.start, this.goal);
  }

  /** Where the shortest way ends. */
  get endsWhite() {
    return this.#library.apply(this.attempt.board, this.way ?? []) === 0;
  }

  /** "solved" is a board that was one colour before any press, which is no win. */
  get phase() {
    const { way } = this;
    if (this.isEditing) return "editing";
    if (way === null) return "impossible";
    if (way.length > 0) return "playing";
    return this.attempt.made > 0 ? "won" : "solved";
  }

  /** The cells to press, or on an impossible board the pieces to change. */
  get marks() {
    if (this.phase === "impossible") {
      const changes = this.attempt.board ^ this.#library.nearestSolvable(this.attempt.board);
      return CELLS.filter((cell) => changes & bit(cell));
    }
    return this.way?.slice(0, { nothing: 0, hint: 1, solution: 16 }[this.shown]) ?? [];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** A press, or while editing the flip of one piece. A win stays as it is. @param {Cell} cell */
  touch(cell) {
    const { board, made } = this.attempt;
    if (this.isEditing) this.#begin(board ^ bit(cell));
    else if (this.phase !== "won") {
      this.#past.push(this.attempt);
      this.attempt = { ...this.attempt, board: this.#library.apply(board, [cell]), made: made + 1 };
      if (this.shown === "hint" || this.phase !== "playing") this.shown = "nothing";
    }
  }

  /** It ends editing, so that the marks can be pressed. @param {"hint" | "solution"} help */
  ask(help) {
    this.isEditing = false;
    if (this.phase !== "playing") return;
    this.shown = help === "solution" && this.shown === help ? "nothing" : help;
    this.attempt = { ...this.attempt, isHelped: true };
  }

  /** @param {boolean} isEditing */
  edit(isEditing) {
    this.isEditing = isEditing;
    this.shown = "nothing";
  }

  /** @param {Goal} goal */
  aim(goal) {
    this.goal = goal;
    if (this.phase !== "playing") this.shown = "nothing";
  }

  /** Taking back a press does not take back the help. */
  undo() {
    const { made, isHelped } = this.attempt;
    const before = this.#past.pop() ?? this.attempt;
    const wasPress = made > 0;
    this.attempt = wasPress ? { ...before, isHelped } : before;
    if (!wasPress || this.shown === "hint") this.shown = "nothing";
  }

  restart() {
    this.#begin(this.attempt.start);
  }

  clear() {
    this.#begin(0);
  }

  mend() {
    this.#begin(this.#library.nearestSolvable(this.attempt.board));
  }

  /** Another puzzle than this one. @param {number} moves */
  deal(moves) {
    const others = this.#library.puzzles(this.goal, moves).filter((start) => start !== this.attempt.start);
    this.#begin(others[Math.floor(Math.random() * others.length)]);
    this.isEditing = false;
  }

  /** @param {number} start */
  #begin(start) {
    this.#past.push(this.attempt);
    this.attempt = fresh(start);
    this.shown = "nothing";
  }
}
