// One game in WebKit, the engine of Safari. Playwright cannot drive Debian's build, so this speaks plain
// WebDriver. It needs a display, as `xvfb-run` gives, and PAGE, the address that `cargo web` prints.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries `attempt` until it no longer throws. */
async function eventually(attempt) {
  for (let tries = 0; tries < 600; tries += 1) {
    try {
      return await attempt();
    } catch {
      await sleep(50);
    }
  }
  return attempt();
}

const port = await freePort();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
after(() => driver.kill());

async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}

test("a game outlasts Deal, Back and a reload, and is then won", { timeout: 180_000 }, async (context) => {
  await eventually(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const ask = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  context.after(() => send("DELETE", `/session/${sessionId}`));

  async function click(selector) {
    const [id] = Object.values(await ask("/element", { using: "css selector", value: selector }));
    await ask(`/element/${id}/click`);
  }
  const touch = (cell) => click(`#board button:nth-child(${cell + 1})`);
  const shows = (id, text) => eventually(async () => {
    assert.equal(await ask("/execute/sync", { script: `return document.getElementById("${id}").textContent`, args: [] }), text);
  });

  await ask("/url", { url: `${process.env.PAGE}?board=0x19b9` });
  await shows("made", "0");
  await touch(0);
  await touch(5);
  await shows("made", "2");
  await click("#deal");
  await shows("made", "0");
  await click("#back");
  await shows("made", "2");
  await ask("/refresh");
  await shows("made", "2");

  await ask("/forward");
  await shows("made", "0");
  await click("#show-unfinished");
  await shows("puzzles", "Flip Game Par 4, 2 presses made");
  await click("#puzzles button");
  await shows("made", "2");
  // The board is now where the row was, and a tap there so soon would be the second half of a double one.
  await sleep(1500);
  await touch(7);
  await touch(8);
  await shows("headline", "Perfect!");
});
