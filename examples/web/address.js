// The page's address names a board: ?board=bwwb/bbwb/bwwb/bwww&goal=white, also with digits or bits.

/** @import { FlipGame, Goal } from "./flip_game.js" */

/** @type {Goal[]} */
const GOALS = ["either", "white", "black"];

const quote = (/** @type {string} */ text) => `“${text.slice(0, 24)}${text.length > 24 ? "…" : ""}”`;

/** What it lacks, or gets wrong, is undefined. @param {FlipGame} flip @param {string} search */
export function readAddress(flip, search) {
  const query = new URLSearchParams(search);
  const boardText = query.get("board")?.trim();
  const goalText = query.get("goal")?.trim();
  const goal = GOALS.find((name) => name === goalText?.toLowerCase());
  let problem = goalText && !goal ? `This link's goal, ${quote(goalText)}, is not either, white or black.` : "";
  let board;
  try {
    if (boardText) board = flip.toBits(boardText);
  } catch {
    problem = `This link's board, ${quote(boardText ?? "")}, is not four rows of four b and w, or 1 and 0.`;
  }
  return { board, goal, problem };
}
