// What the page says of a game.

/** @import { Game } from "./game.js" */

export const presses = (/** @type {number} */ count) => count === 1 ? "1 press" : `${count} presses`;

/**
 * `offer` is the one action that fits, if any does.
 * @param {Game} game
 * @returns {{headline: string, note: string, offer?: {label: string, action: "clear" | "mend" | "deal"}}}
 */
export function describe(game) {
  const { goal, way, marks, attempt: { made, isHelped } } = game;
  const end = goal === "white" ? "lights out" : game.endsWhite ? "all white" : "all black";
  const piece = goal === "white" ? "light" : "piece";
  const distance = `${presses(way?.length ?? 0)} from ${end}`;
  const next = /** @type {const} */ ({ label: "Next puzzle", action: "deal" });

  switch (game.phase) {
    case "editing":
      return {
        headline: "Editing",
        note: `A tap changes one ${piece}. Then choose Solution. ${way?.length ? `So far: ${distance}.` : ""}`,
        offer: { label: "Clear the board", action: "clear" },
      };
    case "impossible": {
      const marked = marks.length === 1 ? `the marked ${piece}` : `the two marked ${piece}s`;
      return {
        headline: "Impossible",
        note: `No presses can solve this board. It could be solved with ${marked} changed.`,
        offer: { label: `Change ${marked}`, action: "mend" },
      };
    }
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
