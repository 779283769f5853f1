// The server behind `cargo web`. PAGE is the address that it prints.
import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, get } from "node:http";
import { test } from "node:test";

const { hostname, port } = new URL(process.env.PAGE);

/** `fetch` would tidy the path before it sent it. */
async function ask(path, host = hostname) {
  const [response] = await once(get({ host, port, path, agent: false }), "response");
  return response.resume();
}

test("it listens only on the address that it prints, which is loopback", async () => {
  assert.equal(hostname, "127.0.0.1");
  // A server on every address would also answer on this other loopback one.
  await assert.rejects(ask("/", "127.0.0.2"), { code: "ECONNREFUSED" });
});

test("each file has its type, and is never stale", async () => {
  for (const [path, type] of Object.entries({
    "/?board=bwwb/bbwb/bwwb/bwww": "text/html",
    "/style.css": "text/css",
    "/page.js": "text/javascript",
    "/flip_game.wasm": "application/wasm",
  })) {
    const { statusCode, headers } = await ask(path);
    assert.deepEqual([statusCode, headers["content-type"], headers["cache-control"]], [200, type, "no-cache"]);
  }
});

test("it answers every one of many connections that open at once", { timeout: 60_000 }, async () => {
  const agent = new Agent({ keepAlive: true });
  const answers = await Promise.all(Array.from({ length: 64 }, () => once(get(process.env.PAGE, { agent }, (it) => it.resume()), "response")));
  agent.destroy();
  assert.ok(answers.every(([response]) => response.statusCode === 200));
});

test("it serves nothing outside its folder", async () => {
  const absolute = new URL("../../Cargo.toml", import.meta.url).pathname;
  for (const path of ["/../play.rs", "/%2e%2e/play.rs", "/..%2fplay.rs", "/..", absolute, `/${absolute}`, "/missing"]) {
    assert.equal((await ask(path)).statusCode, 404, path);
  }
});
