// flip_game.js, against a search on a plain grid.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { load } from "../../examples/web/flip_game.js";

const bytes = readFileSync(new URL("../../examples/web/flip_game.wasm", import.meta.url));
const flip = await load(bytes);

const cells = [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].map((col) => [row, col]));
const bits = (some) => some.reduce((sum, [row, col]) => sum + 2 ** (4 * row + col), 0);
const flips = cells.map(([r, c]) => bits(cells.filter(([y, x]) => Math.abs(y - r) + Math.abs(x - c) <= 1)));
const rows = [[1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 0, 1], [1, 0, 0, 0]];

test("every board to every goal", () => {
  for (const [goal, ends] of Object.entries({ white: [0], black: [0xffff], either: [0, 0xffff] })) {
    const par = new Map(ends.map((end) => [end, 0]));
    for (const [board, moves] of par) {
      for (const mask of flips) if (!par.has(board ^ mask)) par.set(board ^ mask, moves + 1);
    }
    const table = flip.table(goal);
    for (let board = 0; board < 65536; board++) {
      const moves = par.get(board) ?? null;
      const way = flip.solve(board, goal);
      assert.deepEqual([flip.minMoves(board, goal), way && way.length, table[board]], [moves, moves, moves ?? 255]);
      assert.ok(way === null || ends.includes(flip.apply(board, way)));
      assert.deepEqual(flip.hints(board, goal), cells.filter((_, cell) => par.get(board ^ flips[cell]) < moves));
    }
    assert.deepEqual(flip.puzzles(goal, 5), [...table.keys()].filter((board) => par.get(board) === 5));
  }
});

test("each way to write a board, and the calls with no goal", () => {
  const booleans = rows.map((row) => row.map(Boolean));
  for (const board of ["bwwb/bbwb/bwwb/bwww", "BWWBBBWBBWWBBWWW", "1001\r\n1101\r\n1001\r\n1000\r\n", rows, booleans]) {
    assert.equal(flip.apply(board, []), 0x19b9);
  }
  assert.equal(flip.apply(0, [[0, 1], [2, 2], [2, 2]]), 0x0027);
  assert.equal(flip.nearestSolvable(0x0001), 0);
  assert.equal(flip.canonical(0x8000), 0x0001);
});

test("a bad argument throws, with its cause", () => {
  for (const [call, name, message] of [
    [() => flip.minMoves(65536, "white"), "RangeError", /from 0 to 65535, not 65536/],
    [() => flip.minMoves(NaN, "white"), "RangeError", /an integer .* not NaN/],
    [() => flip.minMoves(undefined, "white"), "TypeError", /a board must be/],
    [() => flip.minMoves("", "white"), "RangeError", /4 rows, not 0/],
    [() => flip.minMoves("bwwb/bbw/bwwb/bwww", "white"), "RangeError", /board\[1\] must have 4 pieces, not 3/],
    [() => flip.minMoves("bwwb/bb1b/bwwb/bwww", "white"), "RangeError", /board\[1\]\[2\] must be w or b, not "1"/],
    [() => flip.minMoves(rows.with(3, [1, 2, 0, 0]), "white"), "RangeError", /board\[3\]\[1\] must be 0 or 1, not 2/],
    [() => flip.solve(0xffff), "TypeError", /a goal must be either, white or black, not undefined/],
    [() => flip.solve(0xffff, "off"), "RangeError", /not "off"/],
    [() => flip.apply(0, [[0, 4]]), "RangeError", /column must be an integer from 0 to 3, not 4/],
    [() => flip.apply(0, [0, 1]), "TypeError", /a press must be an array/],
    [() => flip.puzzles("white", "4"), "TypeError", /moves must be a number, not "4"/],
  ]) assert.throws(call, { name, message });
});

test("each function of the bare module takes the low 16 bits of a board", async () => {
  const { exports } = (await WebAssembly.instantiate(bytes)).instance;
  assert.equal(exports.flip_game_min_moves(~0x19b9), 4);
  for (const name of ["min_moves", "compact_min_moves", "press", "apply", "solve"]) {
    const call = exports[`flip_game_${name}`];
    for (const number of [~0x19b9, 70000, -1, 2 ** 31 + 0x8c]) {
      assert.equal(call(number, 1, 2), call(number & 0xffff, 1, 2), `${name}(${number})`);
    }
  }
  assert.equal(exports.flip_game_apply(0, 0x10001), 0x0013);
});
