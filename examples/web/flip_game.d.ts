/**
 * Its 16 bits, where bit `4 * row + col` is 1 for a black piece or a light that is on; or text such
 * as "bwwb/bbwb/bwwb/bwww" or "1001/1101/1001/1000"; or four rows of four 0s and 1s or booleans.
 */
export type Board = number | string | readonly (readonly (number | boolean)[])[];
/** "white" is Lights Out. */
export type Goal = "either" | "white" | "black";
/** From 0. */
export type Cell = [row: number, col: number];

/** Each function throws a TypeError or a RangeError that gives the cause of a bad argument. */
export interface FlipGame {
  /** The fewest presses that reach the goal, or null if none do. */
  minMoves(board: Board, goal: Goal): number | null;
  /** One shortest solution, in reading order, or null if there is none. */
  solve(board: Board, goal: Goal): Cell[] | null;
  /** Every cell whose press brings the goal one nearer. Empty if solved or impossible. */
  hints(board: Board, goal: Goal): Cell[];
  /** The board's bits after pressing these cells. A cell pressed twice cancels. */
  apply(board: Board, presses: Iterable<Readonly<Cell>>): number;
  /** The bits of the solvable board that differs in the fewest pieces, at most two. */
  nearestSolvable(board: Board): number;
  /** The lowest bits among the board's eight turns and mirrorings. */
  canonical(board: Board): number;
  /** The bits of every board that needs exactly this many presses, in ascending order. */
  puzzles(goal: Goal, moves: number): number[];
  /** `minMoves` of every board, indexed by bits. 255 is impossible. */
  table(goal: Goal): Uint8Array;
}

/** Fetches flip_game.wasm from beside this module, unless it is given that file's bytes. */
export function load(bytes?: BufferSource): Promise<FlipGame>;
