// The package, against a search on a plain grid. Run it from the top of the repository.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { load, version } from "flip-game";

const cases = JSON.parse(readFileSync("bindings/cases.json"));
const [same, badBoards, goodCalls, badCalls] = Object.values(cases);
const url = pathToFileURL("target/wasm32-unknown-unknown/release/flip_game.wasm"); // `npm pack` has built it.
const bytes = readFileSync(url);
const flip = await load();

const cells = [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].map((col) => [row, col]));
const bits = (some) => some.reduce((sum, [row, col]) => sum + 2 ** (4 * row + col), 0);
const flips = cells.map(([r, c]) => bits(cells.filter(([y, x]) => Math.abs(y - r) + Math.abs(x - c) <= 1)));
const rows = [[1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 0, 1], [1, 0, 0, 0]];

test("it gives its version, and its package.json", () => {
  assert.equal(version, JSON.parse(readFileSync(new URL(import.meta.resolve("flip-game/package.json")))).version);
});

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
    const dealt = Array.from({ length: 65536 }, (_, random) => flip.deal(goal, 5, random));
    assert.deepEqual(new Set(dealt), new Set(flip.puzzles(goal, 5)));
  }
});

test("every board in each form, and as a set of presses", () => {
  for (let board = 0; board < 65536; board++) {
    const grid = rows.map((row, y) => row.map((_, x) => Number((board & bits([[y, x]])) > 0)));
    const strings = grid.map((row) => row.map((piece) => piece ? "b" : "w").join(""));
    assert.equal(JSON.stringify(flip.toGrid(board)), JSON.stringify(grid));
    assert.equal(flip.toText(board), strings.join("/"));
    const forms = [grid, strings, strings.join("/"), grid.flat(), `0x${board.toString(16)}`];
    for (const form of forms) assert.equal(flip.toBits(form), board);
    const flipped = flips.reduce((sum, mask, cell) => board >> cell & 1 ? sum ^ mask : sum, 0);
    assert.equal(flip.apply(0, cells.filter(([y, x]) => grid[y][x])), flipped);
  }
});

test("every nearest and canonical board", () => {
  const solvable = new Set([0]);
  for (const board of solvable) for (const mask of flips) solvable.add(board ^ mask);
  const pairs = cells.flatMap((one, index) => cells.slice(0, index).map((other) => bits([one, other])));
  const changes = [0, ...cells.map((cell) => bits([cell])), ...pairs];
  for (let board = 0; board < 65536; board++) {
    assert.equal(flip.nearestSolvable(board), board ^ changes.find((mask) => solvable.has(board ^ mask)));
    let black = cells.filter((_, cell) => board >> cell & 1);
    const images = [1, 2, 3, 4].flatMap(() => {
      black = black.map(([row, col]) => [col, 3 - row]);
      return [bits(black), bits(black.map(([row, col]) => [col, row]))];
    });
    assert.equal(flip.canonical(board), Math.min(...images));
  }
});

/** Calls a function by its name in Python. */
const call = (name, values) => flip[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())](...values);

test("each way to write a board, and the good calls", () => {
  const flat = rows.flat();
  const typed = [Uint8Array.from(flat), Float32Array.from(flat), BigInt64Array.from(flat, BigInt)];
  for (const board of [...same, ...typed, rows.map((row) => Int8Array.from(row))]) {
    assert.equal(flip.toBits(board), 0x19b9, String(board));
  }
  for (const [name, values, result] of goodCalls) assert.deepEqual(call(name, values), result, name);
});

test("a bad argument throws, with its place and cause", () => {
  for (const [name, values, kind, cause] of [
    ...badBoards.map(([board, ...error]) => ["min_moves", [board, "white"], ...error]),
    ...badCalls,
    ["to_bits", [NaN], "value", "an integer from 0 to 65535, not NaN"],
    ["to_bits", [new Array(16)], "value", "board[0] must be 0 or 1, not undefined"],
    ["to_bits", [new DataView(new ArrayBuffer(16))], "type", "a board must be"],
    ["to_bits", ["bwwb/bb1b/bwwb/bwww"], "value", `board[1][2] must be w or b, not "1"`],
    ["apply", [0, Uint8Array.of(1, 2)], "type", "a press must be an array"],
  ]) {
    const type = { type: TypeError, value: RangeError }[kind];
    assert.throws(() => call(name, values), (error) => error instanceof type && error.message.includes(cause), cause);
  }
});

test("load takes each kind of source, and says what is wrong with another", async () => {
  const responses = [new Response(bytes), fetch(`data:;base64,${bytes.toString("base64")}`)];
  for (const source of [url, url.href, bytes, Uint8Array.from(bytes).buffer, new WebAssembly.Module(bytes), ...responses]) {
    assert.equal((await load(source)).minMoves(0xffff, "white"), 4);
  }
  await assert.rejects(load(new Response("", { status: 404 })), /status 404/);
  await assert.rejects(load(new URL("missing.wasm", url)), /missing\.wasm/);
  await assert.rejects(load(4), /source must be a URL, .* not 4/);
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
