// The page's address names a puzzle: ?board=bwwb/bbwb/bwwb/bwww&goal=white, also with digits or bits.

import { CELLS, bit } from "./game.js";

/** @import { FlipGame, Goal } from "./flip_game.js" */

const SAMPLE = 0x19b9;
/** @type {Goal[]} */
const GOALS = ["either", "white", "black"];

const quote = (/** @type {string} */ text) => `“${text.slice(0, 24)}${text.length > 24 ? "…" : ""}”`;

/** @param {FlipGame} library @param {string} search */
export function readAddress(library, search) {
  const query = new URLSearchParams(search);
  const problems = [];
  const boardText = query.get("board")?.trim();
  let start = SAMPLE;
  try {
    if (boardText !== undefined) start = library.toBits(boardText);
  } catch {
    problems.push(`The board in this link, ${quote(boardText ?? "")}, is not four rows of four pieces, `
      + "all b and w or all 1 and 0. Here is a sample.");
  }
  const goalText = query.get("goal") ?? "either";
  const goal = GOALS.find((name) => name === goalText.trim().toLowerCase());
  if (!goal) problems.push(`The goal in this link, ${quote(goalText)}, is not either, white or black.`);
  return { start, goal: goal ?? "either", problem: problems.join(" ") };
}

/** @param {number} start @param {Goal} goal */
export function writeAddress(start, goal) {
  const pieces = CELLS.map((cell) => start & bit(cell) ? "b" : "w").join("");
  return `?board=${pieces.match(/.{4}/g)?.join("/")}&goal=${goal}`;
}
