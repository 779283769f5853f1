// How the page looks, on phones above all, and how it loads.
import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { board, choose, click, headline, loaded, open, page, resize, touch } from "./player.js";

/** Where the page has scrolled to, and where each control that is always there stands on it. */
const places = () => page.$$eval("#table button, select, label", (all) => all.map((one) => {
  const { x, y } = one.getBoundingClientRect();
  return [Math.round(x), Math.round(y + scrollY)];
}));

test("a small phone's first screen has the board, its main actions and any problem", async () => {
  await resize(360, 640);
  await open("?board=bad");
  for (const id of ["board", "hint", "solution", "undo", "restart", "level", "deal", "problem"]) {
    const { y, height } = await page.locator(`#${id}`).boundingBox();
    assert.ok(y >= 0 && y + height <= 640, `${id} ends at ${y + height}`);
  }
});

test("on a phone, a second tap on Deal deals again, and each deal is announced", async () => {
  for (const height of [700, 750, 800]) {
    await resize(360, height);
    await open("?goal=White");
    await page.evaluate("scrollTo(0, 150)");
    const { x, y } = await page.locator("#deal").boundingBox();
    for (const deals of [1, 2]) {
      await page.mouse.click(x + 10, y + 10);
      assert.match(await page.getByRole("status").textContent(), new RegExp(`^New puzzle ${deals}`));
    }
    assert.equal(await headline(), "4 presses from lights out");
  }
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

test("Deal does nothing while the module loads, and a failed load says so", async () => {
  const held = new Promise((hold) => page.route("**/*.wasm", hold, { times: 1 }));
  await page.goto(`${process.env.PAGE}?board=0x008c`);
  await click("Deal");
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
