// The example in the package's README, in a browser. PROJECT is where .ci/web has installed both.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { build, createServer, preview } from "vite";

import { browser } from "./browser.js";

const root = process.env.PROJECT;
const local = { host: "127.0.0.1", port: 0 };
const settings = { root, logLevel: "warn", server: local, preview: local };
const script = '<link rel="icon" href="data:,"><script type="module" src="./game.mjs"></script>';
writeFileSync(`${root}/index.html`, script);
writeFileSync(`${root}/plain.html`, readFileSync(`${root}/import-map.html`) + script);

/** The game must end with this line, and nothing may go wrong before it. */
async function wins(context, server, file = "") {
  context.after(() => server.close());
  const page = await browser.newPage();
  context.after(() => page.close());
  const ending = new Promise((resolve, reject) => {
    page.on("pageerror", reject);
    page.on("console", (line) => /^[bw/]{19}$/.test(line.text()) && resolve(line.text()));
  });
  const [, last] = await Promise.all([page.goto(server.resolvedUrls.local[0] + file), ending]);
  assert.equal(last, "wwww/wwww/wwww/wwww");
}

const limit = { timeout: 120_000 };

test("with no bundler", limit, async (context) => {
  // A preview serves a folder's files as they are.
  await wins(context, await preview({ ...settings, root: `${root}/..`, build: { outDir: root } }), "plain.html");
});

test("under Vite's development server", limit, async (context) => {
  await wins(context, await (await createServer(settings)).listen());
});

test("built by Vite, with one copy of the WebAssembly, and its notice", limit, async (context) => {
  await build({ ...settings, build: { rolldownOptions: { output: { comments: { legal: true } } } } });
  const assets = readdirSync(`${root}/dist/assets`).map((name) => readFileSync(`${root}/dist/assets/${name}`));
  // It starts with these bytes, plain or in base64.
  assert.equal(assets.join().match(/\0asm|AGFzbQ/g).length, 1);
  assert.match(assets.join(), /flip-game: MIT OR Apache-2.0.*The Rust Project/);
  await wins(context, await preview(settings));
});
