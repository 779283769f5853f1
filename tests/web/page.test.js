// The page's main tests, which run in Chromium and in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, board, choose, click, headline, isEditing, loaded, marks, note, open, page, piece, reload, score, touch, visit,
} from "./player.js";

test("a win outlasts a double click, shares its puzzle, and offers the next", async () => {
  await open("?board=0x008c");
  await piece(3).dblclick();
  assert.deepEqual([await headline(), await score()], ["Perfect!", "1 1 none"]);
  assert.equal(new URL(page.url()).search, "?board=wwbb/wwwb/wwww/wwww&goal=either");
  await click("Next puzzle");
  assert.equal(await score(), "0 4 none");
});

test("a reload keeps the game, and Restart returns to the puzzle", async () => {
  await open("");
  await touch([0]);
  await reload();
  assert.deepEqual([await board(), await score()], ["wbwbwbwbbwwbbwww", "1 4 none"]);
  await click("Restart");
  assert.equal(await board(), SAMPLE);
});

test("a toy is copied with no win, and its marks can then be pressed", async () => {
  await open("");
  await choose("Lights Out");
  await choose("Edit");
  await click("Clear the board");
  assert.deepEqual([await board(), await headline()], ["w".repeat(16), "Editing"]);
  await touch([2, 3, 7]);
  assert.deepEqual([await headline(), await marks("change this").count()], ["Editing", 0]);
  await click("Solution");
  await page.getByRole("button", { name: "row 1 column 4, on, press this" }).click();
  assert.deepEqual([await board(), await headline()], ["w".repeat(16), "Solved!"]);
});

test("the keyboard alone wins", async () => {
  await open("?board=wwww/wwwb/wwbb/wwwb");
  const keys = "Tab ArrowLeft ArrowUp ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await headline(), "Perfect!");
});

test("a slip in copying a toy is said at once, with every piece that may be the wrong one", async () => {
  await open("?board=0x19b9&goal=white");
  await choose("Edit");
  await touch([15]);
  assert.equal(await headline(), "Editing: impossible so far");
  assert.match(await note(), /most likely copied wrongly.*wraps around its edges/);
  const names = await marks("change this").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(names.map((name) => name.split(",")[0]), ["row 2 column 2", "row 4 column 4"]);
  await choose("Play");
  await touch([15]);
  assert.deepEqual([await board(), await score()], [SAMPLE, "0 4 none"]);
});

test("editing outlasts a reload, and Undo returns to it", async () => {
  await open("?board=0x0");
  await choose("Edit");
  await touch([2, 3, 7]);
  await reload();
  assert.ok(await isEditing());
  await click("Undo");
  assert.deepEqual([await board(), await isEditing()], ["wwbbwwwwwwwwwwww", true]);
  await touch([7]);
  await click("Solution");
  await click("Undo");
  assert.deepEqual([await board(), await isEditing()], ["wwbbwwwwwwwwwwww", true]);
});

test("the difficulty outlasts a reload", async () => {
  await open("");
  await page.selectOption("#level", "2");
  await reload();
  assert.equal(await page.inputValue("#level"), "2");
  await click("Deal");
  assert.equal(await score(), "0 2 none");
});

test("Back and Forward return to each game as it was left", async () => {
  await open("?goal=white");
  await touch([0]);
  await visit("?board=0x008c&goal=black");
  await choose("Edit");
  for (const [step, ...expected] of [
    ["goBack", "wbwbwbwbbwwbbwww", false],
    ["goForward", "wwbbwwwbwwwwwwww", true],
  ]) {
    await page[step]();
    await loaded();
    assert.deepEqual([await board(), await isEditing()], expected);
  }
});
