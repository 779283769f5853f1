// A headless browser for the tests of one file: Chromium, or Firefox if BROWSER says so.
import { execSync } from "node:child_process";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

const find = (name) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

// The channel makes Playwright speak the standard protocol, which a stock Firefox knows.
export const browser = process.env.BROWSER === "firefox"
  ? await firefox.launch({ channel: "moz-firefox", executablePath: find("firefox-esr") })
  : await chromium.launch({ executablePath: find("chromium") });
after(() => browser.close());
