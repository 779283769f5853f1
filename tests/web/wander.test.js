// A seeded player wanders at random in two tabs, and closes and reopens them. A model that shares no code
// with the page says what must be on show.
import assert from "node:assert/strict";
import { test } from "node:test";

import { context, loaded, newTab, open, travel } from "./player.js";

const STEPS = 220;
/** Few and easy, so that the player comes back to each, and often wins. */
const LINKS = ["0x008c&goal=white", "0x008c&goal=either", "0x0027&goal=white", "0x009f&goal=either"];
/** A view is written as its screen, its goal and its board. */
const FIRST_PLACES = { screen: "play", play: "play either bwwbbbwbbwwbbwww", toy: `toy white ${"w".repeat(16)}` };

/** A linear congruential generator. It gives a whole number below `limit`. */
function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(state / 2 ** 32 * limit);
  };
}

function pressed(pieces, cell) {
  const distance = (other) => Math.abs((other >> 2) - (cell >> 2)) + Math.abs(other % 4 - cell % 4);
  return [...pieces].map((piece, other) => distance(other) <= 1 ? { b: "w", w: "b" }[piece] : piece).join("");
}

function isFinished(pieces, goal) {
  return (goal !== "black" && !pieces.includes("b")) || (goal !== "white" && !pieces.includes("w"));
}

// These skip Playwright's checks before a click, which would take most of this test's time.
function click(tab, name) {
  return tab.evaluate((text) => [...document.querySelectorAll("button")].find((one) => one.textContent === text).click(), name);
}

function clickOneOf(tab, selector, index) {
  return tab.evaluate(([all, place]) => document.querySelectorAll(all)[place].click(), [selector, index]);
}

const touch = (tab, cell) => clickOneOf(tab, "section:not([hidden]) .board button", cell);

function look(tab) {
  return tab.evaluate(() => {
    const query = new URLSearchParams(location.search);
    const pieces = [...document.querySelectorAll("section:not([hidden]) .board button")];
    const screen = location.hash === "#toy" ? "toy" : "play";
    return {
      screen,
      view: `${screen} ${query.get("goal")} ${query.get("board").replaceAll("/", "")}`,
      pieces: pieces.map((piece) => piece.matches(".black, .on") ? "b" : "w").join(""),
      made: Number(document.getElementById("made").textContent),
      headline: document.getElementById("headline").textContent,
    };
  });
}

/** What the player has done on one puzzle. */
class Game {
  presses = [];
  /** A win that a fresh start has taken away. Undo brings it back. */
  oldWin = [];
  hasHadHelp = false;

  constructor(view) {
    [, this.goal, this.start] = view.split(" ");
    this.view = view;
  }

  get pieces() { return this.presses.reduce(pressed, this.start); }
  get isWon() { return isFinished(this.pieces, this.goal); }
  get isUnfinished() { return this.presses.length > 0 && !this.isWon; }

  startAfreshIfWon() {
    if (this.isWon) Object.assign(this, { presses: [], oldWin: this.presses, hasHadHelp: false });
  }
}

class Wanderer {
  random = seeded(2050);
  games = new Map();
  /** Each tab's page, and where its screens were last. */
  tabs = [];
  start = { ...FIRST_PLACES };
  seen = { helpedWins: 0, otherWins: 0, reopenedTabs: 0, listedPuzzles: 0 };

