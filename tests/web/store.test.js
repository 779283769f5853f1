// The game goes on whatever the browser's store and history do.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, WAY, board, click, context, headline, open, page, reload, score, touch, travel, until, visit,
} from "./player.js";

test("two tabs keep each other's puzzles, and agree on a puzzle that both show", async () => {
  await open("?board=0x19b9");
  const tab = await context.newPage();
  await tab.goto(`${process.env.PAGE}?board=0xffff&goal=white`);
  await tab.locator("#board button").first().click();
  await touch([0, 5]);
  await tab.locator("#board button").last().click();
  await reload();
  assert.equal(await score(), "2 4");
  await visit("?board=0xffff&goal=white");
  assert.equal(await score(), "2 4");
  await tab.locator("#board button").nth(1).click();
  await until(async () => await score() === "3 4");
  await tab.close();
});

test("a full or blocked store stops no game, and Back still finds the presses", async () => {
  const fill = () => {
    let text = "x".repeat(2 ** 23);
    for (let key = 0; text; key += 1) {
      try {
        localStorage.setItem(key, text);
      } catch {
        text = text.slice(0, text.length / 2);
      }
    }
  };
  const block = () => void Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });
  for (const spoil of [fill, block]) {
    await open("");
    await page.evaluate(spoil);
    await touch(WAY.slice(0, 2));
    await click("Hint");
    await click("Deal");
    await click("Unfinished");
    assert.equal(await page.locator("#puzzles li").count(), 1);
    await travel(-1);
    await touch(WAY.slice(2));
    assert.equal(await headline(), "Solved, with help");
  }
});

test("a damaged store stops no game", async () => {
  for (const damage of ["{", "null", "7", '{"presses":"0z"}', '{"presses":[0]}', "?board=0x1"]) {
    await open("");
    await touch([0]);
    await page.evaluate((text) => {
      localStorage.setItem(`flip-game/1/puzzle/${text}`, "");
      for (const store of [localStorage, sessionStorage]) Object.keys(store).forEach((key) => store.setItem(key, text));
    }, damage);
    await visit("");
    await click("Unfinished");
    await click("Close");
    await touch(WAY);
    assert.equal(await headline(), "Perfect!", damage);
  }
});

const TWO_LIGHTS = `wbwwb${"w".repeat(11)}`;

/** Copies TWO_LIGHTS, after so many taps that Chromium drops the page's history calls. */
async function copyWhileCallsAreDropped() {
  await open("#toy");
  const address = await page.$$eval("#copy button", (lights) => {
    for (const cell of [...Array(500).fill(0), 1, 4]) lights[cell].click();
    return location.search;
  });
  assert.doesNotMatch(address, /board=wbww\/bwww/, "no call was dropped");
}

test("a reload keeps the taps that the address has not caught up with", async () => {
  await copyWhileCallsAreDropped();
  await reload();
  assert.equal(await board(), TWO_LIGHTS);
  await touch([1]);
  await reload();
  assert.equal(await board(), `wwwwb${"w".repeat(11)}`);
});

test("a link shows its own board, though such taps were waiting", async () => {
  await copyWhileCallsAreDropped();
  await visit("?board=0x19b9");
  assert.equal(await board(), SAMPLE);
});

test("where the browser drops history calls, the game goes on and the address catches up", async () => {
  await copyWhileCallsAreDropped();
  assert.equal(await board(), TWO_LIGHTS);
  await page.waitForFunction(() => location.search.startsWith("?board=wbww/bwww"));
});

test("the same where it throws", async () => {
  await open("#toy");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await touch([0, 1]);
  assert.equal(await board(), `bb${"w".repeat(14)}`);
  await page.evaluate("delete history.replaceState");
  await page.waitForFunction(() => location.search.startsWith("?board=bbww"));
});

test("the page's Back takes back each step that is still waiting, and skips none", async () => {
  await open("?board=0x19b9");
  await touch([0]);
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  const boards = [];
  for (let deal = 0; deal < 3; deal += 1) {
    boards.push(await board());
    await click("Deal");
  }
  await click("Back");
  assert.equal(await board(), boards[2]);
  await page.evaluate("delete history.pushState");
  await page.waitForFunction(() => history.state !== null);
  for (const earlier of [boards[1], boards[0]]) {
    await click("Back");
    await until(async () => await board() === earlier);
  }
});
