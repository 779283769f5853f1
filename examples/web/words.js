// What the page says of a game.

import { cellsOf } from "./game.js";

/** @import { Cell, Goal } from "./flip_game.js" */
/** @import { Game } from "./game.js" */

export const presses = (/** @type {number} */ count) => count === 1 ? "1 press" : `${count} presses`;

export const place = (/** @type {Cell} */ [row, col]) => `row ${row + 1} column ${col + 1}`;

/** @type {Record<Goal, string>} */
const RULES = {
  white: "A press flips a light and its neighbours. Turn every light off.",
  either: "A press flips a piece and its neighbours. Make the board one colour.",
  black: "A press flips a piece and its neighbours. Make the board all black.",
};

/** @typedef {{headline: string, note: string, repair?: string}} Words `repair` offers to change every mark. */

/** @param {Game} game @returns {Words} */
export function describe(game) {
  const words = situation(game);
  const changed = cellsOf(game.attempt.mended).map(place).join(" and ");
  if (changed) words.note = `Changed ${changed}, so this is now another board: compare it with your toy. ${words.note}`;
  return words;
}

/** @param {Game} game @returns {Words} */
function situation(game) {
  const { goal, phase, way, marks, attempt: { board, made, wonTo } } = game;
  const piece = goal === "white" ? "light" : "piece";
  const end = ending(goal, game.endsWhite);
  const distance = `${presses(way?.length ?? 0)} from ${end}`;

  switch (phase) {
    case "editing":
      return {
        headline: way ? "Editing" : "Editing: impossible so far",
        note: `A tap changes one ${piece}. When you have finished, choose Solution. `
          + (way?.length ? `So far: ${distance}.` : ""),
      };
    case "impossible":
      return impossible(game, piece);
    case "solved":
      return { headline: `Already ${end}`, note: "There is nothing to solve here." };
    case "won":
      return {
        headline: made === game.par ? "Perfect!" : "Solved!",
        note: `You reached ${ending(wonTo, board === 0)} in ${presses(made)}. Par is ${game.par}.`,
      };
    case "playing": {
      if (marks.length === 0) return { headline: distance, note: `${RULES[goal]} To solve your own toy, choose Edit.` };
      const advice = marks.length === 1 ? `Press the marked ${piece}.` : "Press the marks, in any order.";
      const warning = goal === "either" && !game.endsWhite ? "To turn a toy's lights off, choose Lights Out." : "";
      return { headline: distance, note: `${advice} ${warning}` };
    }
  }
}

/** @param {Goal | undefined} goal @param {boolean} isWhite */
function ending(goal, isWhite) {
  if (goal === "white") return "lights out";
  return isWhite ? "all white" : "all black";
}

/** @param {Game} game @param {string} piece @returns {Words} */
function impossible({ slips, isEditing }, piece) {
  const headline = isEditing ? "Editing: impossible" : "Impossible";
  const otherRules = "If all match, the toy has other rules, such as edges that wrap around.";
  if (slips.length === 0) {
    return {
      headline,
      note: `No presses can solve this. If you copied a toy, check every ${piece}: two or more may differ, `
        + `and the marks are only a guess. ${otherRules}`,
      repair: `Change the two marked ${piece}s`,
    };
  }
  const isOne = slips.length === 1;
  const check = isOne ? `tap the marked ${piece} if it differs` : `tap the marked ${piece} that differs`;
  return {
    headline,
    note: `No presses can solve this. If you copied a toy, ${check}. `
      + `If the marks match the toy, check every ${piece}. ${otherRules}`,
    repair: isOne ? `Change the marked ${piece}` : undefined,
  };
}

/** What a screen reader says. @param {Game} game @param {string} news */
export function announce(game, news) {
  const { headline, note } = describe(game);
  const sentence = headline.endsWith("!") ? headline : `${headline}.`;
  return `${news} ${sentence} ${note} ${game.marks.map(place).join(", ")}`;
}
