// Draws the game, and passes on what the player does.

import { readAddress, writeAddress } from "./address.js";
import { load } from "./flip_game.js";
import { CELLS, Game } from "./game.js";
import { announce, describe, place, presses } from "./words.js";

/** @import { Goal } from "./flip_game.js" */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const level = /** @type {HTMLSelectElement} */ (element("level"));
const radios = document.querySelectorAll("input");
const pieces = CELLS.map(() => element("board").appendChild(document.createElement("button")));

const library = await load();
/** @type {Game} */
let game;
let deals = 0;
let retry = 0;

/** The address names only the puzzle. The rest outlasts a reload in the tab's history. */
function open() {
  clearTimeout(retry);
  const { start, goal, problem } = readAddress(library, location.search);
  game = new Game(library, start, goal);
  if (history.state?.attempt?.start === start) game.restore(history.state);
  element("problem").textContent = problem;
  drawLevels();
  draw();
}

/** @param {"replaceState" | "pushState"} method */
function store(method = "replaceState") {
  clearTimeout(retry);
  try {
    history[method](game.save(), "", writeAddress(game.attempt.start, game.goal));
  } catch {
    // Some browsers limit how often a page may do this.
    retry = setTimeout(store, 1000);
  }
}

function drawLevels() {
  level.replaceChildren(...game.levels.map((moves) => new Option(presses(moves), String(moves))));
  level.value = String(Math.min(game.level, level.length));
}

/** @param {string} news Said first to a screen reader, which is silent unless the text changes. */
function draw(news = "") {
  const { phase, goal, isEditing, attempt: { board, made } } = game;
  const { headline, note, repair = "" } = describe(game);
  const restart = isEditing ? "Clear" : "Restart";
  const deal = phase === "won" || phase === "solved" ? "Next puzzle" : "Deal";
  const texts = { headline, made, par: game.par ?? "–", restart, deal, note, repair, spoken: announce(game, news) };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = String(text);
  // These never shrink, or a control could slide under a second tap.
  for (const part of [element("headline"), element("panel")]) part.style.minHeight = getComputedStyle(part).height;

  element("table").className = `${phase} ${goal === "white" ? "lights" : "pieces"}`;
  element("table").classList.toggle("editing", isEditing);
  const [sign, advice] = phase === "impossible" ? ["?", ", change this"] : ["✕", ", press this"];
  CELLS.forEach((cell, index) => {
    const isMarked = game.isMarked(cell);
    const look = (goal === "white" ? ["off", "on"] : ["white", "black"])[board >> index & 1];
    pieces[index].className = look;
    pieces[index].textContent = isMarked ? sign : "";
    pieces[index].setAttribute("aria-label", `${place(cell)}, ${look}${isMarked ? advice : ""}`);
  });

  // A button that is truly disabled would drop the keyboard's focus.
  const canHelp = phase === "playing" || isEditing;
  const isUseful = { hint: canHelp, solution: canHelp, undo: game.canUndo, restart: isEditing || made > 0 };
  for (const [id, useful] of Object.entries(isUseful)) element(id).setAttribute("aria-disabled", String(!useful));
  element("solution").setAttribute("aria-pressed", String(game.shown === "solution"));
  for (const radio of radios) radio.checked = [goal, isEditing ? "edit" : "play"].includes(radio.value);
}

/** @param {HTMLElement} control @param {string} event @param {() => string | void} action It may give news. */
function on(control, event, action) {
  control.addEventListener(event, () => {
    if (control.getAttribute("aria-disabled") === "true") return;
    element("problem").textContent = "";
    draw(action() ?? "");
    store();
  });
}

on(element("hint"), "click", () => game.ask("hint"));
on(element("solution"), "click", () => game.ask("solution"));
on(element("undo"), "click", () => game.undo());
on(element("restart"), "click", () => game.isEditing ? game.clear() : game.restart());
on(element("deal"), "click", () => {
  // Undo stops at a deal, so the browser's Back is the way to a board that the player has made.
  if (game.isEdited) store("pushState");
  game.deal();
  return `New puzzle ${++deals}.`;
});
on(element("repair"), "click", () => {
  // This button is about to go.
  pieces[0].focus({ preventScroll: true });
  game.mend(game.marks);
});
on(level, "change", () => {
  game.level = Number(level.value);
});
for (const radio of radios) {
  on(radio, "change", () => {
    if (radio.name === "mode") return game.edit(radio.value === "edit");
    game.aim(/** @type {Goal} */ (radio.value));
    drawLevels();
  });
}

pieces.forEach((piece, index) => {
  on(piece, "click", () => game.touch(CELLS[index]));
  // The board is one stop for the Tab key.
  piece.tabIndex = index === 0 ? 0 : -1;
  piece.addEventListener("focus", () => pieces.forEach((other) => other.tabIndex = other === piece ? 0 : -1));
  piece.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (Math.abs(step) === 4 || (index + step) >> 2 === index >> 2) pieces[index + step]?.focus();
  });
});

addEventListener("popstate", open);
open();
element("game").removeAttribute("disabled");
