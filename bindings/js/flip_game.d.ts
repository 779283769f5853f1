/** Four pieces: "bwwb", "1001", or 0s and 1s in an array or a typed array. */
type Row = string | ArrayLike<number | boolean | bigint>;
/**
 * Bits, where bit `4 * row + col` is that cell; text such as "bwwb/bbwb/bwwb/bwww" or "0x19b9"; four
 * rows; or 16 cells in reading order. 1 or b is a black piece, or a light that is on.
 */
export type Board = number | string | readonly Row[] | ArrayLike<number | boolean | bigint>;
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
  /** Whether the game is won. */
  hasReached(board: Board, goal: Goal): boolean;
  /** The board's bits after one press: a cell, or text such as "r1c4", from 1. */
  press(board: Board, cell: Readonly<Cell> | string): number;
  /** The board's bits after these presses: cells, or text such as "r1c4", from 1. Two alike cancel. */
  apply(board: Board, presses: Iterable<Readonly<Cell> | string>): number;
  /** The bits of the solvable board that differs in the fewest pieces, at most two. */
  nearestSolvable(board: Board): number;
  /** The lowest bits among the board's eight turns and mirrorings. */
  canonical(board: Board): number;
  /**
   * The bits of a board that needs exactly this many presses, or null if none does. `random` is from 0 to
   * 65535, and picks the same board as it does in Rust, C and Python.
   */
  deal(goal: Goal, moves: number, random: number): number | null;
  /** The bits of every board that needs exactly this many presses, in ascending order. */
  puzzles(goal: Goal, moves: number): number[];
  /** `minMoves` of every board, indexed by bits. 255 is impossible. */
  table(goal: Goal): Uint8Array;
  /** The board as a number, in which bit `4 * row + col` is 1 for a black piece. */
  toBits(board: Board): number;
  /** The board as four arrays of four 0s and 1s. */
  toGrid(board: Board): number[][];
  /** The board as text, such as "bwwb/bbwb/bwwb/bwww". */
  toText(board: Board): string;
}

/**
 * Where flip_game.wasm is, or what it holds: a URL, a Response, a WebAssembly.Module or bytes.
 * Naming those types would need the DOM library.
 */
export type Source = string | object;

/** The release of this module, such as "1.2.3". */
export const version: string;

/** With no source, it uses the WebAssembly that came with this module. */
export function load(source?: Source | Promise<Source>): Promise<FlipGame>;

// Only what is marked `export` is public.
export {};
