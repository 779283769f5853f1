// The two screens' state, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { readAddress } from "../../examples/web/address.js";
import { CELLS, bit } from "../../examples/web/cells.js";
import { load } from "../../examples/web/flip_game.js";
import { Puzzle } from "../../examples/web/play.js";
import { MOST_PUZZLES, Saved } from "../../examples/web/saved.js";
import { Store } from "../../examples/web/store.js";
import { Toy } from "../../examples/web/toy.js";

const flip = await load();
const GOALS = ["either", "white", "black"];
const playable = (goal) => [1, 2, 3, 4, 5, 6, 7].flatMap((moves) => flip.puzzles(goal, moves));

/** What a browser with these items in its `localStorage` has saved. */
function savedIn(items = new Map()) {
  const storage = {
    get length() { return items.size; },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  return new Saved(flip, new Store(() => storage));
}

test("the marks of a solution stay as they are, pressed from either end, and win in par", () => {
  for (const goal of GOALS) {
    for (const start of playable(goal)) {
      const puzzle = new Puzzle(flip, savedIn(), start, goal);
      const { way } = puzzle;
      while (way.length > 0) {
        puzzle.press(way.length % 2 ? way.pop() : way.shift());
        assert.deepEqual(puzzle.way, way);
      }
      assert.deepEqual([puzzle.isWon, puzzle.made.length], [true, puzzle.par]);
    }
  }
});

test("a deal keeps the par as far as the goal allows", () => {
  const puzzle = new Puzzle(flip, savedIn(), 0x19b9, "white");
  for (const goal of GOALS) {
    for (let par = 1; par <= 7; par += 1) {
      assert.equal(puzzle.dealAnother(goal, par).par, goal === "either" ? Math.min(par, 6) : par);
    }
  }
});

test("deals repeat no puzzle while there are others, and never give a won board", () => {
  let puzzle = new Puzzle(flip, savedIn(), 0x0013, "white");
  const starts = [];
  for (let round = 0; round < 40; round += 1) {
    assert.ok(!puzzle.isWon && puzzle.start !== starts.at(-1));
    starts.push(puzzle.start);
    puzzle.press(puzzle.way[0]);
    puzzle = puzzle.dealAnother("white", 1);
  }
  assert.equal(new Set(starts.slice(0, 16)).size, 16);
});

test("help counts for every goal of its board, but spoils no earlier win", () => {
  const saved = savedIn();
  const [white, either] = ["white", "either"].map((goal) => new Puzzle(flip, saved, 0x008c, goal));
  white.press([0, 3]);
  white.noteHelp();
  either.press([0, 3]);
  assert.deepEqual([white.wasHelped, either.wasHelped], [false, true]);
  white.restart();
  white.press([0, 3]);
  assert.ok(white.wasHelped);
});

test("version 1 of the store opens whole", () => {
  const saved = savedIn(new Map([
    ["flip-game/1/puzzle/either/bwwb/bbwb/bwwb/bwww", '{"presses":"05f","beforeRestart":"","hasSeenHelp":true,"wasHelped":true,"time":1}'],
    ["flip-game/1/puzzle/white/wwbb/wwwb/wwww/wwww", '{"presses":"","beforeRestart":"3","hasSeenHelp":false,"wasHelped":false,"time":2}'],
    ["flip-game/1/last/play", "?board=wwbb/wwwb/wwww/wwww&goal=white"],
    ["flip-game/1/last/toy", "?board=bwww/wwww/wwww/wwww&goal=black#toy"],
    ["flip-game/1/last/screen", "toy"],
  ]));
  const helped = new Puzzle(flip, saved, 0x19b9, "either");
  assert.deepEqual([helped.made, helped.wasHelped], [[[0, 0], [1, 1], [3, 3]], true]);
  const restarted = new Puzzle(flip, saved, 0x008c, "white");
  restarted.undo();
  assert.ok(restarted.isWon);
  assert.deepEqual(saved.lastView("play"), { screen: "play", board: 0x008c, goal: "white" });
  assert.deepEqual(saved.lastView(), { screen: "toy", board: 0x0001, goal: "black" });
});

test("the store keeps only the latest puzzles, and leaves other keys alone", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now += 1);
  const items = new Map([["another site's", "data"]]);
  const saved = savedIn(items);
  const puzzles = playable("white").slice(0, MOST_PUZZLES + 5).map((start) => new Puzzle(flip, saved, start, "white"));
  for (const puzzle of puzzles) puzzle.press([3, 3]);
  assert.equal(items.size, MOST_PUZZLES + 1);
  assert.equal(items.get("another site's"), "data");
  assert.deepEqual(puzzles.filter((puzzle) => puzzle.made.length === 0), puzzles.slice(0, 5));
});

test("any one slip in copying any puzzle is a suspect", () => {
  for (const start of playable("white")) {
    const cell = CELLS[start % 17 % 16];
    assert.deepEqual(new Toy(flip, start, "white").suspects, []);
    const { suspects } = new Toy(flip, start ^ bit(cell), "white");
    assert.ok(suspects.map(bit).includes(bit(cell)) && suspects.length <= 2);
  }
});

test("each form of address", () => {
  const saved = savedIn();
  saved.noteView({ screen: "toy", board: 0x0001, goal: "white" });
  saved.noteView({ screen: "play", board: 0x008c, goal: "white" });
  const read = (address) => Object.values(readAddress(flip, address, (screen) => saved.lastView(screen)).view);
  for (const board of ["bwwb/bbwb/bwwb/bwww/", "+BWWB+BBWB+BWWB+BWWW", "1001110110011000", "0X19B9"]) {
    assert.deepEqual(read(`?board=${board}&goal=Black`), ["play", 0x19b9, "black"]);
  }
  assert.deepEqual(read(""), ["play", 0x008c, "white"]);
  assert.deepEqual(read("?goal=white"), ["play", 0x008c, "white"]);
  assert.deepEqual(read("?goal=black"), ["play", 0x19b9, "black"]);
  assert.deepEqual(read("#toy"), ["toy", 0x0001, "white"]);
  assert.deepEqual(read("?goal=black#toy"), ["toy", 0x0001, "black"]);
  assert.deepEqual(read("?board=0x13"), ["play", 0x0013, "either"]);
  assert.deepEqual(read("?board=0x13#toy"), ["toy", 0x0013, "white"]);
});
