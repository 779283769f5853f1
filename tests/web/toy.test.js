// The screen "Solve my toy", and the way between the two. These also run in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, TOY, board, button, click, copy, headline, marked, open, page, piece, reload, score, spoken, touch,
  until, verdict, way,
} from "./player.js";

const BLANK = "w".repeat(16);

test("it opens blank and for Lights Out, and the presses stand apart from the copy", async () => {
  await copy("");
  assert.deepEqual([await board(), await piece(0).getAttribute("aria-label")], [BLANK, "row 1 column 1, off"]);
  await copy(TOY);
  assert.deepEqual([await board(), await marked(), await way()], [TOY, [], [5, 15]]);
  assert.equal(await spoken(), "8 copied. 2 presses to lights out. Press row 2 column 2, row 4 column 4.");
  assert.match(await page.textContent("#fallback"), /^Lights still on after that\? Choose Clear/);
  assert.match(await page.textContent("#advice"), /^If the copy matches your toy, press/);
  await click("All black");
  assert.match(await verdict(), /to all black$/);
});

test("a blank toy gets no presses for All black, and opens as Lights Out again", async () => {
  await copy("");
  await click("All black");
  assert.deepEqual([await verdict(), await way(), await button("Play it").isDisabled()], ["Nothing copied yet", [], true]);
  await click("Play");
  await click("Solve my toy");
  assert.equal(await button("Lights Out").getAttribute("aria-pressed"), "true");
});

test("an impossible copy marks its suspects, and a tap changes only its own light", async () => {
  const unfinished = `${TOY.slice(0, 15)}w`;
  await copy(unfinished);
  assert.deepEqual([await verdict(), await marked(), await way()], ["No solution yet", [5, 15], []]);
  assert.match(await page.textContent("#advice"), /compare the circled lights with your toy. If those match, check all the others/);
  await piece(5).dblclick();
  assert.equal(await board(), unfinished);
  await touch([15]);
  assert.deepEqual([await board(), await marked(), await way()], [TOY, [], [5, 15]]);
});

test("Clear can be taken back, even after a double tap on each button", async () => {
  await copy(TOY);
  await button("Clear").dblclick();
  assert.equal(await board(), BLANK);
  await touch([0]);
  await button("Back").dblclick();
  await until(async () => await board() === TOY);
});

test("the keyboard's focus moves on when its button is hidden", async () => {
  const focused = () => page.evaluate("document.activeElement.textContent");
  await copy(TOY);
  await click("Play it");
  assert.equal(await focused(), "Play");
  await button("Hint").focus();
  await page.evaluate("history.back()");
  await until(async () => await focused() === "Solve my toy");
});

test("a copy can be played, and nothing done there changes it", async () => {
  await copy(TOY);
  await button("Play it").dblclick();
  assert.deepEqual([await board(), await score()], [TOY, "0 2"]);
  await touch([5]);
  await button("Undo").dblclick();
  await touch([5, 15]);
  assert.equal(await headline(), "Solved, with help");
  await click("Solve my toy");
  assert.equal(await board(), TOY);
});

test("a reload keeps both screens", async () => {
  await copy(TOY);
  await click("Play");
  assert.equal(await board(), SAMPLE);
  await touch([0]);
  await click("Solve my toy");
  await reload();
  assert.equal(await board(), TOY);
  await click("Play");
  assert.deepEqual([await board(), await score()], ["wbwbwbwbbwwbbwww", "1 4"]);
});

test("a link with nothing to play opens as a toy", async () => {
  for (const [query, words] of [["?board=0x1&goal=white", "No solution yet"], ["?board=0x0", "Nothing copied yet"], ["?board=0xffff", "Nothing to press"]]) {
    await open(query);
    assert.ok(await page.getByRole("heading", { name: words }).isVisible());
  }
});
