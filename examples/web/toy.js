// A copy on the screen "Solve my toy", and what to say of it. It knows nothing of the page, and holds no
// state: the address names the copy and its goal.

import { CELLS, bit, presses } from "./cells.js";

/** @import { FlipGame, Goal } from "./flip_game.js" */

export class Toy {
  #flip;

  /**
   * @param {FlipGame} flip
   * @param {number} copy
   * @param {Goal} goal
   */
  constructor(flip, copy, goal) {
    this.#flip = flip;
    this.copy = copy;
    this.goal = goal;
  }

  /**
   * The presses that solve the copy, or null if none do. A blank copy gets none even for "All black",
   * which someone may take for "all dark": its presses would turn every light of their toy on.
   */
  get way() {
    return this.copy === 0 ? [] : this.#flip.solve(this.copy, this.goal);
  }

  /** Each light whose change alone would make the copy solvable. If two are wrong, any light may be. */
  get suspects() {
    return CELLS.filter((cell) => this.#flip.minMoves(this.copy ^ bit(cell), this.goal) !== null);
  }

  get task() {
    return this.goal === "white" ? "Tap the lights that are on" : "Copy the black pieces";
  }

  /** The verdict on the copy, what to do now, and what to do if that fails. */
  get words() {
    const { way } = this;
    const isLightsOut = this.goal === "white";
    const piece = isLightsOut ? "light" : "piece";
    if (way === null) {
      const advice = this.suspects.length > 0
        ? `Finish your copy. Then compare the circled ${piece}s with your toy. If those match, check all the others.`
        : `Finish your copy. Then compare every ${piece} with your toy.`;
      return { verdict: "No solution yet", advice, fallback: `If all sixteen ${piece}s match, your toy has other rules.` };
    }
    if (way.length === 0) {
      const verdict = this.copy === 0 ? "Nothing copied yet" : "Nothing to press";
      return { verdict, advice: "Copy your toy, and its presses appear here.", fallback: "" };
    }
    const colour = this.#flip.apply(this.copy, way) === 0 ? "white" : "black";
    const failure = isLightsOut ? "Lights still on after that?" : `Not all ${colour} after that?`;
    return {
      verdict: `${presses(way.length)} to ${isLightsOut ? "lights out" : `all ${colour}`}`,
      advice: "If the copy matches your toy, press each ✕ on it once, in any order.",
      fallback: `${failure} Choose Clear, and copy your toy as it is then.`,
    };
  }
}
