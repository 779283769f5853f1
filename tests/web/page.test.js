// Plays examples/web in headless Chromium. PAGE is the address that `cargo web` prints.
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import axe from "axe-core";

import { browser } from "./browser.js";

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const PHONE = { viewport: { width: 360, height: 640 } };
const SAMPLE = "bwwbbbwbbwwbbwww";
const WAY = [0, 5, 7, 8];

async function open(query, options = {}) {
  const page = await browser.newPage(options);
  page.on("pageerror", assert.ifError);
  await page.goto(process.env.PAGE + query);
  await loaded(page);
  return page;
}

const loaded = (page) => page.locator("#board button[class]").first().waitFor();
const headline = (page) => page.textContent("#headline");
const note = (page) => page.innerText("#note");
const score = async (page) => (await page.locator("dd").allTextContents()).join(" ");
const piece = (page, cell) => page.locator("#board button").nth(cell);
const marks = (page, name = "press this") => page.getByRole("button", { name });
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const choose = (page, name) => page.getByRole("radio", { name }).check();
const board = (page) => page.$$eval("#board button", (all) => all.map((one) => /black|on/.test(one.className) ? "b" : "w").join(""));

async function touch(page, cells) {
  for (const cell of cells) await piece(page, cell).click();
}

test("hints win a deal of every goal and difficulty", async () => {
  const page = await open("index.html");
  for (const [goal, levels, won] of [["Either", 6, /^(w+|b+)$/], ["Lights Out", 7, /^w+$/], ["Black", 7, /^b+$/]]) {
    await choose(page, goal);
    assert.equal(await page.locator("#level option").count(), levels);
    for (const level of [1, levels]) {
      await page.selectOption("#level", String(level));
      await click(page, "Deal");
      for (let left = level; left > 0; left--) {
        assert.equal(parseInt(await headline(page)), left);
        await click(page, "Hint");
        await marks(page).click();
      }
      assert.deepEqual([await headline(page), await score(page)], ["Solved!", `${level} ${level} used`]);
      assert.match(await board(page), won);
    }
  }
});

test("a wrong press and a long win are told as they are", async () => {
  const page = await open("");
  await touch(page, [15]);
  assert.deepEqual([await headline(page), await score(page)], ["5 presses from all black", "1 4 none"]);
  await touch(page, [...Array(7).fill(15), ...WAY]);
  assert.equal(await headline(page), "Solved!");
  assert.match(await note(page), /in 12 presses, without hints. Par is 4/);
});

test("a win outlasts a double click, shares its puzzle, and offers the next", async () => {
  const page = await open("?board=0x008c");
  await piece(page, 3).dblclick();
  assert.deepEqual([await headline(page), await score(page)], ["Perfect!", "1 1 none"]);
  assert.equal(new URL(page.url()).search, "?board=wwbb/wwwb/wwww/wwww&goal=either");
  await click(page, "Next puzzle");
  assert.equal(await score(page), "0 4 none");
});

test("a reload keeps the game, and Restart returns to the puzzle", async () => {
  const page = await open("");
  await touch(page, [0]);
  await page.reload();
  await loaded(page);
  assert.deepEqual([await board(page), await score(page)], ["wbwbwbwbbwwbbwww", "1 4 none"]);
  await click(page, "Restart");
  assert.equal(await board(page), SAMPLE);
});

test("Enter on an option leaves the board, and a deal can be undone", async () => {
  const page = await open("");
  for (const name of ["Either", "Play"]) await page.getByRole("radio", { name }).press("Enter");
  assert.equal(await board(page), SAMPLE);
  await click(page, "Deal");
  assert.notEqual(await board(page), SAMPLE);
  await click(page, "Undo");
  assert.equal(await board(page), SAMPLE);
});

test("the solution is a switch, and is off for the next try", async () => {
  const page = await open("");
  await click(page, "Solution");
  assert.equal(await page.getAttribute("#solution", "aria-pressed"), "true");
  assert.match(await page.getByRole("status").textContent(), /row 1 column 1, row 2 column 2, row 2 column 4, row 3 column 1/);
  await touch(page, WAY);
  assert.match(await note(page), /with hints/);
  await click(page, "Restart");
  assert.deepEqual([await page.getAttribute("#solution", "aria-pressed"), await marks(page).count()], ["false", 0]);
});

