// The browser's history, which is the page's only list of what came before.
//
// Browsers limit how often a page may change its address: some throw, and Chromium drops the call.
// A change that is refused waits here, and is tried again.

import { Store } from "./store.js";

const RETRY_MS = 1000;
const WAITING_KEY = "flip-game/1/waiting";

/** @type {{address: string, isNewEntry: boolean} | undefined} */
let waiting;
let timer = 0;

/** The part of the address that the page chooses. */
export function currentAddress() {
  return waiting?.address ?? location.search + location.hash;
}

/** Whether this page added the current entry, so that Back stays on this page. */
export function canGoBack() {
  return history.state?.followsThisPage === true;
}

/** @param {string} address */
export function addEntry(address) {
  waiting = { address, isNewEntry: true };
  tryToWrite();
}

/** @param {string} address */
export function replaceEntry(address) {
  if (address !== currentAddress()) {
    waiting = { address, isNewEntry: waiting?.isNewEntry ?? false };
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
    waiting = undefined;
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
  if (address !== "" && wasReloaded()) addEntry(address);
  addEventListener("pagehide", () => tab.set(WAITING_KEY, waiting?.address ?? ""));
}

function wasReloaded() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "reload";
}

function tryToWrite() {
  clearTimeout(timer);
  if (waiting === undefined) return;
  const { address, isNewEntry } = waiting;
  try {
    if (isNewEntry) history.pushState({ followsThisPage: true }, "", address);
    else history.replaceState(history.state, "", address);
  } catch (error) {
    console.warn(error);
  }
  if (location.search + location.hash === address) waiting = undefined;
  else timer = setTimeout(tryToWrite, RETRY_MS);
}
