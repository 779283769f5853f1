// The game's state, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { readAddress, writeAddress } from "../../examples/web/address.js";
import { load } from "../../examples/web/flip_game.js";
import { CELLS, Game, bit } from "../../examples/web/game.js";

const flip = await load();
const SAMPLE = 0x19b9;

test("the marks of a solution stay as they are, pressed from either end, and win in par", () => {
  for (const goal of ["either", "white", "black"]) {
    for (const start of [1, 2, 3, 4, 5, 6, 7].flatMap((moves) => flip.puzzles(goal, moves))) {
      const game = new Game(flip, start, goal);
      game.ask("solution");
      const { marks, endsWhite } = game;
      while (marks.length > 0) {
        game.touch(marks.length % 2 ? marks.pop() : marks.shift());
        assert.deepEqual(game.marks, marks);
      }
      assert.deepEqual([game.phase, game.attempt.made, game.attempt.board], ["won", game.par, endsWhite ? 0 : 0xffff]);
    }
  }
});

test("any slip in copying any solvable board is marked, and a tap there mends it", () => {
  for (const toy of [0, 1, 2, 3, 4, 5, 6, 7].flatMap((moves) => flip.puzzles("white", moves))) {
    const cell = CELLS[toy % 17 % 16];
    const game = new Game(flip, toy ^ bit(cell), "white");
    assert.ok(game.isMarked(cell));
    for (const mark of game.marks) assert.notEqual(flip.minMoves(game.attempt.board ^ bit(mark), "white"), null);
    game.touch(cell);
    assert.deepEqual([game.attempt.board, game.attempt.made], [toy, 0]);
  }
});

test("a deal is never the puzzle that it replaces", (context) => {
  context.mock.method(Math, "random", () => 0);
  const game = new Game(flip, 0x0013, "white");
  game.level = 1;
  game.deal();
  assert.deepEqual([game.attempt.start, game.par], [0x0027, 1]);
});

test("a board that is cleared or mended to one colour is no win", () => {
  const game = new Game(flip, 0x0001, "white");
  assert.deepEqual([game.phase, game.marks], ["impossible", [[0, 0], [2, 2]]]);
  game.mend([[0, 0]]);
  assert.equal(game.phase, "solved");
  game.touch([0, 0]);
  game.clear();
  assert.equal(game.phase, "solved");
});

test("each form of address", () => {
  for (const board of ["bwwb/bbwb/bwwb/bwww/", "+BWWB+BBWB+BWWB+BWWW", "1001110110011000", "0X19B9"]) {
    assert.deepEqual(readAddress(flip, `?board=${board}&goal=Black`), { start: SAMPLE, goal: "black", problem: "" });
  }
  assert.equal(readAddress(flip, "?board=0x8c").start, 0x008c);
  assert.equal(writeAddress(0x008c, "white"), "?board=wwbb/wwwb/wwww/wwww&goal=white");
});
