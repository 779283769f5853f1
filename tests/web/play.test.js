// The screen "Play".
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SAMPLE, WAY, board, button, choosePar, click, headline, marked, open, page, reload, score, spoken, touch, until,
} from "./player.js";

test("a win names the fewest presses and any help, which it remembers through Undo, Restart and a reload", async () => {
  await open("");
  await touch([15, 15, ...WAY]);
  assert.equal(await spoken(), "Solved! It took 6 presses. The fewest is 4.");
  await click("Restart");
  await touch(WAY);
  assert.equal(await spoken(), "Perfect! It took 4 presses.");

  await click("Restart");
  await button("Solution").dblclick();
  assert.deepEqual(await marked(), WAY);
  await touch(WAY);
  assert.equal(await headline(), "Solved, with help");
  await click("Undo");
  await click("Restart");
  await reload();
  assert.deepEqual([await board(), await marked()], [SAMPLE, []]);
  await touch(WAY);
  assert.equal(await headline(), "Solved, with help");
});

test("a stray Deal or Restart, single or double, can be taken back", async () => {
  for (const clickCount of [1, 2]) {
    await open("");
    assert.ok(await button("Back").isDisabled());
    await touch([0, 5, 7]);
    const before = await board();
    for (const [stray, remedy] of [["Deal", "Back"], ["Restart", "Undo"]]) {
      await button(stray).click({ clickCount });
      assert.equal(await score(), "0 4");
      await click(remedy);
      await until(async () => await score() === "3 4");
      assert.equal(await board(), before);
    }
  }
});

test("Undo stops at the start of the puzzle", async () => {
  await open("");
  await click("Deal");
  const dealt = await board();
  await touch([0, 1]);
  await button("Undo").click({ clickCount: 3 });
  assert.deepEqual([await board(), await score()], [dealt, "0 4"]);
});

test("a win stands until Undo, Restart or the next deal", async () => {
  await open("?board=0x008c&goal=white");
  await touch([3, 0, 9]);
  await reload();
  assert.deepEqual([await headline(), await score(), await board()], ["Perfect!", "1 1", "w".repeat(16)]);
  await click("Undo");
  assert.equal(await headline(), "Turn every light off");
});

test("the games are shown by name, and to choose one keeps the difficulty", async () => {
  await open("?board=0x008c&goal=either");
  for (const [game, task] of [["All black", "Make it all black"], ["Lights Out", "Turn every light off"], ["Flip Game", "Make it all one colour"]]) {
    await button(game).click();
    assert.deepEqual([await headline(), await score()], [task, "0 1"]);
    assert.equal(await button(game).getAttribute("aria-pressed"), "true");
  }
});

test("a shared puzzle sets the difficulty, and the address shares the puzzle", async () => {
  await open("?board=0x008c");
  await touch([3]);
  assert.equal(new URL(page.url()).search, "?board=wwbb/wwwb/wwww/wwww&goal=either");
  await click("Next");
  assert.equal(await score(), "0 1");
  await choosePar(6);
  assert.equal(await score(), "0 6");
  const lacksSeven = () => page.$eval("#hardest", (option) => option.disabled);
  assert.ok(await lacksSeven());
  await click("Lights Out");
  assert.ok(!await lacksSeven());
});

test("the keyboard alone wins, and each press is announced without the rules", async () => {
  await open("?board=wwww/wwwb/wwbb/wwwb");
  const keys = "Tab Tab Tab Tab Tab Tab Tab Enter Enter ArrowLeft ArrowUp ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await spoken(), "2 presses made, 4 black.");
  await page.keyboard.press("Enter");
  assert.equal(await headline(), "Solved!");
});

test("a bad address gets a short message that stays text, and stays until it is closed", async () => {
  for (const [query, quoted] of [[`?board=1001/1101${"0".repeat(3000)}`, /“1001\/11010+…”/], ["?goal=<i>red</i>", /“<i>red<\/i>”/]]) {
    await open(query);
    const problem = await page.getByRole("alert").textContent();
    assert.ok(quoted.test(problem) && problem.length < 120, problem);
    await touch([0]);
    assert.ok(await page.getByRole("alert").isVisible());
    await button("Close this message").click();
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  await open("?board=0x13&goal=white&utm_source=mail");
  assert.deepEqual([await page.getByRole("alert").count(), await score()], [0, "0 1"]);
});
