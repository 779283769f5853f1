"""Every board against an oracle on a plain grid, and every kind of bad argument."""

import json
import re
import typing
from importlib import metadata
from itertools import combinations, product
from pathlib import Path

import flip_game
import numpy
import pandas
import pytest

SAME, BAD_BOARDS, GOOD_CALLS, BAD_CALLS = json.loads(
    (Path(__file__).parents[2] / "cases.json").read_text()
).values()
ERRORS = {"type": TypeError, "value": ValueError}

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


def test_each_goal_has_as_many_puzzles_as_the_recipes_say():
    for goal, expected in [
        ("white", [3, 21, 77, 202, 202, 90, 6]),
        ("either", [3, 21, 64, 116, 85, 24, 0]),
    ]:
        par = {
            min(flip_game.canonical(board ^ end) for end in GOALS[goal]): moves
            for board, moves in distances(goal).items()
        }
        assert [list(par.values()).count(moves) for moves in range(1, 8)] == expected


@pytest.mark.parametrize("goal", GOALS)
def test_it_deals_just_the_boards_of_that_par(goal):
    dealt = {flip_game.deal(goal, 5, random) for random in range(65536)}
    assert dealt == {board for board, moves in distances(goal).items() if moves == 5}


def test_every_set_of_presses():
    for board in BOARDS:
        cells = [cell for cell in CELLS if board & bits([cell])]
        assert flip_game.apply(board, cells) == pressed(board, cells)


def test_every_board_in_each_form():
    for board in BOARDS:
        grid = [[int(bool(board & bits([(row, col)]))) for col in range(4)] for row in range(4)]
        strings = ["".join("wb"[piece] for piece in row) for row in grid]
        assert flip_game.to_grid(board) == grid
        assert flip_game.to_text(board) == "/".join(strings)
        flat = [piece for row in grid for piece in row]
        for form in [grid, strings, "/".join(strings), flat, hex(board)]:
            assert flip_game.to_bits(form) == board


class Index:
    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


class OnlyAnArray:
    def __array__(self):
        return numpy.array(ROWS)


@pytest.mark.parametrize(
    "board",
    [
        *SAME,
        Index(0x19B9),
        numpy.uint16(0x19B9),
        numpy.array(0x19B9),
        tuple(map(tuple, ROWS)),
        list(numpy.array(ROWS)),
        bytes(numpy.array(ROWS, numpy.uint8)),
        numpy.asfortranarray(ROWS),
        numpy.ravel(ROWS),
        numpy.array(["bwwb", "bbwb", "bwwb", "bwww"]),
        numpy.array(ROWS).view(numpy.matrix),
        *(numpy.array(ROWS, kind) for kind in [bool, numpy.int8, float]),
        pandas.DataFrame(ROWS, index=[3, 2, 1, 0], columns=list("abcd")),
        pandas.Series(numpy.ravel(ROWS), index=range(16, 0, -1)),
        OnlyAnArray(),
    ],
)
def test_each_way_to_write_a_board(board):
    assert flip_game.to_bits(board) == 0x19B9


@pytest.mark.parametrize(
    ("board", "error", "cause"),
    [
        *BAD_BOARDS,
        (numpy.zeros((1000, 4, 4)), "value", "For many boards, use table"),
        (numpy.int16(-1), "value", "from 0 to 65535"),
        (10**50, "value", "from 0 to 65535"),
        (Index(10**50), "value", "from 0 to 65535"),
        ("bwwb/bbxb/bwwb/bwww", "value", "column 8: 'x' is not a piece"),
        (range(10**12), "value", "must have 4 rows"),
        (numpy.full((4, 4), 0.5), "value", "board[0][0] must be 0 or 1"),
        (numpy.ma.masked_equal(ROWS, 0), "value", "board[0][1] must be 0 or 1"),
        (set(map(tuple, numpy.eye(4))), "type", "a list of 4 rows"),
        (dict.fromkeys(map(tuple, numpy.eye(4))), "type", "a list of 4 rows"),
        *((board, "type", f"not {board!r}") for board in [4.0, b"bwwb"]),
    ],
)
def test_a_bad_board(board, error, cause):
    with pytest.raises(ERRORS[error], match=re.escape(cause)):
        flip_game.min_moves(board, "white")


def test_presses_in_any_collection():
    twice = [(0, 1), (2, 2), (2, 2)]
    arrays = [numpy.array(twice), numpy.array(twice).view(numpy.matrix), pandas.DataFrame(twice)]
    arrays.append(numpy.array(["r1c2"]))
    for presses in [twice, {(0, 1)}, iter(twice), [(Index(0), numpy.int8(1))], *arrays]:
        assert flip_game.apply(0, presses) == 0x0027


@pytest.mark.parametrize(("name", "arguments", "result"), GOOD_CALLS)
def test_a_good_call(name, arguments, result):
    assert json.dumps(getattr(flip_game, name)(*arguments)) == json.dumps(result)


@pytest.mark.parametrize(
    ("name", "arguments", "error", "cause"),
    [
        *BAD_CALLS,
        ("table", [1], "type", "str"),
        ("apply", [0, [(1.5, 0)]], "type", "row must be an integer, not 1.5"),
    ],
)
def test_a_bad_call(name, arguments, error, cause):
    with pytest.raises(ERRORS[error], match=re.escape(cause)):
        getattr(flip_game, name)(*arguments)


def test_the_aliases_serve_in_a_users_signature():
    def mine(board: flip_game.Board | None, goal: flip_game.Goal): ...

    hints = typing.get_type_hints(mine)
    assert str in typing.get_args(hints["board"])
    assert set(typing.get_args(hints["goal"])) == GOALS.keys()


def test_it_ships_its_version_stubs_docstrings_and_licences():
    assert flip_game.__version__ == metadata.version("flip-game")
    assert "Lights Out is the goal" in metadata.metadata("flip-game")["Description"]
    files = {file.name: file for file in metadata.files("flip-game")}
    assert {"flip_game.pyi", "py.typed"} <= files.keys()
    assert "Permission is hereby granted" in files["LICENSE-MIT"].read_text()
    assert "TERMS AND CONDITIONS" in files["LICENSE-APACHE"].read_text()
    assert "pyo3" in files["NOTICES.txt"].read_text()
    assert flip_game.__doc__
    functions = [getattr(flip_game, name) for name in flip_game.__all__ if name[0].islower()]
    assert len(functions) == 14 and all(function.__doc__ for function in functions)
