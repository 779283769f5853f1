// The list of unfinished puzzles, and the places that tabs keep.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { load } from "../../examples/web/flip_game.js";
import {
  SAMPLE, TOY, WAY, board, button, click, context, copy, headline, loaded, newTab, open, page, reload, score, touch,
  travel, until, visit,
} from "./player.js";

const rows = (tab = page) => tab.getByRole("dialog", { name: "Unfinished puzzles" }).getByRole("listitem");
const startOf = (tab) => new URL(tab.url()).searchParams.get("board").replaceAll("/", "");
const press = (tab, name) => tab.getByRole("button", { name, exact: true }).press("Enter");

async function listed() {
  await click("Unfinished");
  const texts = await rows().allTextContents();
  await page.keyboard.press("Escape");
  return texts;
}

const MISTAKES = {
  "Back and then Deal": async () => {
    await travel(-1);
    await click("Deal");
  },
  "Deal": () => click("Deal"),
  "another game": () => click("All black"),
  "Restart and then Deal": async () => {
    await click("Restart");
    await click("Deal");
  },
  "Play it": async () => {
    await click("Solve my toy");
    await touch([0, 1, 4]);
    await click("Play it");
  },
};

for (const [name, mistake] of Object.entries(MISTAKES)) {
  test(`after ${name}, a new tab still leads to the half-played puzzle`, async () => {
    await open("");
    await click("Deal");
    await touch([0, 5]);
    const start = startOf(page);
    await mistake();
    const tab = await newTab("");
    assert.notEqual(startOf(tab), start);
    await press(tab, "Unfinished");
    await rows(tab).getByRole("button").press("Enter");
    if (name.startsWith("Restart")) await press(tab, "Undo");
    assert.deepEqual([startOf(tab), await tab.textContent("#made")], [start, "2"]);
    await tab.close();
  });
}

test("the list has each unfinished puzzle, newest first, with its picture, game, par and presses", async () => {
  await open("?board=0x008c&goal=white");
  assert.deepEqual(await listed(), []);
  await touch([3]);
  await visit("?board=0x19b9");
  await touch([0, 5]);
  await visit("?board=0xffff&goal=white");
  await touch([0]);
  await visit("?board=0x0013");
  await click("Hint");
  assert.deepEqual(await listed(), ["Lights Out Par 4, 1 press made", "Flip Game Par 4, 2 presses made"]);

  await click("Unfinished");
  assert.equal(await rows().first().locator(".picture .off").getAttribute("d"), "M0 0h0M1 0h0M0 1h0");
  assert.ok(await button("Lights Out Par 4, 1 press made 13 on").isVisible());
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual([startOf(page), await score(), await rows().count()], [SAMPLE, "2 4", 0]);
  assert.equal(await page.evaluate("document.activeElement.textContent"), "Unfinished");

  await click("Unfinished");
  await travel(-1);
  assert.deepEqual([await score(), await rows().count()], ["0 1", 0]);
});

test("the list holds a full store, and scrolls by itself", async () => {
  const flip = await load();
  const boards = flip.puzzles("white", 5).slice(0, 500).map((bits) => flip.toText(bits));
  await open("");
  await page.evaluate((all) => all.forEach((text, time) => {
    localStorage.setItem(`flip-game/1/puzzle/white/${text}`, JSON.stringify({ presses: "0", time }));
  }), boards);
  await click("Unfinished");
  assert.equal(await rows().count(), 500);
  assert.equal(await page.evaluate("document.documentElement.scrollHeight"), 640);
  await rows().last().click();
  assert.equal(startOf(page), boards[0].replaceAll("/", ""));
});

test("a look at a link does not change where a new tab starts, and a tap does", async () => {
  await open("?board=0x19b9");
  await touch([0]);
  const link = await newTab("?board=0x008c");
  const afterALook = await newTab("");
  assert.equal(startOf(afterALook), SAMPLE);
  await press(link, "Hint");
  const afterATap = await newTab("");
  assert.equal(startOf(afterATap), startOf(link));
  for (const tab of [link, afterALook, afterATap]) await tab.close();
});

test("each tab keeps its own puzzle and its own copy", async () => {
  await copy(TOY);
  await click("Play");
  const tab = await newTab("?board=0x008c");
  await tab.locator("#board button").first().click();
  await press(tab, "Solve my toy");
  await press(tab, "Clear");
  await click("Solve my toy");
  assert.equal(await board(), TOY);
  await reload();
  await click("Play");
  assert.equal(await board(), SAMPLE);
  await tab.close();
});

test("a link to a won puzzle starts it afresh, but a reload and Back keep the win", async () => {
  await open("?board=0x19b9");
  await click("Solution");
  await touch(WAY);
  await reload();
  await visit("?board=0x008c");
  await travel(-1);
  await until(async () => await headline() === "Solved, with help");
  await visit("?board=0x008c");
  await visit("?board=0x19b9");
  assert.deepEqual([await board(), await score(), await listed()], [SAMPLE, "0 4", []]);
  await touch(WAY);
  assert.equal(await headline(), "Perfect!");
});

test("a store that 0.2.0 wrote opens whole", async () => {
  const stored = JSON.parse(readFileSync(new URL("store-0.2.0.json", import.meta.url), "utf8"));
  await open("");
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  const tab = await context.newPage();
  await tab.goto(process.env.PAGE);
  await loaded(tab);
  assert.equal(new URL(tab.url()).search, "?board=bbww/wwww/wwww/wwww&goal=black");
  assert.ok(await tab.locator("#copy").isVisible());
  await press(tab, "Play");
  assert.deepEqual([await tab.textContent("#headline"), await tab.textContent("#made")], ["Solved, with help", "1"]);
  await tab.close();

  assert.deepEqual(await listed(), ["Lights Out Par 4, restarted", "Flip Game Par 4, 2 presses made"]);
  await reload();
  await touch(WAY.slice(2));
  assert.equal(await headline(), "Solved, with help");
  await visit("?board=0xffff&goal=white");
  await click("Undo");
  assert.equal(await score(), "3 4");
});
