// The two screens' state, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { readAddress } from "../../examples/web/address.js";
import { CELLS, bit } from "../../examples/web/cells.js";
import { load } from "../../examples/web/flip_game.js";
import { Places } from "../../examples/web/places.js";
import { Puzzle } from "../../examples/web/play.js";
import { MOST_PUZZLES, Saved } from "../../examples/web/saved.js";
import { Store } from "../../examples/web/store.js";
import { Toy } from "../../examples/web/toy.js";

const flip = await load();
const GOALS = ["either", "white", "black"];
const playable = (goal) => [1, 2, 3, 4, 5, 6, 7].flatMap((moves) => flip.puzzles(goal, moves));

/** A browser's store that holds these items. */
function storeOf(items = new Map()) {
  const storage = {
    get length() { return items.size; },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  return new Store(() => storage);
}

const savedIn = (items) => new Saved(flip, storeOf(items));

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

test("a deal gives no half-played puzzle while its level has a won one, and that starts afresh", () => {
  const saved = savedIn();
  const [onShow, won, ...others] = flip.puzzles("white", 1).map((start) => new Puzzle(flip, saved, start, "white"));
  for (const puzzle of others) puzzle.press(CELLS.find((cell) => bit(cell) !== bit(puzzle.way[0])));
  others[0].restart();
  for (let round = 0; round < 20; round += 1) {
    won.press(won.way[0]);
    assert.equal(onShow.dealAnother("white", 1).start, won.start);
    assert.deepEqual([won.made, won.wasHelped], [[], round % 2 === 1]);
    if (round % 2 === 0) won.noteHelp();
  }
});

test("help counts only for its own puzzle, and spoils no earlier win", () => {
  const saved = savedIn();
  const [white, either] = ["white", "either"].map((goal) => new Puzzle(flip, saved, 0x008c, goal));
  white.press([0, 3]);
  white.noteHelp();
  either.press([0, 3]);
  assert.deepEqual([white.wasHelped, either.wasHelped], [false, false]);
  white.restart();
  white.press([0, 3]);
  assert.ok(white.wasHelped);
});

test("the store keeps only the latest puzzles, and leaves other keys alone", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now += 1);
  const items = new Map([["another site's", "data"]]);
  const saved = savedIn(items);
  const puzzles = flip.puzzles("white", 5).slice(0, MOST_PUZZLES + 5).map((start) => new Puzzle(flip, saved, start, "white"));
  for (const puzzle of puzzles) puzzle.press([3, 3]);
  assert.equal(items.size, MOST_PUZZLES + 1);
  assert.equal(items.get("another site's"), "data");
  assert.deepEqual(puzzles.filter((puzzle) => puzzle.made.length === 0), puzzles.slice(0, 5));
});

test("a full store forgets a won puzzle before an older one that is unfinished", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now += 1);
  const saved = savedIn();
  const puzzles = flip.puzzles("white", 5).slice(0, MOST_PUZZLES + 1).map((start) => new Puzzle(flip, saved, start, "white"));
  for (const puzzle of puzzles) {
    for (const cell of puzzle === puzzles[9] ? puzzle.way : [[0, 0]]) puzzle.press(cell);
  }
  assert.deepEqual(puzzles.filter((puzzle) => puzzle.made.length === 0), [puzzles[9]]);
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
  const places = new Places(flip, storeOf(), storeOf());
  places.noteLook({ screen: "toy", board: 0x0001, goal: "white" });
  places.noteLook({ screen: "play", board: 0x008c, goal: "white" });
  const read = (address) => Object.values(readAddress(flip, address, (screen) => places.last(screen)).view);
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
