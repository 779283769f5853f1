// No way of moving about loses work. These run with the back-forward cache on, and with it off.
import assert from "node:assert/strict";
import { test } from "node:test";

import { hasPageCache } from "./browser.js";
import {
  SAMPLE, TOY, WAY, board, click, context, copy, headline, open, page, score, touch, travel, until, verdict, visit,
} from "./player.js";

test("presses and help outlast another link", async () => {
  await open("?board=0x19b9");
  await touch(WAY.slice(0, 2));
  await click("Solution");
  await page.evaluate("window.isTheSamePage = true");
  await visit("?board=0x008c");
  await travel(-1);
  assert.equal(await page.evaluate("'isTheSamePage' in window"), hasPageCache);
  assert.equal(await score(), "2 4");
  // A page that wakes from the cache must also note that it is where this tab was last.
  await until(() => page.evaluate(() => sessionStorage.getItem("flip-game/1/last/play") === location.search));
  await touch(WAY.slice(2));
  assert.equal(await headline(), "Solved, with help");
});

test("a page that comes back shows what was played on its puzzle since", async () => {
  await open("?board=0x19b9");
  await visit("?board=0x008c");
  await visit("?board=0x19b9");
  await touch([0]);
  await travel(-2);
  await until(async () => await score() === "1 4");
});

test("Back undoes a deal, and Forward returns to it, with the work on both", async () => {
  await open("");
  await touch([0, 5]);
  const halfPlayed = await board();
  await click("Deal");
  await touch([15]);
  const dealt = await board();
  await travel(-1);
  assert.deepEqual([await board(), await score()], [halfPlayed, "2 4"]);
  await travel(1);
  assert.deepEqual([await board(), await score()], [dealt, "1 4"]);

  await click("Back");
  await until(async () => await board() === halfPlayed);
  await travel(1);
  assert.equal(await board(), dealt);
});

test("a new tab has the game and the copy as they were", async () => {
  await copy(TOY);
  await click("Play");
  await touch([0]);
  const tab = await context.newPage();
  await tab.goto(process.env.PAGE);
  await tab.getByText("Presses 1").waitFor();
  await tab.getByRole("button", { name: "Solve my toy" }).click();
  assert.equal(new URL(tab.url()).searchParams.get("board").replaceAll("/", ""), TOY);
  await tab.close();
});

test("a copy outlasts Clear, a stray tap, and Clear again", async () => {
  await copy(TOY);
  await click("Clear");
  await touch([0]);
  await click("Clear");
  await travel(-1);
  await travel(-1);
  assert.equal(await board(), TOY);
});

test("Back leads from Play it to the half-played puzzle", async () => {
  await open("");
  await touch([0]);
  await click("Solve my toy");
  await touch([0, 1, 4]);
  await click("Play it");
  assert.equal(await score(), "0 1");
  await travel(-1);
  assert.equal(await verdict(), "1 press to lights out");
  await travel(-1);
  assert.equal(await score(), "1 4");
});

test("a mistyped link gets a message, and the game stays", async () => {
  await open("?board=0x19b9&goal=white");
  await touch([0]);
  const before = await board();
  for (const query of ["?board=bwwb/bbw/bwwb/bwww&goal=black", "?board=0x008c&goal=whit", "?board=", "?bord=0x008c&goal=white", "?board=0x008c&gaol=white"]) {
    await visit(query);
    assert.match(await page.textContent("#problem"), /^This link/);
    assert.deepEqual([await board(), await score(), await headline()], [before, "1 4", "Turn every light off"]);
  }
});

test("#toy after a board's address shows that board as a toy", async () => {
  await open("?board=0x19b9");
  await page.evaluate("location.hash = 'toy'");
  await page.locator("#copy").waitFor();
  assert.deepEqual([await board(), await verdict()], [SAMPLE, "4 presses to all white"]);
  await travel(-1);
  await touch(WAY);
  assert.equal(await headline(), "Perfect!");
});

test("the arrow keys on the closed list of pars deal nothing until Enter, which deals once", async () => {
  await open("?board=0x19b9");
  await touch([0]);
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]) await page.locator("#level").press(key);
  assert.equal(await score(), "1 4");
  await page.keyboard.press("Enter");
  assert.equal(await score(), "0 2");
  await page.keyboard.press("ArrowDown");
  await click("Deal");
  assert.equal(await score(), "0 3");
  await travel(-2);
  assert.deepEqual([await score(), await page.inputValue("#level")], ["1 4", "4"]);
});
