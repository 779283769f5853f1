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

/** @type {Screen[]} */
export const SCREENS = ["play", "toy"];

/** @type {Record<Screen, View>} What a newcomer sees: the judges' sample, and a toy with no light on. */
export const FIRST_VIEWS = {
  play: { screen: "play", board: 0x19b9, goal: "either" },
  toy: { screen: "toy", board: 0, goal: "white" },
};

const PARAMETERS = ["board", "goal"];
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
 * @returns {{view: View, problem: string, namesABoard: boolean}}
 */
export function readAddress(flip, address, lastView) {
  const [search, fragment] = address.split("#");
  const query = new URLSearchParams(search);
  const screen = fragment === "toy" ? "toy" : "play";
  const board = boardOf(flip, query.get("board"));
  const goal = goalOf(query.get("goal"));
  const problem = problemOf(flip, query);

  if (problem !== "" || (board === undefined && goal === undefined)) {
    return { view: screen === "toy" ? lastView("toy") : lastView(), problem, namesABoard: false };
  }
  if (board === undefined) {
    return { view: withGoal(lastView(screen), goal), problem, namesABoard: false };
  }
  /** @type {View} */
  const view = { screen, board, goal: goal ?? FIRST_VIEWS[screen].goal };
  return { view: isPlayable(flip, view) ? view : { ...view, screen: "toy" }, problem, namesABoard: true };
}

/**
 * What is wrong with a link's parameters, or "" if nothing is. Other sites add parameters of their own,
 * which do no harm beside a board and a goal. In place of either, one may be a misspelling.
 * @param {FlipGame} flip
 * @param {URLSearchParams} query
 */
function problemOf(flip, query) {
  const board = query.get("board");
  const goal = query.get("goal");
  if (board !== null && boardOf(flip, board) === undefined) {
    if (board.trim() === "") return "This link's board is empty.";
    return `This link's board, ${quote(board)}, is not four rows of four b and w, or 1 and 0.`;
  }
  if (goal !== null && goalOf(goal) === undefined) {
    return `This link's goal, ${quote(goal)}, is not either, white or black.`;
  }
  const unknown = [...query.keys()].find((name) => !PARAMETERS.includes(name));
  const missing = PARAMETERS.find((name) => !query.has(name));
  if (unknown !== undefined && missing !== undefined) {
    return `This link has no ${missing}, and the page does not know its ${quote(unknown)}.`;
  }
  return "";
}

/**
 * A board that is impossible, or solved already, is no puzzle. It can still be a toy's.
 * @param {FlipGame} flip
 * @param {{board: number, goal: Goal}} view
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
function withGoal(last, goal = last.goal) {
  const isStillGood = last.screen === "toy" || last.goal === goal;
  return { ...(isStillGood ? last : FIRST_VIEWS.play), goal };
}

/**
 * @param {FlipGame} flip
 * @param {string | null} text
 */
export function boardOf(flip, text) {
  try {
    return text === null ? undefined : flip.toBits(text.trim());
  } catch {
    return undefined;
  }
}

/** @param {string | null} text */
export function goalOf(text) {
  return GOALS.find((name) => name === text?.trim().toLowerCase());
}

/** @param {string} text */
function quote(text) {
  const dots = text.length > LONGEST_QUOTE ? "…" : "";
  return `“${text.slice(0, LONGEST_QUOTE)}${dots}”`;
}
