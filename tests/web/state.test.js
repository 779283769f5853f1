// The two screens' state, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { readAddress } from "../../examples/web/address.js";
import { CELLS, bit } from "../../examples/web/cells.js";
import { load } from "../../examples/web/flip_game.js";
import { Play } from "../../examples/web/play.js";
import { Toy } from "../../examples/web/toy.js";

const flip = await load();
const GOALS = ["either", "white", "black"];
const playable = (goal) => [1, 2, 3, 4, 5, 6, 7].flatMap((moves) => flip.puzzles(goal, moves));

test("the marks of a solution stay as they are, pressed from either end, and win in par", () => {
  const play = new Play(flip);
  for (const goal of GOALS) {
    for (const start of playable(goal)) {
      play.begin(start, goal);
      play.ask("solution");
      const { marks } = play;
      while (marks.length > 0) {
        play.press(marks.length % 2 ? marks.pop() : marks.shift());
        assert.deepEqual(play.marks, marks);
      }
      assert.deepEqual([play.isWon, play.attempt.made.length], [true, play.par]);
    }
  }
});

test("another goal leaves a game, whether or not the last was won", () => {
  const play = new Play(flip);
  for (const [start, goal] of [[0xffff, "white"], [0, "black"], [0x13, "black"], [flip.puzzles("white", 7)[0], "white"]]) {
    for (const next of GOALS) {
      for (const presses of [[], [[0, 0]], flip.solve(start, goal)]) {
        play.begin(start, goal);
        presses.forEach((cell) => play.press(cell));
        play.aim(next);
        assert.deepEqual([play.attempt.goal, play.isWon, play.par > 0], [next, false, true]);
      }
    }
  }
});

test("help is not forgotten by going back to an earlier try at the same puzzle", () => {
  const play = new Play(flip);
  play.begin();
  play.ask("hint");
  play.takeBack();
  assert.ok(play.attempt.isHelped);
  play.deal();
  assert.ok(!play.attempt.isHelped);
});

test("a deal is never the puzzle that it replaces", (context) => {
  context.mock.method(Math, "random", () => 0);
  const play = new Play(flip);
  play.begin(0x0013, "white");
  play.deal();
  assert.deepEqual([play.attempt.start, play.par], [0x0027, 1]);
});

test("any one slip in copying any puzzle is a suspect", () => {
  const toy = new Toy(flip);
  for (const start of playable("white")) {
    const cell = CELLS[start % 17 % 16];
    toy.replace(start);
    assert.deepEqual(toy.suspects, []);
    toy.toggle(cell);
    assert.ok(toy.suspects.map(bit).includes(bit(cell)) && toy.suspects.length <= 2);
  }
});

test("each form of address", () => {
  for (const board of ["bwwb/bbwb/bwwb/bwww/", "+BWWB+BBWB+BWWB+BWWW", "1001110110011000", "0X19B9"]) {
    assert.deepEqual(readAddress(flip, `?board=${board}&goal=Black`), { board: 0x19b9, goal: "black", problem: "" });
  }
});
