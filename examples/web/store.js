// `localStorage` or `sessionStorage`, made safe to rely on. A browser may block it, and it may be full.
// What cannot be written is then kept in memory, so the game goes on for as long as the page is open.

export class Store {
  #open;
  /** @type {Map<string, string>} */
  #unsaved = new Map();

  /** @param {() => Storage} open Even to name a blocked store throws, so this is a function. */
  constructor(open) {
    this.#open = open;
  }

  /**
   * The text under `key`, or "" if there is none.
   * @param {string} key
   */
  get(key) {
    return this.#unsaved.get(key) ?? this.#attempt((storage) => storage.getItem(key)) ?? "";
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    this.#unsaved.set(key, text);
    this.#attempt((storage) => {
      storage.setItem(key, text);
      this.#unsaved.delete(key);
    });
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#attempt((storage) => storage.removeItem(key));
  }

  /**
   * The keys that start with `prefix`.
   * @param {string} prefix
   */
  keys(prefix) {
    const saved = this.#attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const all = new Set([...saved ?? [], ...this.#unsaved.keys()]);
    return [...all].flatMap((key) => key?.startsWith(prefix) ? [key] : []);
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}
