// Opens examples/web, and acts and looks as a player does. PAGE is the address that `cargo web` prints.
import assert from "node:assert/strict";
import { beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { browser } from "./browser.js";

export const SAMPLE = "bwwbbbwbbwwbbwww";
export const WAY = [0, 5, 7, 8];
export const TOY = "wbwwbbbwwbwbwwbb";

// A new tab costs far more than a visit, so the tests share one. Each click would wait for an animation.
export const context = await browser.newContext(process.env.BROWSER ? {} : { reducedMotion: "reduce" });
export const page = await context.newPage();
page.on("pageerror", assert.ifError);
beforeEach(() => resize(360, 640));

export const resize = (width, height) => page.setViewportSize({ width, height });
export const loaded = (tab = page) => tab.locator("#game:not([disabled])").waitFor();

/** As on a first visit. */
export async function open(query) {
  await page.goto(`${process.env.PAGE}style.css`);
  await page.evaluate("localStorage.clear(), sessionStorage.clear()");
  await visit(query);
}

export async function visit(query) {
  await page.goto(process.env.PAGE + query);
  await loaded();
}

export async function newTab(query) {
  const tab = await context.newPage();
  tab.on("pageerror", assert.ifError);
  await tab.goto(process.env.PAGE + query);
  await loaded(tab);
  return tab;
}

export async function reload() {
  await page.reload();
  await loaded();
}

/** The browser's own Back or Forward. Playwright's would wait for a load, which a cached page never has. */
export async function travel(steps, tab = page) {
  const entry = () => tab.evaluate("navigation.currentEntry.index").catch(() => undefined);
  const wanted = await entry() + steps;
  await tab.evaluate(`setTimeout(() => history.go(${steps})), 0`);
  await until(async () => await entry() === wanted);
  await loaded(tab);
}

export async function until(isReady) {
  for (let tries = 0; !await isReady(); tries += 1) {
    assert.ok(tries < 2000, `${isReady} never held`);
    await sleep(10);
  }
}

const pieces = page.locator("section:not([hidden]) .board button");
const filled = (all) => all.flatMap((one, cell) => one.textContent ? [cell] : []);

export const button = (name) => page.getByRole("button", { name, exact: true });
/** It uses the keyboard, so that no quick step of a test is taken for the second half of a double tap. */
export const click = (name) => button(name).press("Enter");
export const choosePar = (par) => page.getByRole("combobox", { name: "Difficulty" }).selectOption({ label: `Par ${par}` });
export const piece = (cell) => pieces.nth(cell);
export const board = () => pieces.evaluateAll((all) => all.map((one) => /black|on/.test(one.className) ? "b" : "w").join(""));
export const marked = () => pieces.evaluateAll((all) => all.flatMap((one, cell) => one.matches(".marked") ? [cell] : []));
export const way = () => page.locator("#way:not([hidden]) span").evaluateAll(filled);
export const headline = () => page.textContent("#headline");
export const verdict = () => page.textContent("#verdict");
export const spoken = () => page.getByRole("status").textContent();
export const score = async () => (await page.locator("#score b").allTextContents()).join(" ");

/** Types in a Lights Out toy, as far as the text goes. */
export async function copy(toy) {
  await open("");
  await click("Solve my toy");
  await touch([...toy.matchAll(/b/g)].map(({ index }) => index));
}

export async function touch(cells) {
  for (const cell of cells) await piece(cell).click();
}
