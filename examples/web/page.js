// Draws the game, and passes on what the player does.

import { readAddress, writeAddress } from "./address.js";
import { load } from "./flip_game.js";
import { CELLS, Game } from "./game.js";
import { RULES, announce, describe, place, presses } from "./words.js";

/** @import { Goal } from "./flip_game.js" */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const level = /** @type {HTMLSelectElement} */ (element("level"));
const radios = document.querySelectorAll("input");
const pieces = CELLS.map(() => element("board").appendChild(document.createElement("button")));

const library = await load();
const address = readAddress(library, location.search);
const game = new Game(library, address.start, address.goal);
// The address names only the puzzle. The rest outlasts a reload in the tab's history.
if (history.state?.start === address.start) game.restore(history.state);
let deals = 0;

function drawLevels() {
  level.replaceChildren(...game.levels.map((moves) => new Option(presses(moves), String(moves))));
  level.value = String(Math.min(game.level, level.length));
}

/** @param {string} news Said first to a screen reader, which is silent unless the text changes. */
function draw(news = "") {
  const { phase, way, goal, attempt: { board, made, isHelped } } = game;
  const { headline, note, offer } = describe(game);
  const score = { made, par: game.par ?? "–", helped: isHelped ? "used" : "none" };
  const texts = { rules: RULES[goal], headline, note, spoken: announce(game, news), ...score };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = String(text);
  element("offer").textContent = offer?.label ?? "";
  element("offer").hidden = !offer;
  element("clear").hidden = !game.isEditing;

  element("table").className = `${phase} ${goal === "white" ? "lights" : "pieces"}`;
  element("table").classList.toggle("impossible", way === null);
  const [sign, advice] = way === null ? ["?", ", change this"] : ["✕", ", press this"];
  CELLS.forEach((cell, index) => {
    const isMarked = game.isMarked(cell);
    const look = (goal === "white" ? ["off", "on"] : ["white", "black"])[board >> index & 1];
    pieces[index].className = look;
    pieces[index].textContent = isMarked ? sign : "";
    pieces[index].setAttribute("aria-label", `${place(cell)}, ${look}${isMarked ? advice : ""}`);
  });

  // A button that is truly disabled would drop the keyboard's focus.
  const canHelp = phase === "playing" || phase === "editing";
  const isUseful = { hint: canHelp, solution: canHelp, undo: game.canUndo, restart: made > 0 };
  for (const [id, useful] of Object.entries(isUseful)) element(id).setAttribute("aria-disabled", String(!useful));
  element("solution").setAttribute("aria-pressed", String(game.shown === "solution"));
  for (const radio of radios) radio.checked = [goal, game.isEditing ? "edit" : "play"].includes(radio.value);
}

/** @param {HTMLElement} control @param {string} event @param {() => string | void} action It may give news. */
function on(control, event, action) {
  control.addEventListener(event, () => {
    if (control.getAttribute("aria-disabled") === "true") return;
    element("problem").textContent = "";
    draw(action() ?? "");
    history.replaceState(game.save(), "", writeAddress(game.attempt.start, game.goal));
  });
}

function deal() {
  game.deal();
  return `New puzzle ${++deals}.`;
}

on(element("hint"), "click", () => game.ask("hint"));
on(element("solution"), "click", () => game.ask("solution"));
on(element("undo"), "click", () => game.undo());
on(element("restart"), "click", () => game.restart());
on(element("deal"), "click", deal);
on(element("clear"), "click", () => game.clear());
on(element("offer"), "click", () => {
  const action = describe(game).offer?.action;
  // This button may be about to go.
  pieces[0].focus({ preventScroll: true });
  return action === "deal" ? deal() : game.mend();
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

element("problem").textContent = address.problem;
drawLevels();
draw();