test("a toy is copied with no win and no alarm, and its marks can then be pressed", async () => {
  const page = await open("");
  await choose(page, "Lights Out");
  await choose(page, "Edit");
  await click(page, "Clear the board");
  assert.deepEqual([await board(page), await headline(page)], ["w".repeat(16), "Editing"]);
  await touch(page, [2]);
  assert.deepEqual([await headline(page), await marks(page, "change this").count()], ["Editing", 0]);
  await touch(page, [3, 7]);
  await click(page, "Solution");
  await page.getByRole("button", { name: "row 1 column 4, on, press this" }).click();
  assert.deepEqual([await board(page), await headline(page)], ["w".repeat(16), "Solved!"]);
});

test("the final colour is always said, and Lights Out is drawn as lights", async () => {
  const page = await open("?board=bwbb/wwwb/bwbw/bbww");
  await click(page, "Solution");
  assert.match(await note(page), /ends all black.*choose Lights Out/);
  await choose(page, "Lights Out");
  assert.match(await note(page), /every light off/);
  assert.equal(await page.locator(".lights .on").count(), 8);
});

test("an impossible board shows and makes its smallest change", async () => {
  for (const [bits, count, offer] of [["0x19b8", 1, "the marked piece"], ["0x19b0", 2, "the two marked pieces"]]) {
    const page = await open(`?board=${bits}`);
    assert.match(await note(page), /No presses can solve/);
    assert.equal(await marks(page, "change this").count(), count);
    await click(page, `Change ${offer}`);
    assert.equal(await board(page), SAMPLE);
  }
});

test("a bad address gets a short message that stays text, and goes without moving the board", async () => {
  const page = await open(`?board=1001/1101${"0".repeat(3000)}&goal=<i>red</i>`, PHONE);
  const problem = await page.getByRole("alert").textContent();
  assert.match(problem, /“1001\/11010+…”.*1 and 0.*“<i>red<\/i>”/);
  assert.ok(problem.length < 250);
  const before = await page.locator("#board").boundingBox();
  await touch(page, WAY);
  assert.deepEqual(await page.locator("#board").boundingBox(), before);
  await click(page, "Next puzzle");
  await page.evaluate("scrollTo(0, 0)");
  assert.deepEqual([await page.textContent("#problem"), await page.locator("#board").boundingBox()], ["", before]);
});

test("on a phone, each deal is in view and is announced", async () => {
  const page = await open("?goal=White", PHONE);
  const said = new Set();
  for (let deals = 0; deals < 3; deals++) {
    await click(page, "Deal");
    said.add(await page.getByRole("status").textContent());
    const { y, height } = await page.locator("#table").boundingBox();
    assert.ok(y >= 0 && y + height <= 640);
  }
  assert.deepEqual([said.size, await headline(page)], [3, "4 presses from lights out"]);
});

test("difficulty 7 outlasts a pass over Either", async () => {
  const page = await open("?goal=white");
  await page.selectOption("#level", "7");
  await page.getByRole("radio", { name: "Lights Out" }).press("ArrowRight");
  assert.equal(await page.inputValue("#level"), "6");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("#level"), "7");
});

test("Deal does nothing while the module loads, and a failed load says so", async () => {
  const page = await browser.newPage();
  const held = new Promise((hold) => page.route("**/*.wasm", hold, { times: 1 }));
  await page.goto(`${process.env.PAGE}?board=0x008c`);
  await click(page, "Deal");
  await (await held).continue();
  await loaded(page);
  assert.equal(await board(page), "wwbbwwwbwwwwwwww");
  for (const file of ["flip_game.wasm", "game.js"]) {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.reload();
    await page.getByText("The game did not load").waitFor();
    assert.doesNotMatch(await page.innerText("body"), /Loading|cargo/);
  }
});

test("the keyboard alone wins", async () => {
  const page = await open("?board=wwww/wwwb/wwbb/wwwb");
  const keys = "Tab ArrowLeft ArrowUp ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await headline(page), "Perfect!");
});

test("it fits a small phone with large text, and passes axe, in light and dark", async () => {
  for (const colorScheme of ["light", "dark"]) {
    for (const query of [`?goal=${"x".repeat(99)}`, "?goal=white", "?board=0x1", "?board=0x13"]) {
      const page = await open(query, { colorScheme, reducedMotion: "reduce", viewport: { width: 320, height: 640 } });
      await page.addStyleTag({ content: "html { font-size: 130% }" });
      await touch(page, [0]);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
    }
  }
});