  game(view) {
    if (!this.games.has(view)) this.games.set(view, new Game(view));
    return this.games.get(view);
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  /** Notes where a tab has come to. Only an action also moves the start of new tabs. */
  async note(tab, isAnAction) {
    const { screen, view } = await look(tab.page);
    for (const places of isAnAction ? [tab.places, this.start] : [tab.places]) {
      Object.assign(places, { screen, [screen]: view });
    }
    return view;
  }

  async openTab(query) {
    const tab = { page: await newTab(query), places: { ...this.start } };
    if (query) this.game(await this.note(tab, false)).startAfreshIfWon();
    return tab;
  }

  /** The tab must show its own place, with all the work that either tab has done there. */
  async check(tab, label) {
    const { screen } = tab.places;
    const view = tab.places[screen];
    const game = this.game(view);
    // The other tab's presses arrive a moment later.
    if (screen === "play") await tab.page.waitForFunction(`made.textContent == ${game.presses.length}`, null, { polling: 5, timeout: 5000 });
    const seen = await look(tab.page);
    assert.deepEqual([seen.view, seen.pieces], [view, game.pieces], label);
    if (screen === "play") assert.equal(/^(Perfect|Solved)/.test(seen.headline), game.isWon, label);
  }

  stepsAnywhere(tab) {
    return [
      () => this.followLink(tab),
      () => tab.page.reload().then(() => loaded(tab.page)),
      () => this.move(tab, -1),
      () => this.move(tab, this.pick([-1, 1])),
      () => this.changeScreen(tab),
      () => this.reopen(tab),
    ];
  }

  stepsOnToy(tab) {
    const tap = () => touch(tab.page, this.random(16)).then(() => this.note(tab, true));
    return [tap, tap, () => this.changeScreen(tab), () => this.playCopy(tab)];
  }

  stepsOnPlay(tab) {
    const game = this.game(tab.places.play);
    const winning = [...Array(16).keys()].find((cell) => isFinished(pressed(game.pieces, cell), game.goal));
    const wiseTap = () => this.tap(tab, game, winning ?? game.presses.at(-1) ?? 0);
    const anyTap = () => this.tap(tab, game, this.random(16));
    return [
      wiseTap, wiseTap, wiseTap, wiseTap, anyTap, anyTap,
      () => this.undo(tab, game),
      () => this.askForHelp(tab, game),
      () => this.deal(tab, game),
      () => this.openEachUnfinished(tab),
    ];
  }

  async followLink(tab) {
    await tab.page.goto(`${process.env.PAGE}?board=${this.pick(LINKS)}`);
    await loaded(tab.page);
    this.game(await this.note(tab, false)).startAfreshIfWon();
  }

  /** Back or Forward, unless that would leave the page. */
  async move(tab, steps) {
    if (!await tab.page.evaluate(steps > 0 ? "navigation.canGoForward" : "navigation.canGoBack")) return;
    await travel(steps, tab.page);
    await this.note(tab, false);
  }

  async changeScreen(tab) {
    const screen = tab.places.screen === "toy" ? "play" : "toy";
    const last = tab.places[screen];
    await click(tab.page, screen === "toy" ? "Solve my toy" : "Play");
    assert.equal(await this.note(tab, true), last);
  }

  async reopen(tab) {
    await tab.page.close();
    Object.assign(tab, await this.openTab(this.pick(["", "", `?board=${this.pick(LINKS)}`])));
    this.seen.reopenedTabs += 1;
  }

  async playCopy(tab) {
    await click(tab.page, "Play it");
    if ((await look(tab.page)).screen === "toy") return;
    const game = this.game(await this.note(tab, true));
    game.startAfreshIfWon();
    game.hasHadHelp = true;
  }

  async tap(tab, game, cell) {
    await touch(tab.page, cell);
    await this.note(tab, true);
    if (game.isWon) return;
    game.presses.push(cell);
    game.oldWin = [];
    if (!game.isWon) return;
    assert.equal((await look(tab.page)).headline === "Solved, with help", game.hasHadHelp);
    this.seen[game.hasHadHelp ? "helpedWins" : "otherWins"] += 1;
  }

  async undo(tab, game) {
    await click(tab.page, "Undo");
    if (game.presses.length + game.oldWin.length === 0) return;
    game.presses = game.presses.length > 0 ? game.presses.slice(0, -1) : game.oldWin;
    game.oldWin = [];
    await this.note(tab, true);
  }

  async askForHelp(tab, game) {
    await click(tab.page, this.pick(["Hint", "Solution"]));
    if (game.isWon) return;
    game.hasHadHelp = true;
    await this.note(tab, true);
  }

  async deal(tab, game) {
    await click(tab.page, game.isWon ? "Next" : "Deal");
    const dealt = this.game(await this.note(tab, true));
    assert.ok(!dealt.isUnfinished);
    dealt.startAfreshIfWon();
  }

  /** The rows of the list must lead to just the puzzles that are unfinished. */
  async openEachUnfinished(tab) {
    const unfinished = [...this.games.values()].filter((game) => game.isUnfinished).map((game) => game.view);
    await click(tab.page, "Unfinished");
    assert.equal(await tab.page.locator("#puzzles li").count(), unfinished.length);
    await tab.page.keyboard.press("Escape");
    const opened = [];
    while (opened.length < unfinished.length) {
      await click(tab.page, "Unfinished");
      await clickOneOf(tab.page, "#puzzles button", opened.length);
      opened.push(await this.note(tab, true));
      await this.check(tab, "from the list");
    }
    assert.deepEqual(opened.sort(), unfinished.sort());
    this.seen.listedPuzzles += opened.length;
  }
}

test("every unfinished puzzle can be opened, and neither tab moves the other", async () => {
  // The page's own deals must be repeatable too.
  await context.addInitScript(`Math.random = () => (${seeded})(localStorage.length)(1000) / 1000`);
  await open("");
  const player = new Wanderer();
  player.tabs = [await player.openTab(""), await player.openTab(`?board=${LINKS[0]}`)];
  for (let step = 0; step < STEPS; step += 1) {
    const tab = player.pick(player.tabs);
    const onScreen = tab.places.screen === "toy" ? player.stepsOnToy(tab) : player.stepsOnPlay(tab);
    await player.pick([...player.stepsAnywhere(tab), ...onScreen])();
    for (const each of player.tabs) await player.check(each, `step ${step}`);
  }
  const [tab] = player.tabs;
  if (tab.places.screen === "toy") await player.changeScreen(tab);
  await player.openEachUnfinished(tab);
  assert.ok(Object.values(player.seen).every((count) => count > 1), JSON.stringify(player.seen));
});
