// A headless browser for the tests of one file: Chromium, or Firefox if BROWSER says so.
import { execSync } from "node:child_process";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

const find = (name) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

const FIREFOX = {
  // This makes Playwright speak the standard protocol. After 1.64 it asks more than Firefox 153 knows.
  channel: "moz-firefox",
  // Playwright loses track of a page that comes back from memory.
  firefoxUserPrefs: { "browser.sessionhistory.max_total_viewers": 0 },
};

// Playwright turns off two things that a user's browser has. One drops history calls past 200 in 10
// seconds. The other is the back-forward cache, which the tests try both with and without.
export const hasPageCache = process.env.PAGE_CACHE === "on";
const CHROMIUM = {
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection", ...hasPageCache ? ["--disable-back-forward-cache"] : []],
};

export const browser = process.env.BROWSER === "firefox"
  ? await firefox.launch({ ...FIREFOX, executablePath: find("firefox-esr") })
  : await chromium.launch({ ...CHROMIUM, executablePath: find("chromium") });
after(() => browser.close());
