// A seeded player wanders at random. A model that shares no code with the page says what must be on show.
import assert from "node:assert/strict";
import { test } from "node:test";

import { open, page, reload, travel, visit } from "./player.js";

const STEPS = 150;
/** Few and easy, so that the player comes back to each, and often wins. */
const LINKS = ["0x008c&goal=white", "0x008c&goal=either", "0x0027&goal=white", "0x009f&goal=either"];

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
function click(name) {
  return page.evaluate((text) => [...document.querySelectorAll("button")].find((one) => one.textContent === text).click(), name);
}

function touch(cell) {
  return page.evaluate((index) => document.querySelectorAll("section:not([hidden]) .board button")[index].click(), cell);
}

function look() {
  return page.evaluate(() => {
    const query = new URLSearchParams(location.search);
    const pieces = [...document.querySelectorAll("section:not([hidden]) .board button")];
    const text = (id) => document.getElementById(id).textContent;
    return {
      start: query.get("board").replaceAll("/", ""),
      goal: query.get("goal"),
      isToy: location.hash === "#toy",
      pieces: pieces.map((piece) => piece.matches(".black, .on") ? "b" : "w").join(""),
      made: Number(text("made")),
      praise: `${text("headline")} ${text("note")}`,
    };
  });
}

test("no puzzle's presses are lost, and no helped win is called unaided", async () => {
  const random = seeded(2050);
  // The page's own deals must be repeatable too.
  await page.addInitScript(`Math.random = () => (${seeded})(localStorage.length)(1000) / 1000`);
  const pressesOf = new Map();
  const helped = new Set();
  const wins = { helped: 0, unaided: 0 };
  await open(`?board=${LINKS[0]}`);
  const firstEntry = await page.evaluate("navigation.currentEntry.key");

  /** Back or Forward, unless that would leave the page. */
  async function move(steps) {
    const isPossible = await page.evaluate(([steps, first]) => {
      return steps > 0 ? navigation.canGoForward : navigation.canGoBack && navigation.currentEntry.key !== first;
    }, [steps, firstEntry]);
    if (isPossible) await travel(steps);
  }

  const anywhere = [
    () => visit(`?board=${LINKS[random(LINKS.length)]}`),
    () => reload(),
    () => move(-1),
    () => move(-1),
    () => move(1),
  ];
  for (let step = 0; step < STEPS; step += 1) {
    const { start, goal, isToy, pieces, made, praise } = await look();
    if (isToy) {
      assert.equal(pieces, start, `step ${step}`);
      helped.add(start);
      const actions = [...anywhere, () => click("Play"), () => click("Play it"), () => touch(random(16))];
      await actions[random(actions.length)]();
      continue;
    }

    const key = `${goal} ${start}`;
    if (!pressesOf.has(key)) pressesOf.set(key, []);
    const presses = pressesOf.get(key);
    assert.deepEqual([pieces, made], [presses.reduce(pressed, start), presses.length], `step ${step}`);
    const isWon = isFinished(pieces, goal);

    async function tap(cell) {
      await touch(cell);
      if (isWon) return;
      presses.push(cell);
      if (!isFinished(pressed(pieces, cell), goal)) return;
      const kind = helped.has(start) ? "helped" : "unaided";
      assert.match((await look()).praise, kind === "helped" ? /^Solved, with help/ : /with no help/, `step ${step}`);
      wins[kind] += 1;
    }
    const winning = [...Array(16).keys()].find((cell) => isFinished(pressed(pieces, cell), goal));
    const wiseTap = () => tap(winning ?? presses.at(-1) ?? 0);
    async function ask(help) {
      await click(help);
      if (!isWon) helped.add(start);
    }
    async function undo() {
      await click("Undo");
      presses.pop();
    }
    assert.equal(/^(Perfect|Solved)/.test(praise), isWon, `step ${step}`);

    const actions = [
      ...anywhere, wiseTap, wiseTap, wiseTap, wiseTap, undo, undo,
      () => tap(random(16)),
      () => ask(["Hint", "Solution"][random(2)]),
      () => click(isWon ? "Next" : "Deal"),
      () => click("Solve my toy"),
    ];
    await actions[random(actions.length)]();
  }
  assert.ok(wins.helped > 0 && wins.unaided > 0 && pressesOf.size > 4, JSON.stringify(wins));
});
