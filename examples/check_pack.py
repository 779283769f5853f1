"""Finds the damaged and impossible levels of a pack, its wrong pars, and the same puzzle twice."""

import argparse
import csv
import json
import sys
from collections.abc import Iterator
from typing import Any

import flip_game

first_name: dict[int, str] = {}


def read(path: str) -> list[Any]:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        # Leave out empty rows, rules and comments.
        lines = [line for line in file if line.strip(",;|\t -\n") and not line.startswith("//")]
    if not lines or lines[0].startswith("{"):
        return [json.loads(line) for line in lines]
    if lines[0].startswith("["):
        return list(json.loads("".join(lines)))
    delimiter = max(",;|\t", key=lines[0].count)
    return list(csv.DictReader(lines, delimiter=delimiter, restval="", skipinitialspace=True))


def faults(name: str, level: dict[str, Any], field: str, goal: flip_game.Goal) -> Iterator[str]:
    if field not in level:
        yield f"has no field {field!r}: choose one of {list(level)} with --field"
        return
    try:
        moves = flip_game.min_moves(level[field], goal)
    except (TypeError, ValueError) as error:
        yield f"is damaged: {error}"
        return
    if moves is None:
        yield "is impossible"
    elif str(level.get("par", moves)).strip() != str(moves):
        yield f"should have par {moves}"
    board = flip_game.to_bits(level[field])
    twins = [board, board ^ 0xFFFF] if goal == "either" else [board]
    puzzle = min(flip_game.canonical(twin) for twin in twins)
    if puzzle in first_name:
        yield f"is the same puzzle as {first_name[puzzle]}"
    first_name.setdefault(puzzle, name)


parser = argparse.ArgumentParser()
parser.add_argument("pack")
parser.add_argument("--field", default="board", type=str.lower)
parser.add_argument("--goal", default="white", choices=["white", "black", "either"])
options = parser.parse_args()
try:
    levels = read(options.pack)
except (OSError, ValueError, csv.Error) as error:
    sys.exit(f"{options.pack} is no JSON list, object a line or table: {error}")

report: list[str] = []
for number, record in enumerate(levels, 1):
    fields = record if isinstance(record, dict) else {options.field: record}
    level = {str(key).strip().lower(): value for key, value in fields.items()}
    name = level.get("name", f"Level {number}")
    report += [f"{name} {fault}" for fault in faults(name, level, options.field, options.goal)]
print(*report, f"Levels: {len(levels)}. Faults: {len(report)}.", sep="\n")
sys.exit(1 if report or not levels else 0)
