// How the page looks, on phones above all, and how it loads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

import { TOY, board, button, click, loaded, marked, open, page, resize, score, touch, visit } from "./player.js";

const CONTROLS = "#problem-box:not([hidden]), header button, section:not([hidden]) :is(select, .row button, .board, #answer)";

/** Where each control stands on the screen. */
const places = () => page.$$eval(CONTROLS, (all) => all.map((one) => {
  const { x, y, right, bottom } = one.getBoundingClientRect();
  return [x, y, right, bottom].map(Math.round);
}));

/** For each screen, its address and steps through all that it can say. */
const TOURS = {
  "": [
    () => click("Hint"),
    () => click("Solution"),
    () => touch([15, 15, 0, 5, 7, 8]),
    () => click("Next"),
    () => click("Lights Out"),
    () => click("Solution"),
    () => click("All black"),
  ],
  "#toy": [
    () => touch([1]),
    () => touch([2]),
    () => touch([0, 5]),
    () => click("Flip Game"),
    () => click("Clear"),
  ],
};

test("each screen fits a phone either way up, and no control moves", async () => {
  for (const [width, height] of [[360, 640], [640, 360], [568, 320], [1000, 720]]) {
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

test("with large text, no words move the board or a control", async () => {
  for (const size of [115, 130, 150, 200]) {
    await open("");
    await page.addStyleTag({ content: `html { font-size: ${size}% }` });
    const placesOnThePage = () => page.evaluate("scrollTo(0, 0)").then(places);
    const before = await placesOnThePage();
    for (const step of TOURS[""]) {
      await step();
      assert.deepEqual(await placesOnThePage(), before, `${size}%: ${step}`);
    }
  }
});

test("a message covers no control, and a tap on it reaches none", async () => {
  for (const [width, height] of [[360, 640], [568, 320]]) {
    await resize(width, height);
    await open(`?board=${TOY}#toy`);
    await visit("?board=bad#toy");
    const [[, , , bottom], ...controls] = await places();
    assert.ok(controls.every(([, top]) => top >= bottom));
    await page.getByRole("alert").click();
    assert.equal(await board(), TOY);
  }
});

test("the way back is far from Deal", async () => {
  await open("");
  const [back, deal] = [await page.locator("#back").boundingBox(), await page.locator("#deal").boundingBox()];
  assert.ok(deal.y - back.y > 400);
});

test("a slow double tap on Play it does nothing on the other screen", async () => {
  for (const [width, height] of [[360, 640], [360, 590], [640, 360], [1000, 720]]) {
    await resize(width, height);
    await open(`?board=${TOY}#toy`);
    const { x, y, width: across, height: down } = await button("Play it").boundingBox();
    await page.mouse.click(x + across / 2, y + 2);
    await sleep(600);
    for (const offset of [2, down - 2]) await page.mouse.click(x + across / 2, y + offset);
    assert.deepEqual([await board(), await score(), await marked()], [TOY, "0 2", []], `${width} by ${height}`);
  }
});

/** A problem, a win, an impossible copy, a solvable one, and the list of unfinished puzzles. */
async function eachState(look) {
  for (const query of [`?goal=${"x".repeat(99)}`, "?board=0x13&goal=white", "?board=0x1", `?board=${TOY}#toy`]) {
    await open(query);
    if (query.includes("0x13")) await touch([0]);
    await look(query);
  }
  await open("");
  await touch([0]);
  await click("Lights Out");
  await touch([0]);
  await click("Unfinished");
  await look("the list");
}

test("with large text on a small phone, nothing is cut off or overlaps", async () => {
  await eachState(async (query) => {
    for (const [width, size] of [[320, 130], [360, 150], [360, 200]]) {
      await resize(width, 640);
      await page.addStyleTag({ content: `html { font-size: ${size}% }` });
      const label = `${query} at ${size}%`;
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, label);
      const spilling = await page.$$eval("header *, dialog, dialog button, section :is(h2, h3, p, .row *, #answer)", (all) => all
        .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3)
        .filter((one) => one.clientWidth > 1)
        .map((one) => one.textContent));
      assert.deepEqual(spilling, [], label);
      const boxes = await places();
      const overlap = (a, b) => a !== b && a[0] < b[2] - 1 && b[0] < a[2] - 1 && a[1] < b[3] - 1 && b[1] < a[3] - 1;
      assert.ok(!boxes.some((one) => boxes.some((other) => overlap(one, other))), label);
    }
  });
});

test("it passes axe, in light and dark", async () => {
  await eachState(async () => {
    await page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
    }
  });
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
