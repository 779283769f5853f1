// The screen "Play": its state and its words. It knows nothing of the page.

import { presses } from "./cells.js";

/** @import { Cell, FlipGame, Goal } from "./flip_game.js" */

/**
 * One try at a puzzle, whose start is solvable and not yet solved.
 * @typedef {{start: number, goal: Goal, made: Cell[], isHelped: boolean}} Attempt
 */

export const SAMPLE = 0x19b9;
const MOST_EARLIER = 20;

const TASKS = { white: "Turn every light off", either: "Make it all one colour", black: "Make it all black" };

export class Play {
  #flip;
  /** @type {Attempt} */
  attempt = { start: SAMPLE, goal: "either", made: [], isHelped: false };
  /** @type {Attempt[]} Whatever replaces an attempt puts it here, so it can always be taken back. */
  earlier = [];
  /** @type {"nothing" | "hint" | "solution"} */
  shown = "nothing";

  /** @param {FlipGame} flip */
  constructor(flip) {
    this.#flip = flip;
  }

  get board() {
    return this.#flip.apply(this.attempt.start, this.attempt.made);
  }

  /** It is the difficulty too. */
  get par() {
    return this.#flip.minMoves(this.attempt.start, this.attempt.goal) ?? 0;
  }

  get isWon() {
    return this.#flip.hasReached(this.board, this.attempt.goal);
  }

  get marks() {
    const way = this.#flip.solve(this.board, this.attempt.goal) ?? [];
    return way.slice(0, { nothing: 0, hint: 1, solution: way.length }[this.shown]);
  }

  get words() {
    const { goal, made, isHelped } = this.attempt;
    const piece = goal === "white" ? "light" : "piece";
    if (this.isWon) {
      const unaided = made.length === this.par ? "Perfect!" : "Solved!";
      const note = `It took ${presses(made.length)}${isHelped ? "" : ", with no help"}.`;
      return { headline: isHelped ? "Solved, with help" : unaided, note };
    }
    const notes = {
      nothing: `A tap flips a ${piece} and its neighbours.`,
      hint: `Press the marked ${piece}.`,
      solution: `Press the marked ${piece}s, in any order.`,
    };
    return { headline: TASKS[goal], note: notes[this.shown] };
  }

  /** @param {Cell} cell */
  press(cell) {
    this.attempt.made.push(cell);
    if (this.shown === "hint" || this.isWon) this.shown = "nothing";
  }

  undo() {
    this.attempt.made.pop();
    if (this.shown === "hint") this.shown = "nothing";
  }

  /** @param {"hint" | "solution"} help */
  ask(help) {
    this.shown = help;
    this.attempt.isHelped = true;
  }

  /** The board stays, unless that would leave nothing to play. @param {Goal} goal */
  aim(goal) {
    const isAtGoal = [this.attempt.start, this.board].some((board) => this.#flip.hasReached(board, goal));
    if (isAtGoal || this.isWon) this.deal(this.par, goal);
    else this.attempt.goal = goal;
  }

  /** Another puzzle than this one, as hard as the goal allows. */
  deal(moves = this.par, goal = this.attempt.goal) {
    const others = this.#flip.puzzles(goal, moves).filter((start) => start !== this.attempt.start);
    if (others.length === 0) this.deal(moves - 1, goal);
    else this.begin(others[Math.floor(Math.random() * others.length)], goal);
  }

  /** With no arguments, it restarts. */
  begin(start = this.attempt.start, goal = this.attempt.goal, isHelped = false) {
    this.earlier = [...this.earlier, this.attempt].slice(-MOST_EARLIER);
    this.#turnTo({ start, goal, made: [], isHelped });
  }

  takeBack() {
    this.#turnTo(this.earlier.pop() ?? this.attempt);
  }

  /** Help stays with its puzzle. @param {Attempt} attempt */
  #turnTo(attempt) {
    attempt.isHelped ||= attempt.start === this.attempt.start && this.attempt.isHelped;
    this.attempt = attempt;
    this.shown = "nothing";
  }
}
