// The browser's history, which is the page's only list of what came before.
//
// Browsers limit how often a page may change its address: some throw, and Chromium drops the call.
// A change that is refused waits here with all that follow it, and is tried again.

import { Store } from "./store.js";

const RETRY_MS = 1000;
const WAITING_KEY = "flip-game/1/waiting";

/** @type {{address: string, isNewEntry: boolean}[]} Oldest first. All but the first are new entries. */
let waiting = [];
let timer = 0;

/** The part of the address that the page chooses. */
export function currentAddress() {
  return waiting.at(-1)?.address ?? location.search + location.hash;
}

/** Whether this page added the current entry, so that Back stays on this page. */
export function canGoBack() {
  return waiting.at(-1)?.isNewEntry === true || history.state?.followsThisPage === true;
}

/**
 * Goes one step back. The browser knows nothing of a step that is still waiting, so the page takes that
 * back itself, and calls `arrive`.
 * @param {() => void} arrive
 */
export function goBack(arrive) {
  if (waiting.at(-1)?.isNewEntry) {
    waiting.pop();
    arrive();
  } else {
    history.back();
  }
}

/** @param {string} address */
export function addEntry(address) {
  waiting.push({ address, isNewEntry: true });
  tryToWrite();
}

/** @param {string} address */
export function replaceEntry(address) {
  if (address !== currentAddress()) {
    const isNewEntry = waiting.pop()?.isNewEntry ?? false;
    waiting.push({ address, isNewEntry });
    tryToWrite();
  }
}

/**
 * Calls `listener` whenever the browser itself brings an address: by Back or Forward, by a new
 * `#fragment`, or by waking the page from its back-forward cache.
 * @param {() => void} listener
 */
export function onArrival(listener) {
  function arrive() {
    waiting = [];
    listener();
  }
  addEventListener("popstate", arrive);
  addEventListener("pageshow", (event) => {
    if (event.persisted) arrive();
  });
}

/**
 * A reload opens the address that the browser has, which lacks a change that is still waiting. So the
 * tab keeps that change while it reloads. Call this once, before the address is first read.
 */
export function keepWaitingThroughReloads() {
  const tab = new Store(() => sessionStorage);
  const address = tab.get(WAITING_KEY);
  tab.remove(WAITING_KEY);
  if (address !== "" && wayOfLoading() === "reload") addEntry(address);
  addEventListener("pagehide", () => tab.set(WAITING_KEY, waiting.at(-1)?.address ?? ""));
}

/** It is "navigate" for a link or a typed address, and otherwise such as "reload" or "back_forward". */
export function wayOfLoading() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type;
}

function tryToWrite() {
  clearTimeout(timer);
  while (waiting.length > 0 && write(waiting[0])) waiting.shift();
  if (waiting.length > 0) timer = setTimeout(tryToWrite, RETRY_MS);
}

/**
 * @param {{address: string, isNewEntry: boolean}} change
 * @returns {boolean} Whether the browser took it.
 */
function write({ address, isNewEntry }) {
  try {
    if (isNewEntry) history.pushState({ followsThisPage: true }, "", address);
    else history.replaceState(history.state, "", address);
  } catch (error) {
    console.warn(error);
  }
  return location.search + location.hash === address;
}
