// What the page says of a game.

/** @import { Cell, Goal } from "./flip_game.js" */
/** @import { Game } from "./game.js" */

export const presses = (/** @type {number} */ count) => count === 1 ? "1 press" : `${count} presses`;

export const place = (/** @type {Cell} */ [row, col]) => `row ${row + 1} column ${col + 1}`;

/** @type {Record<Goal, string>} */
export const RULES = {
  white: "A press flips a light and its neighbours. Turn every light off.",
  either: "A press flips a piece and its neighbours. Make the board one colour.",
  black: "A press flips a piece and its neighbours. Make the board all black.",
};

/**
 * `offer` is the one action that fits, if any does.
 * @typedef {{headline: string, note: string, offer?: {label: string, action: "mend" | "deal"}}} Words
 */

/** @param {Game} game @returns {Words} */
export function describe(game) {
  const { goal, phase, way, marks, attempt: { made, isHelped } } = game;
  const piece = goal === "white" ? "light" : "piece";
  if (way === null || phase === "impossible") return impossible(game, piece);

  const end = goal === "white" ? "lights out" : game.endsWhite ? "all white" : "all black";
  const distance = `${presses(way.length)} from ${end}`;
  const next = /** @type {const} */ ({ label: "Next puzzle", action: "deal" });

  switch (phase) {
    case "editing":
      return {
        headline: "Editing",
        note: `A tap changes one ${piece}. Then choose Solution. ${way.length ? `So far: ${distance}.` : ""}`,
      };
    case "solved":
      return { headline: `Already ${end}`, note: "There is nothing to solve here.", offer: next };
    case "won":
      return {
        headline: made === game.par && !isHelped ? "Perfect!" : "Solved!",
        note: `You reached ${end} in ${presses(made)}, ${isHelped ? "with" : "without"} hints. Par is ${game.par}.`,
        offer: next,
      };
    case "playing": {
      const advice = ["", `Press the marked ${piece}.`][marks.length] ?? "Press the marks, in any order.";
      const warning = goal === "either" && !game.endsWhite ? "To turn a toy's lights off, choose Lights Out." : "";
      const ending = goal === "white" ? "with every light off" : end;
      return { headline: distance, note: `${advice} The shortest way ends ${ending}. ${warning}` };
    }
  }
}

/** @param {Game} game @param {string} piece @returns {Words} */
function impossible({ slips, isEditing }, piece) {
  const marked = [`the two marked ${piece}s`, `the marked ${piece}`][slips.length];
  const check = slips.length === 0 ? " in two places or more" : `, so check ${marked ?? `each marked ${piece}`}`;
  return {
    headline: isEditing ? "Editing: impossible so far" : "Impossible",
    note: `No presses can solve this board. If it is from a real toy, it was most likely copied wrongly${check}. `
      + "Or else the toy wraps around its edges, which is another puzzle.",
    offer: { label: `Change ${marked ?? `the first marked ${piece}`}`, action: "mend" },
  };
}

/** What a screen reader says. @param {Game} game @param {string} news */
export function announce(game, news) {
  const { headline, note } = describe(game);
  const sentence = headline.endsWith("!") ? headline : `${headline}.`;
  return `${news} ${sentence} ${note} ${game.marks.map(place).join(", ")}`;
}
