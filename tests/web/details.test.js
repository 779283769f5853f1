// What the page says and allows, case by case.
import assert from "node:assert/strict";
import { test } from "node:test";

import { SAMPLE, WAY, board, choose, click, headline, marked, note, open, page, score, touch } from "./player.js";

test("hints win a deal of every goal and difficulty", async () => {
  await open("index.html");
  for (const [goal, levels, won] of [["Either", 6, /^(w+|b+)$/], ["Lights Out", 7, /^w+$/], ["Black", 7, /^b+$/]]) {
    await choose(goal);
    assert.equal(await page.locator("#level option").count(), levels);
    for (const level of [1, levels]) {
      await page.selectOption("#level", String(level));
      await page.click("#deal");
      for (let left = level; left > 0; left--) {
        assert.equal(parseInt(await headline()), left);
        await click("Hint");
        await touch(await marked());
      }
      assert.deepEqual([await headline(), await score()], ["Perfect!", `${level} ${level}`]);
      assert.match(await board(), won);
    }
  }
});

test("a wrong press and a long win are told as they are", async () => {
  await open("");
  await touch([15]);
  assert.deepEqual([await headline(), await score()], ["5 presses from all black", "1 4"]);
  await touch([...Array(7).fill(15), ...WAY]);
  assert.equal(await headline(), "Solved!");
  assert.match(await note(), /in 12 presses. Par is 4/);
});

test("Enter on an option leaves the board", async () => {
  await open("");
  for (const name of ["Either", "Play"]) await page.getByRole("radio", { name }).press("Enter");
  assert.equal(await board(), SAMPLE);
});

test("the solution is a switch, and is off for the next try", async () => {
  await open("");
  await click("Solution");
  assert.equal(await page.getAttribute("#solution", "aria-pressed"), "true");
  assert.match(await page.getByRole("status").textContent(), /row 1 column 1, row 2 column 2, row 2 column 4, row 3 column 1/);
  await touch(WAY);
  assert.match(await page.getByRole("status").textContent(), /^ ?Perfect! You reached/);
  await click("Restart");
  assert.deepEqual([await page.getAttribute("#solution", "aria-pressed"), await marked()], ["false", []]);
});

test("the final colour is always said, and Lights Out is drawn as lights", async () => {
  await open("?board=bwbb/wwwb/bwbw/bbww");
  await click("Solution");
  assert.match(await headline() + await note(), /from all black.*choose Lights Out/);
  await choose("Lights Out");
  assert.match(await headline(), /from lights out/);
  assert.equal(await page.locator(".lights .on").count(), 8);
});

test("difficulty 7 outlasts a pass over Either", async () => {
  await open("?goal=white");
  await page.selectOption("#level", "7");
  await page.getByRole("radio", { name: "Lights Out" }).press("ArrowRight");
  assert.equal(await page.inputValue("#level"), "6");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("#level"), "7");
});

test("the rules describe the chosen goal", async () => {
  await open("");
  for (const [goal, rule] of [["Lights Out", /every light off/], ["Black", /all black/], ["Either", /one colour/]]) {
    await choose(goal);
    assert.match(await note(), rule);
  }
});

test("a bad address gets a short message that stays text, and goes with the first action", async () => {
  await open(`?board=1001/1101${"0".repeat(3000)}&goal=<i>red</i>`);
  const problem = await page.getByRole("alert").textContent();
  assert.match(problem, /“1001\/11010+…”.*1 and 0.*“<i>red<\/i>”/);
  assert.ok(problem.length < 250);
  await touch([0]);
  assert.equal(await page.textContent("#problem"), "");
});
