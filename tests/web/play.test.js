// Plays examples/web in headless Chromium. PAGE is the address that `cargo web` prints.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
});
after(() => browser.close());

async function open(query, options = {}) {
  const page = await browser.newPage(options);
  page.on("pageerror", assert.ifError);
  await page.goto(process.env.PAGE + query);
  await page.locator("#board .white, #board .black").first().waitFor();
  return page;
}

const count = (page) => page.textContent("#count");
const piece = (page, cell) => page.locator("#board button").nth(cell);
const marks = (page) => page.getByRole("button", { name: "press this" });
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const board = (page) => page.$$eval("#board button", (all) => all.map((one) => one.className[0]).join(""));

test("hints win a deal of every goal and difficulty", async () => {
  const page = await open("");
  for (const [goal, levels, won] of [["Either", 6, /^(w+|b+)$/], ["White", 7, /^w+$/], ["Black", 7, /^b+$/]]) {
    await page.getByRole("radio", { name: goal }).check();
    assert.equal(await page.locator("#level option").count(), levels);
    for (const level of [1, 4, levels]) {
      await page.selectOption("#level", String(level));
      await click(page, "Deal");
      for (let left = level; left > 0; left--) {
        assert.equal(parseInt(await count(page)), left);
        await click(page, "Hint");
        await marks(page).click();
      }
      assert.equal(await count(page), "Solved!");
      assert.match(await board(page), won);
    }
  }
});

test("the solution, undo, restart and editing", async () => {
  const page = await open("?board=bwwb/bbwb/bwwb/bwww");
  await click(page, "Solution");
  assert.match(await page.getByRole("status").textContent(), /row 1 column 1, row 2 column 2, row 2 column 4, row 3 column 1/);
  await piece(page, 0).click();
  await piece(page, 5).click();
  assert.equal(await marks(page).count(), 2);
  await click(page, "Undo");
  assert.equal(await board(page), "wbwbwbwbbwwbbwww");
  await click(page, "Restart");
  assert.equal(await board(page), "bwwbbbwbbwwbbwww");

  await page.getByRole("radio", { name: "Edit" }).check();
  await piece(page, 1).click();
  assert.equal(await board(page), "bbwbbbwbbwwbbwww");
  assert.equal(await count(page), "Impossible");
});

test("the address holds the board and goal", async () => {
  const page = await open("?board=0x008c");
  await page.getByRole("radio", { name: "Black" }).check();
  await piece(page, 0).click();
  const query = new URL(page.url()).search;
  assert.equal(query, "?board=bbbb/bwwb/wwww/wwww&goal=black");
  const shared = await open(query);
  assert.deepEqual([await board(shared), await count(shared)], [await board(page), await count(page)]);
  assert.equal(await count(await open("?board=1111/1111/1111/1111&goal=white")), "4 presses left");
});

test("a bad address gets a message, and stays text", async () => {
  const page = await open("?board=<b>wwww</b>&goal=<i>red</i>");
  assert.match(await page.getByRole("alert").textContent(), /“<b>wwww<\/b>”.*“<i>red<\/i>”/);
  assert.equal(await page.locator("#problem *").count(), 0);
});

test("the keyboard alone wins", async () => {
  const page = await open("?board=wwww/wwwb/wwbb/wwwb");
  const keys = "Tab ArrowLeft ArrowUp ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await count(page), "Solved!");
});

test("it fits a phone and passes axe, in light and dark", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(`?goal=${"x".repeat(99)}`, { colorScheme, viewport: { width: 320, height: 640 } });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
    await page.evaluate(axe.source);
    assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
  }
});

test("each function of the module takes the low 16 bits of a board", async () => {
  const bytes = await (await fetch(`${process.env.PAGE}flip_game.wasm`)).arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(bytes)).instance;
  assert.equal(exports.flip_game_min_moves(~0x19b9), 4);
  for (const name of ["min_moves", "compact_min_moves", "press", "apply", "solve"]) {
    const call = exports[`flip_game_${name}`];
    for (const number of [~0x19b9, 70000, -1, 2 ** 31 + 0x8c]) {
      assert.equal(call(number, 1, 2), call(number & 0xffff, 1, 2), `${name}(${number})`);
    }
  }
  assert.equal(exports.flip_game_apply(0, 0x10001), 0x0013);
});
