// Flip Game on flip_game.wasm, whose functions src/flip_game.h documents.
// A board is 16 bits: bit 4 * row + col is 1 for a black piece.

/** @typedef {Record<string, (...numbers: number[]) => number>} Library */

/** In the order of their numbers in the library. */
const GOALS = ["either", "white", "black"];
const CELLS = [...Array(16).keys()];
const SAMPLE = 0x19b9;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const settings = /** @type {HTMLFormElement} */ (element("settings"));
const level = /** @type {HTMLSelectElement} */ (element("level"));
const pieces = CELLS.map(() => element("board").appendChild(document.createElement("button")));

const library = await load();
let board = SAMPLE;
/** What Restart goes back to: the board as it was dealt or last edited. */
let start = board;
/** @type {{board: number, start: number}[]} */
let past = [];
/** @type {"nothing" | "hint" | "solution"} */
let shown = "nothing";

/** @returns {Promise<Library>} */
async function load() {
  try {
    const response = await fetch(new URL("flip_game.wasm", import.meta.url));
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    return /** @type {Library} */ (instance.exports);
  } catch (error) {
    element("problem").textContent = "flip_game.wasm did not load. `cargo web` builds and serves it.";
    throw error;
  }
}

const goal = () => GOALS.indexOf(settings.goal.value);
const isEditing = () => settings.mode.value === "edit";
const isSet = (/** @type {number} */ bits, /** @type {number} */ cell) => (bits >> cell & 1) === 1;
const place = (/** @type {number} */ cell) => `row ${(cell >> 2) + 1} column ${cell % 4 + 1}`;
const presses = (/** @type {number} */ count) => count === 1 ? "1 press" : `${count} presses`;

/**
 * Four rows of b and w, or of 1 and 0, or bits such as 0x19b9.
 * @param {string} text
 * @returns {number | undefined}
 */
function parseBoard(text) {
  if (/^0x[\da-f]{1,4}$/i.test(text)) return Number(text);
  if (!/^([bw]{4}[/ ]?){4}$|^([01]{4}[/ ]?){4}$/i.test(text)) return undefined;
  const symbols = [...text.replace(/[/ ]/g, "")];
  return symbols.reduce((bits, symbol, cell) => bits | Number("bB1".includes(symbol)) << cell, 0);
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  const boardText = query.get("board");
  const goalText = query.get("goal") ?? "either";
  const found = boardText === null ? SAMPLE : parseBoard(boardText.trim());
  const problems = [];
  if (found === undefined) {
    problems.push(`The board in this link, “${boardText}”, is not four rows of four b or w. Here is a sample.`);
  }
  if (GOALS.includes(goalText)) settings.goal.value = goalText;
  else problems.push(`The goal in this link, “${goalText}”, is not either, white or black.`);
  element("problem").textContent = problems.join(" ");
  board = found ?? SAMPLE;
  start = board;
}

function writeAddress() {
  const symbols = CELLS.map((cell) => (cell > 0 && cell % 4 === 0 ? "/" : "") + (isSet(board, cell) ? "b" : "w"));
  history.replaceState(null, "", `?board=${symbols.join("")}&goal=${settings.goal.value}`);
}

function offerLevels() {
  const wanted = Number(level.value) || 4;
  level.replaceChildren();
  for (let count = 1; library.flip_game_puzzle_count(goal(), count) > 0; count++) {
    level.add(new Option(presses(count), String(count)));
  }
  level.value = String(Math.min(wanted, level.length));
}

function draw() {
  const best = library.flip_game_solve(board, goal());
  const toPress = best < 0 ? [] : CELLS.filter((cell) => isSet(best, cell));
  const marked = toPress.slice(0, { nothing: 0, hint: 1, solution: 16 }[shown]);
  const colour = library.flip_game_apply(board, best) === 0 ? "white" : "black";

  let count = `${presses(toPress.length)} left`;
  let note = `The shortest way ends all ${colour}.`;
  if (best < 0) {
    count = "Impossible";
    note = "No presses make it one colour.";
  } else if (best === 0) {
    count = "Solved!";
    note = `The board is all ${colour}.`;
  } else if (marked.length > 0) {
    note = marked.length > 1 ? "Press the marks, in any order." : "Press the marked piece.";
  }
  element("count").textContent = count;
  element("note").textContent = note;
  element("places").textContent = marked.map(place).join(", ");

  element("board").classList.toggle("editing", isEditing());
  pieces.forEach((piece, cell) => {
    piece.className = isSet(board, cell) ? "black" : "white";
    piece.textContent = marked.includes(cell) ? "✕" : "";
    piece.setAttribute("aria-label", `${place(cell)}, ${piece.className}${marked.includes(cell) ? ", press this" : ""}`);
  });
  // A button that is truly disabled would drop the keyboard's focus.
  const isIdle = { hint: best <= 0, solution: best <= 0, undo: past.length === 0, restart: board === start };
  for (const [id, idle] of Object.entries(isIdle)) element(id).setAttribute("aria-disabled", String(idle));
}

function update() {
  element("problem").textContent = "";
  draw();
  writeAddress();
}

/** @param {number} next */
function moveTo(next) {
  past.push({ board, start });
  board = next;
  if (shown === "hint") shown = "nothing";
}

/** @param {string} id @param {() => void} action */
function onClick(id, action) {
  element(id).addEventListener("click", () => {
    if (element(id).getAttribute("aria-disabled") === "true") return;
    action();
    update();
  });
}

onClick("hint", () => shown = "hint");
onClick("solution", () => shown = shown === "solution" ? "nothing" : "solution");
onClick("restart", () => moveTo(start));
onClick("undo", () => {
  const before = past.pop();
  board = before?.board ?? board;
  start = before?.start ?? start;
});
settings.addEventListener("submit", (event) => {
  event.preventDefault();
  const count = Number(level.value);
  const index = Math.floor(Math.random() * library.flip_game_puzzle_count(goal(), count));
  board = library.flip_game_puzzle(goal(), count, index);
  start = board;
  past = [];
  shown = "nothing";
  settings.mode.value = "play";
  update();
});
settings.addEventListener("change", (event) => {
  if (event.target === level) return;
  offerLevels();
  update();
});

pieces.forEach((piece, cell) => {
  // The board is one stop for the Tab key.
  piece.tabIndex = cell === 0 ? 0 : -1;
  piece.addEventListener("focus", () => pieces.forEach((other) => other.tabIndex = other === piece ? 0 : -1));
  piece.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (Math.abs(step) === 4 || (cell + step) >> 2 === cell >> 2) pieces[cell + step]?.focus();
  });
  piece.addEventListener("click", () => {
    moveTo(isEditing() ? board ^ 1 << cell : library.flip_game_press(board, cell >> 2, cell % 4));
    if (isEditing()) start = board;
    update();
  });
});

readAddress();
offerLevels();
draw();
