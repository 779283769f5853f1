// The list that chooses the par of the next deal.
//
// To pick a par deals at once. But on a closed list each arrow key is a pick, so keys only move
// through the pars, and Enter or Deal then deals.

import { element } from "./elements.js";

export class ParList {
  #list = /** @type {HTMLSelectElement} */ (element("level"));
  #parOnShow = 0;
  #isSteppingByKey = false;

  /** @param {() => void} deal */
  constructor(deal) {
    this.#list.addEventListener("keydown", (event) => {
      const opensOrPicks = event.key === "Enter" || event.key === " " || event.altKey;
      this.#isSteppingByKey = !opensOrPicks;
      if (event.key === "Enter" && this.chosen !== this.#parOnShow) {
        event.preventDefault();
        deal();
      }
    });
    for (const type of ["keyup", "pointerdown", "blur"]) {
      this.#list.addEventListener(type, () => this.#isSteppingByKey = false);
    }
    this.#list.addEventListener("change", () => {
      if (!this.#isSteppingByKey) deal();
    });
  }

  get chosen() {
    return Number(this.#list.value);
  }

  /**
   * A puzzle of this par has come on show.
   * @param {number} par
   */
  show(par) {
    this.#parOnShow = par;
    this.#list.value = String(par);
  }
}
