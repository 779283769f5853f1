// The page's address says what is on show:
//
//     ?board=bwwb/bbwb/bwwb/bwww&goal=white        that puzzle, to play
//     ?board=bwwb/bbwb/bwwb/bwww&goal=white#toy    that board, as the copy of a toy

/** @import { FlipGame, Goal } from "./flip_game.js" */

/**
 * @typedef {"play" | "toy"} Screen
 * @typedef {{screen: Screen, board: number, goal: Goal}} View All that an address says.
 * @typedef {(screen?: Screen) => View} LastView Where a screen was last, or else the whole page.
 */

/** @type {Goal[]} */
export const GOALS = ["either", "white", "black"];

/** @type {Record<Screen, View>} What a newcomer sees: the judges' sample, and a toy with no light on. */
export const FIRST_VIEWS = {
  play: { screen: "play", board: 0x19b9, goal: "either" },
  toy: { screen: "toy", board: 0, goal: "white" },
};

const LONGEST_QUOTE = 24;

/**
 * @param {FlipGame} flip
 * @param {View} view
 */
export function addressOf(flip, { screen, board, goal }) {
  return `?board=${flip.toText(board)}&goal=${goal}${screen === "toy" ? "#toy" : ""}`;
}

/**
 * The view that an address asks for. If it names no board, or has a mistake, the visitor stays where
 * they were last, and `problem` says what the mistake is.
 * @param {FlipGame} flip
 * @param {string} address
 * @param {LastView} lastView
 * @returns {{view: View, problem: string}}
 */
export function readAddress(flip, address, lastView) {
  const [search, fragment] = address.split("#");
  const query = new URLSearchParams(search);
  const boardText = query.get("board")?.trim();
  const goalText = query.get("goal")?.trim();
  const board = boardText ? boardOf(flip, boardText) : undefined;
  const goal = GOALS.find((name) => name === goalText?.toLowerCase());
  const screen = fragment === "toy" ? "toy" : "play";
  const last = screen === "toy" ? lastView("toy") : lastView();

  if (boardText && board === undefined) {
    const problem = `This link's board, ${quote(boardText)}, is not four rows of four b and w, or 1 and 0.`;
    return { view: last, problem };
  }
  if (goalText && goal === undefined) {
    return { view: last, problem: `This link's goal, ${quote(goalText)}, is not either, white or black.` };
  }
  if (board !== undefined) {
    const view = { ...FIRST_VIEWS[screen], board, goal: goal ?? FIRST_VIEWS[screen].goal };
    return { view: isPlayable(flip, view) ? view : { ...view, screen: "toy" }, problem: "" };
  }
  return { view: goal === undefined ? last : withGoal(lastView(screen), goal), problem: "" };
}

/**
 * A board that is impossible, or solved already, is no puzzle. It can still be a toy's.
 * @param {FlipGame} flip
 * @param {View} view
 */
export function isPlayable(flip, { board, goal }) {
  const moves = flip.minMoves(board, goal);
  return moves !== null && moves > 0;
}

/**
 * The view for an address that names only a goal. A copy suits any goal, but a puzzle only its own.
 * @param {View} last
 * @param {Goal} goal
 * @returns {View}
 */
function withGoal(last, goal) {
  const isStillGood = last.screen === "toy" || last.goal === goal;
  return { ...(isStillGood ? last : FIRST_VIEWS.play), goal };
}

/**
 * @param {FlipGame} flip
 * @param {string} text
 */
function boardOf(flip, text) {
  try {
    return flip.toBits(text);
  } catch {
    return undefined;
  }
}

/** @param {string} text */
function quote(text) {
  const dots = text.length > LONGEST_QUOTE ? "…" : "";
  return `“${text.slice(0, LONGEST_QUOTE)}${dots}”`;
}
