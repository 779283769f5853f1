// The game's state, with no page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { readAddress, writeAddress } from "../../examples/web/address.js";
import { load } from "../../examples/web/flip_game.js";
import { Game } from "../../examples/web/game.js";

const flip = await load(readFileSync(new URL("../../examples/web/flip_game.wasm", import.meta.url)));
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

test("help outlasts an undone press, and belongs to one attempt", () => {
  const game = new Game(flip, SAMPLE, "white");
  game.touch([3, 3]);
  game.ask("hint");
  game.undo();
  assert.deepEqual(game.attempt, { start: SAMPLE, board: SAMPLE, made: 0, isHelped: true });
  game.deal(2);
  assert.equal(game.attempt.isHelped, false);
  game.undo();
  assert.deepEqual([game.attempt.start, game.attempt.isHelped, game.canUndo], [SAMPLE, true, false]);
});

test("a deal is never the puzzle that it replaces", (context) => {
  context.mock.method(Math, "random", () => 0);
  const game = new Game(flip, 0x0013, "white");
  game.deal(1);
  assert.deepEqual([game.attempt.start, game.par], [0x0027, 1]);
});

test("a board that is cleared or mended to one colour is no win", () => {
  const game = new Game(flip, 0x0001, "white");
  assert.deepEqual([game.phase, game.marks], ["impossible", [[0, 0]]]);
  game.mend();
  assert.equal(game.phase, "solved");
  game.touch([0, 0]);
  game.clear();
  assert.equal(game.phase, "solved");
});

test("each form of address", () => {
  for (const board of ["bwwb/bbwb/bwwb/bwww/", "+BWWB+BBWB+BWWB+BWWW", "10011101/10011000", "0X19B9"]) {
    assert.deepEqual(readAddress(flip, `?board=${board}&goal=Black`), { start: SAMPLE, goal: "black", problem: "" });
  }
  assert.equal(readAddress(flip, "?board=0x8c").start, 0x008c);
  assert.equal(writeAddress(0x008c, "white"), "?board=wwbb/wwwb/wwww/wwww&goal=white");
});
