// The game's state and its rules. It knows nothing of the page.

/** @import { Cell, FlipGame, Goal } from "./flip_game.js" */

/**
 * One try at one puzzle. Undo puts an earlier one back.
 * @typedef {object} Attempt
 * @property {number} start
 * @property {number} board
 * @property {number} made The number of presses.
 * @property {number} mended The pieces that were changed to make the start solvable.
 * @property {Goal} [wonTo] The goal that it reached, so that another goal cannot score it again.
 */

/** @typedef {{attempt: Attempt, wasEditing: boolean}} Step What Undo returns to. */

/** @param {number} start @returns {Attempt} */
const fresh = (start, mended = 0) => ({ start, board: start, made: 0, mended });

/** The most steps that can be undone after a reload. */
const SAVED_STEPS = 100;

export const bit = (/** @type {Cell} */ [row, col]) => 1 << 4 * row + col;

/** @type {Cell[]} In reading order. */
export const CELLS = Array.from({ length: 16 }, (_, index) => [index >> 2, index % 4]);

export const cellsOf = (/** @type {number} */ bits) => CELLS.filter((cell) => bits & bit(cell));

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

  /** What outlasts a reload. */
  save() {
    const { attempt, shown, isEditing, level } = this;
    return { attempt, shown, isEditing, level, past: this.#past.slice(-SAVED_STEPS) };
  }

  /** @param {ReturnType<Game["save"]>} saved */
  restore({ past, ...others }) {
    Object.assign(this, others);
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
    return this.#library.minMoves(this.attempt.start, this.attempt.wonTo ?? this.goal);
  }

  /** Where the shortest way ends. */
  get endsWhite() {
    return this.#library.apply(this.attempt.board, this.way ?? []) === 0;
  }

  /**
   * "solved" is a board that is at its goal with no winning press, which is no win.
   * Most copies are impossible until their last piece, so an edited one is "impossible" only once help is asked for.
   */
  get phase() {
    const { way } = this;
    if (this.isEditing && this.shown === "nothing") return "editing";
    if (this.attempt.wonTo) return "won";
    if (way === null) return "impossible";
    return way.length > 0 ? "playing" : "solved";
  }

  /** On an impossible board, each piece whose change alone makes it solvable. There may be none. */
  get slips() {
    const { board } = this.attempt;
    return CELLS.filter((cell) => this.#library.minMoves(board ^ bit(cell), this.goal) !== null);
  }

  /** The cells to press. On an impossible board, the slips, or else one pair of pieces to change together. */
  get marks() {
    const { way, attempt: { board } } = this;
    if (this.phase !== "impossible") return way?.slice(0, { nothing: 0, hint: 1, solution: 16 }[this.shown]) ?? [];
    const { slips } = this;
    return slips.length > 0 ? slips : cellsOf(board ^ this.#library.nearestSolvable(board));
  }

  /** @param {Cell} cell */
  isMarked(cell) {
    return this.marks.some((mark) => bit(mark) === bit(cell));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get isEdited() {
    return this.#past.some((step) => step.wasEditing);
  }

  /**
   * A press. While editing, or on a mark of an impossible board, it changes one piece.
   * A win stays as it is.
   * @param {Cell} cell
   */
  touch(cell) {
    if (this.phase === "impossible" && this.isMarked(cell)) this.mend([cell]);
    else if (this.isEditing) this.#begin(fresh(this.attempt.board ^ bit(cell)));
    else if (this.phase !== "won") this.#press(cell);
  }

  /**
   * It ends editing, so that the marks can be pressed. An impossible board shows its slips instead.
   * @param {"hint" | "solution"} help
   */
  ask(help) {
    if (this.way === null) {
      this.shown = "hint";
      return;
    }
    this.isEditing = false;
    if (this.phase === "playing") this.shown = help === "solution" && this.shown === help ? "nothing" : help;
  }

  /** @param {boolean} isEditing */
  edit(isEditing) {
    this.isEditing = isEditing;
    this.shown = "nothing";
  }

  /** @param {Goal} goal */
  aim(goal) {
    this.goal = goal;
    if (this.phase === "solved") this.shown = "nothing";
  }

  /** Taking back an edit returns to editing. */
  undo() {
    const step = this.#past.pop();
    if (!step) return;
    const wasPress = this.attempt.made > 0;
    this.attempt = step.attempt;
    this.isEditing ||= step.wasEditing;
    if (!wasPress || this.shown === "hint") this.shown = "nothing";
  }

  restart() {
    this.#begin(fresh(this.attempt.start, this.attempt.mended));
  }

  clear() {
    this.#begin(fresh(0));
  }

  /** Changes these pieces of an impossible board. @param {Cell[]} cells */
  mend(cells) {
    const { board, mended } = this.attempt;
    const changes = cells.reduce((bits, cell) => bits | bit(cell), 0);
    this.#begin(fresh(board ^ changes, mended ^ changes));
    if (this.way === null) this.ask("hint");
  }

  /** Another puzzle than this one. Undo stops at its start. */
  deal() {
    const moves = Math.min(this.level, this.levels.length);
    const others = this.#library.puzzles(this.goal, moves).filter((start) => start !== this.attempt.start);
    this.attempt = fresh(others[Math.floor(Math.random() * others.length)]);
    this.#past = [];
    this.edit(false);
  }

  /** @param {Cell} cell */
  #press(cell) {
    const { board, made } = this.attempt;
    this.#remember();
    this.attempt = { ...this.attempt, board: this.#library.apply(board, [cell]), made: made + 1 };
    if (this.phase === "solved") this.attempt.wonTo = this.goal;
    if (this.shown === "hint" || this.phase !== "playing") this.shown = "nothing";
  }

  /** @param {Attempt} attempt */
  #begin(attempt) {
    this.#remember();
    this.attempt = attempt;
    this.shown = "nothing";
  }

  #remember() {
    this.#past.push({ attempt: this.attempt, wasEditing: this.isEditing });
  }
}
