"""Writes up to 60 different puzzles, easiest first, to pack.json and, for C, to pack.h."""

import argparse
import json
import random

import flip_game

LEVELS_OF_PAR = {1: 3, 2: 7, 3: 10, 4: 12, 5: 12, 6: 11, 7: 5}

parser = argparse.ArgumentParser()
parser.add_argument("--goal", default="white", choices=["white", "black", "either"])
goal = parser.parse_args().goal


def puzzle_of(board: int) -> int:
    """One number for all the boards that are the same puzzle."""
    twins = [board, board ^ 0xFFFF] if goal == "either" else [board]
    return min(flip_game.canonical(twin) for twin in twins)


pack: list[dict[str, object]] = []
for par, count in LEVELS_OF_PAR.items():
    boards = flip_game.puzzles(goal, par)
    random.shuffle(boards)
    different = list({puzzle_of(board): board for board in boards}.values())
    for board in random.sample(different, min(count, len(different))):
        pack.append(
            {"name": f"Level {len(pack) + 1}", "board": flip_game.to_text(board), "par": par}
        )

with open("pack.json", "w") as file:
    json.dump(pack, file, indent=2)

with open("pack.h", "w") as file:
    print(f"/* Levels for the goal {goal}, from make_pack.py. */", file=file)
    print(
        "#pragma once",
        "#include <stdint.h>",
        f"#define LEVEL_COUNT {len(pack)}",
        sep="\n",
        file=file,
    )
    print("static const uint16_t levels[LEVEL_COUNT] = {", file=file)
    for level in pack:
        print(
            f"    {flip_game.to_bits(str(level['board'])):#06x}, /* par {level['par']} */",
            file=file,
        )
    print("};", file=file)
