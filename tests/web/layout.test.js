// How the page looks, on phones above all, and how it loads.
import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { board, choose, click, copy, headline, loaded, open, page, resize, touch } from "./player.js";

const CONTROLS = "label, select, #actions button, #deal, #board";

/** Where each control stands on the screen. */
const places = () => page.$$eval(CONTROLS, (all) => all.map((one) => {
  const { x, y } = one.getBoundingClientRect();
  return [Math.round(x), Math.round(y)];
}));

test("a phone's first screen has the board, every control and any problem, either way up", async () => {
  for (const [width, height] of [[360, 640], [390, 760], [640, 360]]) {
    await resize(width, height);
    await open("?board=bad&goal=worse");
    for (const part of await page.locator(`${CONTROLS}, #problem`).all()) {
      const box = await part.boundingBox();
      assert.ok(box.y + box.height <= height, `${width}: ${await part.textContent()}`);
    }
    assert.ok(await page.getByText("Difficulty").isVisible());
  }
});

test("a second tap on a repair meets no other control, even on a page that has scrolled", async () => {
  await resize(360, 560);
  await copy("0100/1110/0101/0000");
  await click("Solution");
  await page.evaluate("scrollTo(0, 999)");
  const before = await places();
  await page.locator("#repair").dblclick();
  assert.deepEqual([await board(), await places()], ["wbwwbbbwwbwwwwww", before]);
});

test("a second tap on Deal deals again, and each deal is announced", async () => {
  await open("?goal=White");
  await page.locator("#deal").dblclick();
  assert.match(await page.getByRole("status").textContent(), /^New puzzle 2/);
  assert.equal(await headline(), "4 presses from lights out");
});

test("no message moves a control", async () => {
  for (const width of [320, 360, 1000]) {
    await resize(width, 740);
    await open("?board=bad&goal=worse");
    const before = await places();
    for (const act of [
      () => choose("Lights Out"),
      () => choose("Edit"),
      () => touch([5]),
      () => click("Hint"),
      () => touch([0]),
      () => choose("Either"),
      () => click("Deal"),
    ]) {
      await act();
      assert.deepEqual(await places(), before, `${width}: ${act}`);
    }
  }
});

test("it fits a small phone with large text, and passes axe, in light and dark", async () => {
  await resize(320, 640);
  for (const query of [`?goal=${"x".repeat(99)}`, "?goal=white", "?board=0x1", "?board=0x13"]) {
    await open(query);
    await page.addStyleTag({ content: "html { font-size: 130% }" });
    await page.evaluate(axe.source);
    // That leaves a problem, a game, an impossible board and a win.
    if (query.endsWith("0x13")) await touch([0]);
    if (query.endsWith("0x1")) await choose("Edit");
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
    }
  }
});

test("text that the browser enlarges is not cut off", async () => {
  await resize(360, 640);
  await open("?goal=white");
  await page.addStyleTag({ content: "* { font-size: 30px !important }" });
  const widths = await page.$$eval("html, #headline", (all) => all.map((one) => one.scrollWidth - one.clientWidth));
  assert.deepEqual(widths, [0, 0]);
});

test("the controls are off while the module loads, and a failed load says so", async () => {
  const held = new Promise((hold) => page.route("**/*.wasm", hold, { times: 1 }));
  await page.goto(`${process.env.PAGE}?board=0x008c`);
  assert.equal(await page.locator(":is(button, select, input):enabled").count(), 0);
  assert.equal(await page.$eval("#deal", (deal) => getComputedStyle(deal).opacity), "0.5");
  await (await held).continue();
  await loaded();
  assert.equal(await board(), "wwbbwwwbwwwwwwww");
  for (const file of ["flip_game.wasm", "game.js"]) {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.reload();
    await page.getByText("The game did not load").waitFor();
    assert.doesNotMatch(await page.innerText("body"), /Loading|cargo/);
  }
});
