// The page claims only what it can know.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, TOY, board, choose, click, copy, headline, isEditing, marked, note, open, page, reload, score, touch,
} from "./player.js";

test("a copy that is not finished keeps its instruction, and blames nobody", async () => {
  await copy(TOY.slice(0, -4));
  assert.deepEqual([await headline(), await marked()], ["Editing: impossible so far", []]);
  assert.equal(await note(), "A tap changes one light. When you have finished, choose Solution.");
});

test("where several lights could be the slip, the player chooses, and is told what changed", async () => {
  for (const help of ["Hint", "Solution"]) {
    await copy("0100/1110/0101/0010");
    await click(help);
    assert.deepEqual([await isEditing(), await marked(), await page.isVisible("#repair")], [true, [5, 15], false]);
    await touch([15]);
    await click("Solution");
    await reload();
    assert.deepEqual(await marked(), [5, 15]);
    assert.match(await note(), /^Changed row 4 column 4, so this is now another board/);
  }
});

test("it says what to do if the mark matches the toy, and a correction is then no press", async () => {
  await copy("0100/1110/0101/0000");
  await click("Solution");
  assert.match(await note(), /If the marks match the toy, check every light/);
  await touch([14, 15]);
  assert.deepEqual([await board(), await score()], ["wbwwbbbwwbwbwwbb", "0 2"]);
  assert.doesNotMatch(await note(), /Changed/);
});

test("a repair names its pieces, and Undo takes it back", async () => {
  for (const [bits, offer, places] of [
    ["0x19bb", "the marked piece", "row 1 column 2"],
    ["0x19b0", "the two marked pieces", "row 1 column 1 and row 1 column 4"],
  ]) {
    await open(`?board=${bits}`);
    await click(`Change ${offer}`);
    assert.equal(await board(), SAMPLE);
    assert.ok((await note()).startsWith(`Changed ${places}, so`));
    await click("Undo");
    assert.match(await note(), /^No presses can solve/);
  }
});

test("a win says nothing of hints, and stands under another goal", async () => {
  await open("?board=0xff73");
  await touch([3]);
  const won = ["Perfect!", "1 1", "You reached all black in 1 press. Par is 1."];
  for (const goal of ["Either", "Lights Out", "Black"]) {
    await choose(goal);
    assert.deepEqual([await headline(), await score(), await note()], won);
  }
  await click("Restart");
  await choose("Lights Out");
  await click("Undo");
  assert.deepEqual([await headline(), await score(), await note()], won);
});
