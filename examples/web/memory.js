// Keeps the state through a reload, and the address up to date.

const KEY = `flip-game ${location.pathname}`;
let retry = 0;

/** @returns {{address?: string, play?: object, toy?: object}} What this tab held, and at which address. */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const address = () => location.search + location.hash;

/**
 * Browsers limit how often the address may change: some throw, and Chromium drops the call. So the
 * state is stored apart from it, with the address that the tab really has, which then catches up.
 * @param {{play: object, toy: object}} state @param {string} wanted
 */
export function remember(state, wanted) {
  clearTimeout(retry);
  unlessRefused(() => address() === wanted || history.replaceState(null, "", wanted));
  unlessRefused(() => sessionStorage.setItem(KEY, JSON.stringify({ ...state, address: address() })));
  if (address() !== wanted) retry = setTimeout(remember, 1000, state, wanted);
}

/** @param {() => void} call */
function unlessRefused(call) {
  try {
    call();
  } catch (error) {
    console.warn(error);
  }
}
