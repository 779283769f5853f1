// What outlasts a reload where the browser will not change the address.
import assert from "node:assert/strict";
import { test } from "node:test";

import { TOY, board, click, copy, loaded, open, page, reload, score, touch, visit } from "./player.js";

test("a reload loses nothing after Chromium has begun to drop history calls", async () => {
  await open("");
  await touch([0]);
  await click("Solve my toy");
  const address = await page.$$eval("#copy button", (lights) => {
    for (const cell of [...Array(500).fill(0), 1, 4]) lights[cell].click();
    return location.search;
  });
  assert.doesNotMatch(address, /board=wbww\/bwww/, "no call was dropped");
  await reload();
  assert.equal(await board(), `wbwwb${"w".repeat(11)}`);
  await click("Play");
  assert.equal(await score(), "1 4");
});

test("where the browser throws instead, the game goes on and the address catches up", async () => {
  await open("#toy");
  await page.evaluate(() => {
    history.replaceState = Storage.prototype.setItem = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await touch([0, 1]);
  assert.equal(await board(), `bb${"w".repeat(14)}`);
  await page.evaluate("delete history.replaceState");
  await page.waitForFunction(() => location.search.startsWith("?board=bbww"));
});

test("a link in the same tab loses neither the game nor the copy", async () => {
  await copy(TOY);
  await click("Play");
  await touch([0]);
  await visit("?board=0x008c&goal=black");
  await click("Go back to your last game");
  assert.equal(await score(), "1 4");
  await page.goBack();
  await loaded();
  await click("Solve my toy");
  assert.equal(await board(), TOY);
});
