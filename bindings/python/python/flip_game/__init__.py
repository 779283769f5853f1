"""Flip Game and 4x4 Lights Out, answered by table lookup.

A board may be written in any of these ways. 1 or b is a black piece, or a light that is on.

    0x19B9 or "0x19b9"                      bits: bit `4 * row + col` is that cell
    "bwwb/bbwb/bwwb/bwww"                   text, also with 1 and 0
    ["bwwb", "bbwb", "bwwb", "bwww"]        four strings
    [[1, 0, 0, 1], [1, 1, 0, 1], ...]       four rows of four
    [1, 0, 0, 1, 1, 1, 0, 1, ...]           16 cells in reading order

An array or a data frame serves as a list. A goal is "white", which is Lights Out, "black" or
"either". A press is `(row, col)`, from 0, or text such as "r1c4", from 1. A bad argument raises
TypeError or ValueError.
"""

from collections.abc import Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias

from .flip_game import (
    __version__,
    apply,
    canonical,
    deal,
    has_reached,
    hints,
    min_moves,
    nearest_solvable,
    press,
    puzzles,
    solve,
    table,
    to_bits,
    to_grid,
    to_text,
)

__all__ = [
    "Board",
    "Goal",
    "__version__",
    "apply",
    "canonical",
    "deal",
    "has_reached",
    "hints",
    "min_moves",
    "nearest_solvable",
    "press",
    "puzzles",
    "solve",
    "table",
    "to_bits",
    "to_grid",
    "to_text",
]


class _Array(Protocol):
    def __array__(self) -> Any: ...


_Row: TypeAlias = str | Sequence[float] | _Array
Board: TypeAlias = SupportsIndex | str | Sequence[_Row] | Sequence[float] | _Array
Goal: TypeAlias = Literal["white", "black", "either"]
