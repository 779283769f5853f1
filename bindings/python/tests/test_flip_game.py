"""Every board against an oracle on a plain grid, and every kind of bad argument."""

import re
from importlib import metadata
from itertools import combinations, product
from pathlib import Path

import flip_game
import numpy
import pytest

BOARDS = range(65536)
CELLS = list(product(range(4), repeat=2))
GOALS = {"white": [0], "black": [0xFFFF], "either": [0, 0xFFFF]}
ROWS = [[1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 0, 1], [1, 0, 0, 0]]


def bits(cells):
    return sum(1 << 4 * row + col for row, col in cells)


FLIPS = {(r, c): bits((y, x) for y, x in CELLS if abs(y - r) + abs(x - c) <= 1) for r, c in CELLS}


def pressed(board, cells):
    for cell in cells:
        board ^= FLIPS[cell]
    return board


def distances(goal):
    found = {}
    for count in range(17):
        for cells, end in product(combinations(CELLS, count), GOALS[goal]):
            found.setdefault(pressed(end, cells), count)
    return found


@pytest.mark.parametrize("goal", GOALS)
def test_every_board_to_a_goal(goal):
    par = distances(goal)
    assert flip_game.table(goal) == bytes(par.get(board, 255) for board in BOARDS)
    for moves in range(9):
        assert flip_game.puzzles(goal, moves) == sorted(b for b in par if par[b] == moves)
    for board in BOARDS:
        assert flip_game.min_moves(board, goal) == par.get(board)
        way = flip_game.solve(board, goal)
        hints = flip_game.hints(board, goal)
        if board in par:
            assert len(way) == par[board] and way == sorted(way)
            assert pressed(board, way) in GOALS[goal]
            assert hints == [cell for cell in CELLS if par[board ^ FLIPS[cell]] < par[board]]
        else:
            assert (way, hints) == (None, [])


def test_every_nearest_and_canonical_board():
    solvable = distances("white")
    changes = [m for count in range(3) for m in sorted(map(bits, combinations(CELLS, count)))]
    for board in BOARDS:
        nearest = next(board ^ mask for mask in changes if board ^ mask in solvable)
        assert flip_game.nearest_solvable(board) == nearest
        cells = [cell for cell in CELLS if board & bits([cell])]
        images = []
        for _ in range(4):
            cells = [(col, 3 - row) for row, col in cells]
            images += [bits(cells), bits((col, row) for row, col in cells)]
        assert flip_game.canonical(board) == min(images)


def test_every_set_of_presses():
    for board in BOARDS:
        cells = [cell for cell in CELLS if board & bits([cell])]
        assert flip_game.apply(board, cells) == pressed(board, cells)


def test_presses_in_any_collection_and_twice():
    twice = [(0, 1), (2, 2), (2, 2)]
    for presses in [twice, {(0, 1)}, iter(twice), [[0, 1]], numpy.array(twice)]:
        assert flip_game.apply(0, presses) == 0x0027


@pytest.mark.parametrize(
    "board",
    [
        "bwwb/bbwb/bwwb/bwww",
        "1001\r\n1101\r\n1001\r\n1000\r\n",
        numpy.uint16(0x19B9),
        numpy.array(0x19B9),
        ROWS,
        [tuple(map(bool, row)) for row in ROWS],
        list(numpy.array(ROWS)),
        numpy.asfortranarray(ROWS),
        *(numpy.array(ROWS, kind) for kind in [bool, numpy.int8, float]),
    ],
)
def test_each_way_to_write_a_board(board):
    assert flip_game.apply(board, []) == 0x19B9


@pytest.mark.parametrize(
    ("board", "error", "cause"),
    [
        (65536, ValueError, "bits must be from 0 to 65535, not 65536"),
        (numpy.int16(-1), ValueError, "from 0 to 65535"),
        (10**50, ValueError, "from 0 to 65535"),
        ("bwwb/bbxb/bwwb/bwww", ValueError, "column 8: 'x' is not a piece"),
        (ROWS[:3], ValueError, "must have 4 rows, not 3"),
        (range(10**12), ValueError, "must have 4 rows"),
        ([*ROWS[:3], [1, 0, 0]], ValueError, "board[3] must have 4 pieces, not 3"),
        ([*ROWS[:3], [1, 2, 0, 0]], ValueError, "board[3][1] must be 0 or 1, not 2"),
        ([*ROWS[:3], [1, "0", 0, 0]], ValueError, "board[3][1] must be 0 or 1, not '0'"),
        (numpy.full((4, 4), 0.5), ValueError, "board[0][0] must be 0 or 1"),
        ([1, 0, 0, 1], TypeError, "board[0] must be a list of 4 pieces, not 1"),
        (set(map(tuple, numpy.eye(4))), TypeError, "a list of 4 rows"),
        (dict.fromkeys(map(tuple, numpy.eye(4))), TypeError, "a list of 4 rows"),
        *((board, TypeError, f"not {board!r}") for board in [None, True, 4.0, b"bwwb"]),
    ],
)
def test_a_bad_board(board, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        flip_game.min_moves(board, "white")


@pytest.mark.parametrize(
    ("name", "arguments", "error", "cause"),
    [
        ("min_moves", [0], TypeError, "goal"),
        ("table", [1], TypeError, "str"),
        ("solve", [0, "off"], ValueError, "either, white or black, not 'off'"),
        ("puzzles", ["white", -1], ValueError, "moves must be from 0"),
        ("apply", [0, [(0, 4)]], ValueError, "column must be from 0 to 3, not 4"),
        ("apply", [0, [(-1, 0)]], ValueError, "row must be from 0 to 3, not -1"),
        ("apply", [0, [(1.5, 0)]], TypeError, "row must be an integer, not 1.5"),
        ("apply", [0, [(0, 1, 2)]], ValueError, "2 numbers (row, col), not 3"),
        ("apply", [0, (0, 1)], TypeError, "a press must be a list of 2 numbers"),
        ("apply", [0, None], TypeError, "not iterable"),
    ],
)
def test_another_bad_argument(name, arguments, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        getattr(flip_game, name)(*arguments)


@pytest.mark.parametrize("page", ["README.md", "docs/embedding.md"])
def test_the_manual_as_printed(page):
    text = (Path(__file__).parents[3] / page).read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert "assert" in example
    exec(example, {})  # noqa: S102


def test_it_ships_stubs_docstrings_and_licences():
    files = {file.name: file for file in metadata.files("flip-game")}
    assert {"__init__.pyi", "py.typed"} <= files.keys()
    assert "Permission is hereby granted" in files["LICENSE-MIT"].read_text()
    assert "TERMS AND CONDITIONS" in files["LICENSE-APACHE"].read_text()
    assert flip_game.__doc__
    assert all(getattr(flip_game, name).__doc__ for name in flip_game.__all__)
