// Shows the screen that the address names. Each fact has one owner:
//
//     the screen, the board and the goal          the address                address.js
//     what came before                            the browser's history      history.js
//     a puzzle's presses, and help seen           localStorage               saved.js
//     where each screen was last                  localStorage               saved.js
//
// So whatever the player does changes one of those, and the page is then drawn from them again.

import { GOALS, addressOf, readAddress } from "./address.js";
import { element, enable, onTap, write } from "./elements.js";
import { load } from "./flip_game.js";
import {
  addEntry, canGoBack, currentAddress, keepWaitingThroughReloads, onArrival, replaceEntry,
} from "./history.js";
import { PlayScreen } from "./play-screen.js";
import { Saved } from "./saved.js";
import { Store } from "./store.js";
import { ignoreSecondTaps } from "./taps.js";
import { ToyScreen } from "./toy-screen.js";

/** @import { Screen, View } from "./address.js" */
/** @import { FlipGame } from "./flip_game.js" */

/** @type {Screen[]} */
const SCREENS = ["play", "toy"];

export class Page {
  #screens;

  /** @param {FlipGame} flip */
  constructor(flip) {
    this.flip = flip;
    this.saved = new Saved(flip, new Store(() => localStorage));
    this.#screens = { play: new PlayScreen(this), toy: new ToyScreen(this) };

    onTap("back", () => history.back());
    for (const screen of SCREENS) {
      onTap(`to-${screen}`, () => {
        if (screen !== this.view.screen) this.goTo(this.saved.lastView(screen));
      });
    }
    for (const goal of GOALS) {
      onTap(`goal-${goal}`, () => {
        if (goal !== this.view.goal) this.#screens[this.view.screen].chooseGoal(goal);
      });
    }
    ignoreSecondTaps(".board button, #undo");
    onArrival(() => this.followAddress());
    // Another tab may be playing the same puzzle.
    addEventListener("storage", () => this.#draw());
  }

  /** What the address says. */
  get view() {
    return this.#readAddress().view;
  }

  /**
   * Shows `view` as a new entry in the history, so that Back returns to this one.
   * @param {View} view
   */
  goTo(view) {
    addEntry(addressOf(this.flip, view));
    this.followAddress();
  }

  /**
   * Shows `view` in place of this one.
   * @param {View} view
   */
  edit(view) {
    replaceEntry(addressOf(this.flip, view));
    this.followAddress();
  }

  followAddress() {
    const { view, problem } = this.#readAddress();
    // The address may have named no board, or a mistyped one. From now on it names what is on show.
    replaceEntry(addressOf(this.flip, view));
    this.#screens[view.screen].arrive();
    this.redraw(problem);
  }

  /** Draws the page after something has happened in this tab. That also ends any earlier message. */
  redraw(problem = "") {
    this.saved.noteView(this.view);
    write({ problem });
    this.#draw();
  }

  #readAddress() {
    return readAddress(this.flip, currentAddress(), (screen) => this.saved.lastView(screen));
  }

  #draw() {
    const { view } = this;
    const focused = document.activeElement;
    for (const screen of SCREENS) {
      element(`${screen}-screen`).hidden = screen !== view.screen;
      element(`to-${screen}`).setAttribute("aria-current", String(screen === view.screen));
    }
    for (const goal of GOALS) element(`goal-${goal}`).setAttribute("aria-pressed", String(goal === view.goal));
    enable({ back: canGoBack() });

    // A screen reader would say the same words again each time that they were written.
    const spoken = this.#screens[view.screen].draw();
    if (element("spoken").textContent !== spoken) write({ spoken });
    if (focused?.closest("[hidden]")) element(`to-${view.screen}`).focus();
  }
}

keepWaitingThroughReloads();
new Page(await load()).followAddress();
element("game").removeAttribute("disabled");
