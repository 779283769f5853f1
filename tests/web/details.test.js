// What the page says and allows, case by case.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, WAY, board, choose, click, headline, marks, note, open, page, score, touch,
} from "./player.js";

test("hints win a deal of every goal and difficulty", async () => {
  await open("index.html");
  for (const [goal, levels, won] of [["Either", 6, /^(w+|b+)$/], ["Lights Out", 7, /^w+$/], ["Black", 7, /^b+$/]]) {
    await choose(goal);
    assert.equal(await page.locator("#level option").count(), levels);
    for (const level of [1, levels]) {
      await page.selectOption("#level", String(level));
      await click("Deal");
      for (let left = level; left > 0; left--) {
        assert.equal(parseInt(await headline()), left);
        await click("Hint");
        await marks().click();
      }
      assert.deepEqual([await headline(), await score()], ["Solved!", `${level} ${level} used`]);
      assert.match(await board(), won);
    }
  }
});

test("a wrong press and a long win are told as they are", async () => {
  await open("");
  await touch([15]);
  assert.deepEqual([await headline(), await score()], ["5 presses from all black", "1 4 none"]);
  await touch([...Array(7).fill(15), ...WAY]);
  assert.equal(await headline(), "Solved!");
  assert.match(await note(), /in 12 presses, without hints. Par is 4/);
});

test("Enter on an option leaves the board, and a deal can be undone", async () => {
  await open("");
  for (const name of ["Either", "Play"]) await page.getByRole("radio", { name }).press("Enter");
  assert.equal(await board(), SAMPLE);
  await click("Deal");
  assert.notEqual(await board(), SAMPLE);
  await click("Undo");
  assert.equal(await board(), SAMPLE);
});

test("the solution is a switch, and is off for the next try", async () => {
  await open("");
  await click("Solution");
  assert.equal(await page.getAttribute("#solution", "aria-pressed"), "true");
  assert.match(await page.getByRole("status").textContent(), /row 1 column 1, row 2 column 2, row 2 column 4, row 3 column 1/);
  await touch(WAY);
  assert.match(await note(), /with hints/);
  await click("Restart");
  assert.deepEqual([await page.getAttribute("#solution", "aria-pressed"), await marks().count()], ["false", 0]);
});

test("the final colour is always said, and Lights Out is drawn as lights", async () => {
  await open("?board=bwbb/wwwb/bwbw/bbww");
  await click("Solution");
  assert.match(await note(), /ends all black.*choose Lights Out/);
  await choose("Lights Out");
  assert.match(await note(), /every light off/);
  assert.equal(await page.locator(".lights .on").count(), 8);
});

test("an impossible board shows and makes its smallest change", async () => {
  for (const [bits, count, offer] of [
    ["0x19bb", 1, "the marked piece"],
    ["0x19b8", 2, "the first marked piece"],
    ["0x19b0", 2, "the two marked pieces"],
  ]) {
    await open(`?board=${bits}`);
    assert.match(await note(), /No presses can solve/);
    assert.equal(await marks("change this").count(), count);
    await click(`Change ${offer}`);
    assert.equal(await board(), SAMPLE);
  }
});

test("difficulty 7 outlasts a pass over Either", async () => {
  await open("?goal=white");
  await page.selectOption("#level", "7");
  await page.getByRole("radio", { name: "Lights Out" }).press("ArrowRight");
  assert.equal(await page.inputValue("#level"), "6");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("#level"), "7");
});

test("the line of rules describes the chosen goal", async () => {
  await open("");
  for (const [goal, rule] of [["Lights Out", /every light off/], ["Black", /all black/], ["Either", /one colour/]]) {
    await choose(goal);
    assert.match(await page.textContent("#rules"), rule);
  }
});

test("a solution that was seen counts after Restart, and the win is said with one mark", async () => {
  await open("");
  await click("Solution");
  await touch([0]);
  await click("Restart");
  await touch(WAY);
  assert.match(await page.getByRole("status").textContent(), /^ ?Solved! You reached .* with hints/);
});

test("a bad address gets a short message that stays text, and goes with the first action", async () => {
  await open(`?board=1001/1101${"0".repeat(3000)}&goal=<i>red</i>`);
  const problem = await page.getByRole("alert").textContent();
  assert.match(problem, /“1001\/11010+…”.*1 and 0.*“<i>red<\/i>”/);
  assert.ok(problem.length < 250);
  await touch([0]);
  assert.equal(await page.textContent("#problem"), "");
});
