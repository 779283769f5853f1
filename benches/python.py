"""The Python module beside a dict. It needs `pip install numpy ./bindings/python`."""

import random
import timeit
from collections.abc import Callable

import flip_game
import numpy

BOARDS = random.Random(1).choices(range(65536), k=100_000)
ANSWERS = {board: flip_game.min_moves(board, "white") for board in range(65536)}
MILLION = numpy.random.default_rng(1).integers(65536, size=1_000_000)


def from_dict(board: int, goal: str) -> int | None:
    return ANSWERS[board]


def best(job: Callable[[], object]) -> float:
    return min(timeit.repeat(job, number=1, repeat=50))


def nanoseconds(function: Callable[..., object], boards: list[int]) -> float:
    return best(lambda: [function(board, "white") for board in boards]) * 1e9 / len(boards)


def through_table() -> object:
    return numpy.frombuffer(flip_game.table("white"), numpy.uint8)[MILLION]


# One board over and over is the dict's best case, as it never misses the cache.
for name, boards in [("random boards", BOARDS), ("one board", [0x19B9] * len(BOARDS))]:
    ours = nanoseconds(flip_game.min_moves, boards)
    plain = nanoseconds(from_dict, boards)
    print(f"min_moves, {name}: {ours:.0f} ns, {ours / plain:.2f}× a dict's {plain:.0f} ns")
print(f"A million boards through table: {best(through_table) * 1e3:.1f} ms")
