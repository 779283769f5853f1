// The screen "Solve my toy": its state and its words. It knows nothing of the page.

import { CELLS, bit, presses } from "./cells.js";

/** @import { Cell, FlipGame, Goal } from "./flip_game.js" */

export class Toy {
  #flip;
  copy = 0;
  /** The copy that Clear or a link has replaced. */
  earlier = 0;
  /** @type {Goal} */
  goal = "white";

  /** @param {FlipGame} flip */
  constructor(flip) {
    this.#flip = flip;
  }

  /** The presses that solve the copy, or null. */
  get way() {
    return this.#flip.solve(this.copy, this.goal);
  }

  /** Each light whose change alone makes the copy solvable. If two are wrong, any light may be. */
  get suspects() {
    return CELLS.filter((cell) => this.#flip.minMoves(this.copy ^ bit(cell), this.goal) !== null);
  }

  get words() {
    const { way, goal } = this;
    const piece = goal === "white" ? "light" : "piece";
    const task = goal === "white" ? "Tap the lights that are on" : "Copy the black pieces";
    if (way === null) {
      const check = this.suspects.length > 0 ? `check each ? first, then every ${piece}` : `two or more ${piece}s differ`;
      const note = `That is usual until the last ${piece}. If you have finished, ${check}. `
        + "If all match, the toy has other rules.";
      return { task, headline: "No solution yet", note };
    }
    if (way.length === 0) return { task, headline: "Nothing to press", note: "Copy your toy, and its presses appear here." };
    const colour = this.#flip.apply(this.copy, way) === 0 ? "white" : "black";
    const end = goal === "white" ? "lights out" : `all ${colour}`;
    return { task, headline: `${presses(way.length)} to ${end}`, note: "On your toy, press each ✕ once, in any order." };
  }

  /** @param {Cell} cell */
  toggle(cell) {
    this.copy ^= bit(cell);
  }

  /** @param {number} copy */
  replace(copy) {
    this.earlier = this.copy;
    this.copy = copy;
  }
}
