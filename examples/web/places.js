// Where each screen was last. It is users' data, and docs/web.md states its format.
//
// A tab keeps its own places, so nothing that another tab does can move it. The browser keeps one more
// set, which a new tab starts with.

import { FIRST_VIEWS, SCREENS, addressOf, readAddress } from "./address.js";

/** @import { Screen, View } from "./address.js" */
/** @import { FlipGame } from "./flip_game.js" */
/** @import { Store } from "./store.js" */

const LAST = "flip-game/1/last/";
const LAST_SCREEN = `${LAST}screen`;

export class Places {
  #flip;
  #tab;
  #browser;

  /**
   * @param {FlipGame} flip
   * @param {Store} tab
   * @param {Store} browser
   */
  constructor(flip, tab, browser) {
    this.#flip = flip;
    this.#tab = tab;
    this.#browser = browser;
    const isANewTab = tab.get(LAST_SCREEN) === "";
    if (isANewTab) {
      for (const key of [...SCREENS.map((screen) => LAST + screen), LAST_SCREEN]) tab.set(key, browser.get(key));
    }
  }

  /**
   * Where a screen was last in this tab. With no argument, it is the screen that was last on show.
   * @param {Screen} screen
   * @returns {View}
   */
  last(screen = this.#tab.get(LAST_SCREEN) === "toy" ? "toy" : "play") {
    const first = FIRST_VIEWS[screen];
    const { view } = readAddress(this.#flip, this.#tab.get(LAST + screen), () => first);
    // The next toy to be copied is most likely Lights Out, whatever game a blank one was left at.
    const isABlankToy = screen === "toy" && view.board === 0;
    return view.screen === screen && !isABlankToy ? view : first;
  }

  /**
   * The view has come on show.
   * @param {View} view
   */
  noteLook(view) {
    this.#note(this.#tab, view);
  }

  /**
   * The player has tapped, dealt or chosen, and this is then on show.
   * @param {View} view
   */
  noteAction(view) {
    this.#note(this.#tab, view);
    this.#note(this.#browser, view);
  }

  /**
   * @param {Store} store
   * @param {View} view
   */
  #note(store, view) {
    store.set(LAST + view.screen, addressOf(this.#flip, view));
    store.set(LAST_SCREEN, view.screen);
  }
}
