// The game's state and its rules. It knows nothing of the page.

/** @import { Cell, FlipGame, Goal } from "./flip_game.js" */

/**
 * One try at one puzzle. Undo puts an earlier one back.
 * @typedef {{start: number, board: number, made: number, isHelped: boolean}} Attempt
 */

/** @typedef {{attempt: Attempt, wasEditing: boolean}} Step What Undo returns to. */

/** @typedef {Attempt & {isEditing?: boolean, level?: number, past?: Step[]}} Saved */

/** @param {number} start @returns {Attempt} */
const fresh = (start) => ({ start, board: start, made: 0, isHelped: false });

/** The most steps that can be undone after a reload. */
const SAVED_STEPS = 100;

export const bit = (/** @type {Cell} */ [row, col]) => 1 << 4 * row + col;

/** @type {Cell[]} In reading order. */
export const CELLS = Array.from({ length: 16 }, (_, index) => [index >> 2, index % 4]);

export class Game {
  #library;
  /** @type {Step[]} */
  #past = [];
  /** @type {"nothing" | "hint" | "solution"} */
  shown = "nothing";
  isEditing = false;
  /** The player's choice of difficulty, which stands while a goal has no puzzle so hard. */
  level = 4;

  /** @param {FlipGame} library @param {number} start @param {Goal} goal */
  constructor(library, start, goal) {
    this.#library = library;
    this.attempt = fresh(start);
    this.goal = goal;
  }

  /** What outlasts a reload. @returns {Saved} */
  save() {
    return { ...this.attempt, isEditing: this.isEditing, level: this.level, past: this.#past.slice(-SAVED_STEPS) };
  }

  /** @param {Saved} saved */
  restore({ isEditing = false, level = this.level, past = [], ...attempt }) {
    this.attempt = attempt;
    this.isEditing = isEditing;
    this.level = level;
    this.#past = past;
  }

  /** The difficulties that this goal has. */
  get levels() {
    const levels = [];
    for (let moves = 1; this.#library.puzzles(this.goal, moves).length > 0; moves++) levels.push(moves);
    return levels;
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

  /** On an impossible board, each piece whose change alone makes it solvable. There may be none. */
  get slips() {
    const { board } = this.attempt;
    return CELLS.filter((cell) => this.#library.minMoves(board ^ bit(cell), this.goal) !== null);
  }

  /** The cells to press. On an impossible board, the slips, or else two pieces to change together. */
  get marks() {
    const { way, attempt: { board } } = this;
    if (way !== null) return way.slice(0, { nothing: 0, hint: 1, solution: 16 }[this.shown]);
    if (this.slips.length > 0) return this.slips;
    const changes = board ^ this.#library.nearestSolvable(board);
    return CELLS.filter((cell) => changes & bit(cell));
  }

  /** @param {Cell} cell */
  isMarked(cell) {
    return this.marks.some((mark) => bit(mark) === bit(cell));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * A press. While editing, or on a mark of an impossible board, it changes one piece.
   * A win stays as it is.
   * @param {Cell} cell
   */
  touch(cell) {
    const { board, made } = this.attempt;
    if (this.isEditing || this.phase === "impossible" && this.isMarked(cell)) this.#begin(board ^ bit(cell));
    else if (this.phase !== "won") {
      this.#remember();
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

  /** Taking back an edit returns to editing. */
  undo() {
    const step = this.#past.pop();
    if (!step) return;
    const wasPress = this.attempt.made > 0;
    this.#turnTo(step.attempt);
    this.isEditing ||= step.wasEditing;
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

  /** Another puzzle than this one. */
  deal() {
    const moves = Math.min(this.level, this.levels.length);
    const others = this.#library.puzzles(this.goal, moves).filter((start) => start !== this.attempt.start);
    this.#begin(others[Math.floor(Math.random() * others.length)]);
    this.isEditing = false;
  }

  /** @param {number} start */
  #begin(start) {
    this.#remember();
    this.#turnTo(fresh(start));
    this.shown = "nothing";
  }

  #remember() {
    this.#past.push({ attempt: this.attempt, wasEditing: this.isEditing });
  }

  /** Help with a puzzle is not forgotten by Undo or Restart. @param {Attempt} attempt */
  #turnTo(attempt) {
    const isSamePuzzle = attempt.start === this.attempt.start;
    this.attempt = { ...attempt, isHelped: attempt.isHelped || isSamePuzzle && this.attempt.isHelped };
  }
}
