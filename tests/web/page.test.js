// The page's main tests, which run in Chromium and in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, TOY, WAY, board, choose, click, copy, headline, isEditing, loaded, marked, open, page, piece, reload, score,
  touch, visit,
} from "./player.js";

test("a win outlasts a double click, shares its puzzle, and offers the next", async () => {
  await open("?board=0x008c");
  await piece(3).dblclick();
  assert.deepEqual([await headline(), await score()], ["Perfect!", "1 1"]);
  assert.equal(new URL(page.url()).search, "?board=wwbb/wwwb/wwww/wwww&goal=either");
  await click("Next puzzle");
  assert.equal(await score(), "0 4");
});

test("a reload keeps the game and its marks, and Restart returns to the puzzle", async () => {
  await open("");
  await click("Solution");
  await touch([0]);
  await reload();
  assert.deepEqual([await board(), await score(), await marked()], ["wbwbwbwbbwwbbwww", "1 4", WAY.slice(1)]);
  await click("Restart");
  assert.equal(await board(), SAMPLE);
});

test("a toy is copied with no win, and its marks can then be pressed", async () => {
  await copy(TOY);
  assert.equal(await headline(), "Editing");
  await click("Solution");
  assert.deepEqual(await marked(), [5, 15]);
  await page.getByRole("button", { name: "row 2 column 2, on, press this" }).click();
  await touch([15]);
  assert.deepEqual([await board(), await headline()], ["w".repeat(16), "Perfect!"]);
});

test("the keyboard alone wins", async () => {
  await open("?board=wwww/wwwb/wwbb/wwwb");
  const keys = "Tab Tab Tab ArrowLeft ArrowUp ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await headline(), "Perfect!");
});

test("Undo stops at the start of a dealt puzzle, and Back returns to an edited board", async () => {
  await copy(TOY);
  const toy = await board();
  await click("Clear");
  await click("Undo");
  await click("Deal");
  const dealt = await board();
  await touch([0]);
  await page.locator("#undo").dblclick();
  assert.deepEqual([await board(), await page.getAttribute("#undo", "aria-disabled")], [dealt, "true"]);
  await page.evaluate("history.back()");
  await page.locator(".editing").waitFor();
  assert.equal(await board(), toy);
});

test("where the browser refuses to change the address, the game goes on and the address catches up", async () => {
  await open("?board=0x0");
  await page.evaluate(() => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await choose("Edit");
  await touch([0]);
  await click("Deal");
  await touch([0]);
  const left = await board();
  assert.equal(await score(), "1 4");
  await page.evaluate("delete history.replaceState");
  await page.waitForFunction("history.state");
  await reload();
  assert.deepEqual([await board(), await score()], [left, "1 4"]);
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
  assert.equal(await score(), "0 2");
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
