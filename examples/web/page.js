// Shows the screen that the address names. Each fact has one owner:
//
//     the screen, the board and the goal          the address                address.js
//     what came before                            the browser's history      history.js
//     a puzzle's presses, and help seen           localStorage               saved.js
//     where each screen was last, in this tab     sessionStorage             places.js
//     where a new tab starts                      localStorage               places.js
//
// So whatever the player does changes one of those, and the page is then drawn from them again.

import { GOALS, SCREENS, addressOf, readAddress } from "./address.js";
import { element, enable, onTap, write } from "./elements.js";
import { load } from "./flip_game.js";
import {
  addEntry, canGoBack, currentAddress, goBack, keepWaitingThroughReloads, onArrival, replaceEntry, wayOfLoading,
} from "./history.js";
import { Places } from "./places.js";
import { PlayScreen } from "./play-screen.js";
import { Puzzle } from "./play.js";
import { Saved } from "./saved.js";
import { Store } from "./store.js";
import { ignoreSecondTaps } from "./taps.js";
import { ToyScreen } from "./toy-screen.js";
import { UnfinishedList } from "./unfinished.js";

/** @import { View } from "./address.js" */
/** @import { FlipGame } from "./flip_game.js" */

export class Page {
  #places;
  #screens;
  #unfinished;

  /** @param {FlipGame} flip */
  constructor(flip) {
    const browserStore = new Store(() => localStorage);
    this.flip = flip;
    this.saved = new Saved(flip, browserStore);
    this.#places = new Places(flip, new Store(() => sessionStorage), browserStore);
    this.#screens = { play: new PlayScreen(this), toy: new ToyScreen(this) };
    this.#unfinished = new UnfinishedList(this);

    onTap("back", () => goBack(() => this.#followAddress()));
    onTap("close-problem", () => this.#closeProblem());
    for (const screen of SCREENS) {
      onTap(`to-${screen}`, () => {
        if (screen !== this.view.screen) this.goTo(this.#places.last(screen));
      });
    }
    for (const goal of GOALS) {
      onTap(`goal-${goal}`, () => {
        if (goal !== this.view.goal) this.#screens[this.view.screen].chooseGoal(goal);
      });
    }
    ignoreSecondTaps(".board button, #undo");
    onArrival(() => this.#followAddress());
    // Another tab may be playing the same puzzle.
    addEventListener("storage", () => this.#draw());
  }

  /** Shows what the page was loaded with. A link is for playing, but a reload or Back keeps a win. */
  start() {
    const { view, namesABoard } = this.#readAddress();
    if (namesABoard && view.screen === "play" && wayOfLoading() === "navigate") {
      this.puzzleOf(view).startAfreshIfWon();
    }
    this.#followAddress();
  }

  /** What the address says. */
  get view() {
    return this.#readAddress().view;
  }

  /** @param {{board: number, goal: View["goal"]}} view It must be playable. */
  puzzleOf({ board, goal }) {
    return new Puzzle(this.flip, this.saved, board, goal);
  }

  /**
   * Shows `view` as a new entry in the history, so that Back returns to this one.
   * @param {View} view
   */
  goTo(view) {
    addEntry(addressOf(this.flip, view));
    this.#arrive();
    this.redraw();
  }

  /**
   * Shows `view` in place of this one.
   * @param {View} view
   */
  edit(view) {
    replaceEntry(addressOf(this.flip, view));
    this.redraw();
  }

  /** Draws the page after a tap, a deal or a choice. */
  redraw() {
    this.#places.noteAction(this.view);
    this.#draw();
  }

  /** Draws the page for an address that a link or the history has brought. That is only a look. */
  #followAddress() {
    const { view, problem } = this.#readAddress();
    // The address may have named no board, or a mistyped one. From now on it names what is on show.
    replaceEntry(addressOf(this.flip, view));
    this.#places.noteLook(view);
    element("problem-box").hidden = problem === "";
    write({ problem });
    this.#arrive();
    this.#draw();
  }

  #arrive() {
    this.#unfinished.close();
    if (this.view.screen === "play") this.#screens.play.arrive();
  }

  /** Nothing else takes the message away, since the controls would move under the player's finger. */
  #closeProblem() {
    element("problem-box").hidden = true;
    element(`to-${this.view.screen}`).focus();
  }

  #readAddress() {
    return readAddress(this.flip, currentAddress(), (screen) => this.#places.last(screen));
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
new Page(await load()).start();
element("game").removeAttribute("disabled");
