// How the page looks, on phones above all, and how it loads.
import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { TOY, board, choose, click, loaded, open, page, resize, touch } from "./player.js";

const CONTROLS = "nav button, section:not([hidden]) :is(select, .row button, .back, .board, #answer)";

/** Where each control stands on the screen. */
const places = () => page.$$eval(CONTROLS, (all) => all.map((one) => {
  const { x, y, right, bottom } = one.getBoundingClientRect();
  return [x, y, right, bottom].map(Math.round);
}));

/** For each screen, its address and steps through all that it can say. */
const TOURS = {
  "?board=bad&goal=worse": [
    () => choose("Goal", "Lights Out"),
    () => click("Hint"),
    () => click("Solution"),
    () => touch([0, 5, 7, 8]),
    () => click("Next"),
    () => choose("Goal", "All black"),
  ],
  "#toy": [
    () => touch([1]),
    () => touch([2]),
    () => touch([0, 5]),
    () => choose("Goal", "Either colour"),
    () => click("Clear"),
  ],
};

test("each screen fits a phone either way up, and no control moves", async () => {
  for (const [width, height] of [[360, 640], [640, 360], [1000, 720]]) {
    await resize(width, height);
    for (const [address, steps] of Object.entries(TOURS)) {
      await open(address);
      const before = await places();
      assert.ok(before.every(([, , right, bottom]) => right <= width && bottom <= height), `${width}: ${address}`);
      for (const step of steps) {
        await step();
        assert.deepEqual(await places(), before, `${width}: ${step}`);
        assert.ok(await page.$eval("#answer", (it) => it.scrollHeight <= it.clientHeight), `${width}: ${step}`);
      }
    }
  }
});

test("it fits a small phone with large text, and passes axe, in light and dark", async () => {
  await resize(320, 640);
  for (const query of [`?goal=${"x".repeat(99)}`, "?board=0x13&goal=white", "?board=0x1", `?board=${TOY}#toy`]) {
    await open(query);
    await page.addStyleTag({ content: "html { font-size: 130% }" });
    await page.evaluate(axe.source);
    // That leaves a problem, a win, an impossible copy and a solvable one.
    if (query.includes("0x13")) await touch([0]);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
    }
  }
});

test("the controls are off while the module loads, and a failed load says so", async () => {
  const held = new Promise((hold) => page.route("**/*.wasm", hold, { times: 1 }));
  await page.goto(`${process.env.PAGE}?board=0x008c`);
  assert.equal(await page.locator(":is(button, select):enabled").count(), 0);
  assert.equal(await page.$eval("#deal", (deal) => getComputedStyle(deal).opacity), "0.45");
  await (await held).continue();
  await loaded();
  assert.equal(await board(), "wwbbwwwbwwwwwwww");
  for (const file of ["flip_game.wasm", "play.js"]) {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.reload();
    await page.getByText("The game did not load").waitFor();
    assert.doesNotMatch(await page.innerText("body"), /Loading|cargo/);
  }
});
