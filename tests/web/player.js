// Opens examples/web, and acts and looks as a player does. PAGE is the address that `cargo web` prints.
import assert from "node:assert/strict";
import { beforeEach } from "node:test";

import { browser } from "./browser.js";

export const SAMPLE = "bwwbbbwbbwwbbwww";
export const WAY = [0, 5, 7, 8];
export const TOY = "0100/1110/0101/0011";

// A new tab costs far more than a visit, so the tests share one. A blank page clears its state.
export const page = await browser.newPage();
page.on("pageerror", assert.ifError);
beforeEach(() => resize(1000, 720));

export const resize = (width, height) => page.setViewportSize({ width, height });
export const loaded = () => page.locator("#board button[class]").first().waitFor();

export async function open(query) {
  await page.goto("about:blank");
  await visit(query);
}

export async function visit(query) {
  await page.goto(process.env.PAGE + query);
  await loaded();
}

export async function reload() {
  await page.reload();
  await loaded();
}

export const headline = () => page.textContent("#headline");
export const note = () => page.innerText("#note");
export const score = async () => (await page.locator("dd").allTextContents()).join(" ");
export const piece = (cell) => page.locator("#board button").nth(cell);
export const marked = () => page.$$eval("#board button", (all) => all.flatMap((one, cell) => one.textContent ? [cell] : []));
export const click = (name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (name) => page.getByRole("radio", { name }).check();
export const isEditing = () => page.getByRole("radio", { name: "Edit" }).isChecked();
export const board = () => page.$$eval("#board button", (all) => all.map((one) => /black|on/.test(one.className) ? "b" : "w").join(""));

/** Types in a Lights Out toy, as far as the text goes. */
export async function copy(toy) {
  await open("");
  await choose("Lights Out");
  await choose("Edit");
  await click("Clear");
  await touch([...toy.replaceAll("/", "").matchAll(/1/g)].map(({ index }) => index));
}

export async function touch(cells) {
  for (const cell of cells) await piece(cell).click();
}
