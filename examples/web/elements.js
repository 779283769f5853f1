// Finds and fills the page's elements, by their ids.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Record<string, string | number>} texts */
export function write(texts) {
  for (const [id, text] of Object.entries(texts)) element(id).textContent = String(text);
}

/**
 * A button that is truly disabled would drop the keyboard's focus. So it is only marked as such.
 * @param {Record<string, boolean>} buttons
 */
export function enable(buttons) {
  for (const [id, isUseful] of Object.entries(buttons)) element(id).setAttribute("aria-disabled", String(!isUseful));
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onTap(id, action) {
  element(id).addEventListener("click", () => {
    if (element(id).getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Keeps room for the longest of `texts`, at any size of text, so that a change of words moves nothing.
 * The style sheet lays unseen copies of them over the element.
 * @param {string} id
 * @param {string[]} texts
 */
export function keepRoomFor(id, texts) {
  for (const text of texts) {
    const copy = document.createElement(element(id).tagName);
    copy.className = "room";
    copy.textContent = text;
    element(id).after(copy);
  }
}
