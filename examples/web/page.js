// Draws the two screens, and passes on what the player does.

import { readAddress } from "./address.js";
import { drawBoard, makeBoard } from "./board.js";
import { CELLS, bit, cellsOf, place, presses } from "./cells.js";
import { load } from "./flip_game.js";
import { address, recall, remember } from "./memory.js";
import { Play, SAMPLE } from "./play.js";
import { Toy } from "./toy.js";

/** @import { Goal } from "./flip_game.js" */

const DOUBLE_TAP_MS = 500;
const NO_TAP = { id: "", time: 0 };

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const select = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (element(id));

const flip = await load();
const saved = recall();
const play = Object.assign(new Play(flip), saved.play);
const toy = Object.assign(new Toy(flip), saved.toy);
let isOnToy = location.hash === "#toy";
let lastTap = NO_TAP;

/** A board that cannot be played, since it is impossible or solved, opens as a toy. */
function openLink() {
  const link = readAddress(flip, location.search);
  element("problem").textContent = link.problem;
  if (saved.address === address() || link.board === undefined && !link.goal) return;
  const { board = isOnToy ? 0 : SAMPLE, goal = isOnToy ? "white" : "either" } = link;
  isOnToy ||= flip.minMoves(board, goal) === null || flip.hasReached(board, goal);
  if (isOnToy) {
    toy.replace(board);
    toy.goal = goal;
  } else {
    play.begin(board, goal);
    if (!saved.play) play.earlier = [];
  }
}

/** @returns {string} What a screen reader should say. */
function drawPlay() {
  const { attempt: { goal, made }, board, par, isWon, marks, words: { headline, note } } = play;
  drawBoard(element("board"), board, goal, { cells: marks, sign: "✕", meaning: "press this" });
  write({ headline, note, made: made.length, par, deal: isWon ? "Next" : "Deal" });
  enable({ undo: made.length > 0, restart: made.length > 0, hint: !isWon, solution: !isWon });
  enable({ "take-back": made.length === 0 && play.earlier.length > 0 });
  element("play-screen").classList.toggle("won", isWon);
  select("goal").value = goal;
  element("hardest").toggleAttribute("disabled", flip.puzzles(goal, 7).length === 0);
  select("level").value = String(par);

  if (isWon) return `${headline} ${note}`;
  if (marks.length > 0) return `Press ${marks.map(place).join(", ")}.`;
  const look = goal === "white" ? "on" : "black";
  if (made.length > 0) return `${presses(made.length)} made, ${cellsOf(board).length} ${look}.`;
  return `${headline}, par ${par}. These are ${look}: ${cellsOf(board).map(place).join(", ")}.`;
}

/** @returns {string} What a screen reader should say. */
function drawToy() {
  const { copy, goal, way, suspects, words: { task, headline, note } } = toy;
  drawBoard(element("copy"), copy, goal, { cells: suspects, sign: "?", meaning: "may be wrong" });
  write({ task, verdict: headline, advice: note });
  enable({ clear: copy !== 0, "play-copy": Boolean(way?.length), "bring-back": toy.earlier !== 0 });
  select("toy-goal").value = goal;

  const places = (way ?? suspects).map(place).join(", ");
  element("way").hidden = !way?.length;
  element("way").setAttribute("aria-label", `Press ${places}`);
  element("way").replaceChildren(...CELLS.map((cell) => {
    const textContent = way?.some((press) => bit(press) === bit(cell)) ? "✕" : "";
    return Object.assign(document.createElement("span"), { textContent });
  }));
  return `${cellsOf(copy).length} copied. ${headline}. ${places && `${way ? "Press" : "Check"} ${places}.`}`;
}

function draw() {
  element("play-screen").hidden = isOnToy;
  element("toy-screen").hidden = !isOnToy;
  element("to-play").setAttribute("aria-current", String(!isOnToy));
  element("to-toy").setAttribute("aria-current", String(isOnToy));
  write({ spoken: isOnToy ? drawToy() : drawPlay() });
  const { start, goal } = isOnToy ? { start: toy.copy, goal: toy.goal } : play.attempt;
  remember({ play, toy }, `?board=${flip.toText(start)}&goal=${goal}${isOnToy ? "#toy" : ""}`);
}

/** @param {Record<string, string | number>} texts */
function write(texts) {
  for (const [id, text] of Object.entries(texts)) element(id).textContent = String(text);
}

/** A button that is truly disabled would drop the keyboard's focus. @param {Record<string, boolean>} buttons */
function enable(buttons) {
  for (const [id, isUseful] of Object.entries(buttons)) element(id).setAttribute("aria-disabled", String(!isUseful));
}

/** @param {() => void} action */
function act(action, tap = NO_TAP) {
  action();
  lastTap = tap;
  element("problem").textContent = "";
  draw();
}

/**
 * A double tap counts once, except on Undo, which people tap quickly on purpose.
 * @param {string} id @param {() => void} action
 */
function onTap(id, action) {
  element(id).addEventListener("click", ({ timeStamp: time }) => {
    // "Play it" puts the other screen's buttons under the finger.
    const isSamePlace = [id, "play-copy"].includes(lastTap.id) && id !== "undo";
    const isSecondTap = isSamePlace && time - lastTap.time < DOUBLE_TAP_MS;
    if (!isSecondTap && element(id).getAttribute("aria-disabled") !== "true") act(action, { id, time });
  });
}

/** @param {string} id @param {(value: string) => void} action */
function onChoice(id, action) {
  element(id).addEventListener("change", () => act(() => action(select(id).value)));
}

onTap("to-play", () => isOnToy = false);
onTap("to-toy", () => isOnToy = true);
addEventListener("hashchange", () => act(() => isOnToy = location.hash === "#toy"));

makeBoard(element("board"), (cell) => act(() => play.press(cell)));
onTap("undo", () => play.undo());
onTap("restart", () => play.begin());
onTap("hint", () => play.ask("hint"));
onTap("solution", () => play.ask("solution"));
onTap("deal", () => play.deal());
onTap("take-back", () => play.takeBack());
onChoice("goal", (goal) => play.aim(/** @type {Goal} */ (goal)));
onChoice("level", (moves) => play.deal(Number(moves)));

makeBoard(element("copy"), (cell) => act(() => toy.toggle(cell)));
onTap("clear", () => toy.replace(0));
onTap("bring-back", () => toy.replace(toy.earlier));
onChoice("toy-goal", (goal) => toy.goal = /** @type {Goal} */ (goal));
onTap("play-copy", () => {
  // Its answer has been on show, which counts as help.
  play.begin(toy.copy, toy.goal, true);
  isOnToy = false;
  element("to-play").focus();
});

openLink();
draw();
element("game").removeAttribute("disabled");
