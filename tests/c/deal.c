/* Checks flip_game_deal of the header GAME, whose counts game.c holds to the truth.
 *
 * It also folds every board into one number. Without DEALT it prints that, so a run on the library
 * gives Rust's boards, and a run on `--export c-game` must deal the same.
 * A slow chip defines STEP, and then tries only some values of `random`. */
#include GAME

#ifndef STEP
#define STEP 1
#endif

/* Each solvable board has lower rows of its own. */
static uint8_t seen[4096 / 8];
static uint32_t sum;

static int check_goal(int goal) {
    const int most = goal == FLIP_GAME_GOAL_EITHER ? 6 : 7;
    for (int index = 0; index < 4096 / 8; index++) seen[index] = 0;
    for (int moves = 0; moves <= most; moves++) {
        for (uint32_t random = 0; random < 65536; random += STEP) {
            const int32_t board = flip_game_deal(goal, moves, random);
            if (board < 0 || flip_game_min_moves_to(board, goal) != moves) return 1;
            seen[board >> 7] |= 1 << (board >> 4 & 7);
            sum = sum * 65599 + (uint32_t)board;
        }
    }
    for (int index = 0; index < 4096 / 8; index++) {
        if (STEP == 1 && seen[index] != 255) return 2;
    }
    return flip_game_deal(goal, most + 1, 0) == -2 && flip_game_deal(goal, -1, 0) == -2 ? 0 : 3;
}

static int check_all(void) {
    if (flip_game_deal(-1, 1, 0) != -2 || flip_game_deal(3, 1, 0) != -2) return 4;
    if (flip_game_deal(0, 257, 0) != -2) return 5;
    for (int goal = 0; goal < 3; goal++) {
        const int fault = check_goal(goal);
        if (fault) return fault;
    }
    return 0;
}

#ifdef DEALT
int check(void) { return check_all() || sum != DEALT; }
#else
#include <stdio.h>
int check(void) { return check_all() || printf("%luul\n", (unsigned long)sum) < 0; }
#endif
