// The screen "Play": it draws a puzzle, and passes on what the player does.

import { drawBoard, looksOf, makeBoard } from "./board.js";
import { cellsOf, places, presses } from "./cells.js";
import { element, enable, keepRoomFor, onTap, write } from "./elements.js";
import { ParList } from "./par-list.js";

/** @import { Cell, Goal } from "./flip_game.js" */
/** @import { Page } from "./page.js" */
/** @import { Puzzle } from "./play.js" */

const TASKS = { white: "Turn every light off", either: "Make it all one colour", black: "Make it all black" };
const HARDEST_PAR = 7;

export class PlayScreen {
  #page;
  #pars;
  /** @type {"nothing" | "hint" | "solution"} The help that is on show. */
  #shown = "nothing";

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#pars = new ParList(() => this.#deal(page.view.goal));
    makeBoard(element("board"), (cell) => this.#move(() => this.#puzzle.press(cell)));
    onTap("undo", () => this.#move(() => this.#puzzle.undo()));
    onTap("restart", () => this.#restart());
    onTap("hint", () => this.#help("hint"));
    onTap("solution", () => this.#help("solution"));
    onTap("deal", () => this.#deal(page.view.goal));
    keepRoomFor("headline", Object.values(TASKS));
    keepRoomFor("note", [...Object.values(instructions("either")), tookAndFewest(10, HARDEST_PAR)]);
  }

  get #puzzle() {
    return this.#page.puzzleOf(this.#page.view);
  }

  /** A puzzle has come on show. Its help stays hidden until it is asked for again. */
  arrive() {
    this.#shown = "nothing";
    this.#pars.show(this.#puzzle.par);
  }

  /**
   * A board's par depends on its goal. So another game deals another board, of the same par.
   * @param {Goal} goal
   */
  chooseGoal(goal) {
    this.#deal(goal);
  }

  /** @param {Goal} goal */
  #deal(goal) {
    const { start } = this.#puzzle.dealAnother(goal, this.#pars.chosen);
    this.#page.goTo({ screen: "play", board: start, goal });
  }

  /**
   * A hint is for one move, and a solution stays until the win.
   * @param {() => void} move
   */
  #move(move) {
    move();
    if (this.#shown === "hint" || this.#puzzle.isWon) this.#shown = "nothing";
    this.#page.redraw();
  }

  #restart() {
    this.#puzzle.restart();
    this.#shown = "nothing";
    this.#page.redraw();
  }

  /** @param {"hint" | "solution"} help */
  #help(help) {
    this.#puzzle.noteHelp();
    this.#shown = help;
    this.#page.redraw();
  }

  /** @returns {string} What a screen reader should say. */
  draw() {
    const puzzle = this.#puzzle;
    const { board, goal, made, par, isWon, canUndo } = puzzle;
    const marks = this.#marks(puzzle);
    const { headline, note } = isWon ? praise(puzzle) : { headline: TASKS[goal], note: instructions(goal)[this.#shown] };
    drawBoard(element("board"), board, goal, { cells: marks, meaning: "press this" });
    write({ headline, note, made: made.length, par, deal: isWon ? "Next" : "Deal" });
    enable({ undo: canUndo, restart: made.length > 0, hint: !isWon, solution: !isWon });
    element("play-screen").classList.toggle("won", isWon);
    element("hardest").toggleAttribute("disabled", this.#page.flip.puzzles(goal, HARDEST_PAR).length === 0);

    const look = looksOf(goal).black;
    if (isWon) return `${headline} ${note}`;
    if (marks.length > 0) return `Press ${places(marks)}.`;
    if (made.length > 0) return `${presses(made.length)} made, ${cellsOf(board).length} ${look}.`;
    return `${headline}, par ${par}. These are ${look}: ${places(cellsOf(board))}.`;
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Cell[]}
   */
  #marks(puzzle) {
    if (this.#shown === "solution") return puzzle.way;
    if (this.#shown === "hint") return puzzle.way.slice(0, 1);
    return [];
  }
}

/**
 * What to say for each kind of help that may be on show.
 * @param {Goal} goal
 */
function instructions(goal) {
  const piece = goal === "white" ? "light" : "piece";
  return {
    nothing: `A tap flips a ${piece} and its neighbours.`,
    hint: `Press the marked ${piece}.`,
    solution: `Press the marked ${piece}s, in any order.`,
  };
}

/**
 * It never says that a win had no help, since the page cannot know that.
 * @param {Puzzle} puzzle
 */
function praise({ made, par, wasHelped }) {
  const note = tookAndFewest(made.length, par);
  if (wasHelped) return { headline: "Solved, with help", note };
  return { headline: made.length === par ? "Perfect!" : "Solved!", note };
}

/**
 * @param {number} count
 * @param {number} par
 */
function tookAndFewest(count, par) {
  return count === par ? `It took ${presses(count)}.` : `It took ${presses(count)}. The fewest is ${par}.`;
}
