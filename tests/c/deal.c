/* Checks flip_game_deal of the header GAME, whose counts game.c holds to the truth. A slow chip
 * defines STEP, and then tries only some values of `random`. */
#include GAME

#ifndef STEP
#define STEP 1
#endif

/* Each solvable board has lower rows of its own. */
static uint8_t seen[4096 / 8];

static int check_goal(int goal) {
    const int most = goal == FLIP_GAME_GOAL_EITHER ? 6 : 7;
    for (int index = 0; index < 4096 / 8; index++) seen[index] = 0;
    for (int moves = 0; moves <= most; moves++) {
        for (uint32_t random = 0; random < 65536; random += STEP) {
            const int32_t board = flip_game_deal(goal, moves, random);
            if (board < 0 || flip_game_min_moves_to(board, goal) != moves) return 1;
            seen[board >> 7] |= 1 << (board >> 4 & 7);
        }
    }
    for (int index = 0; index < 4096 / 8; index++) {
        if (STEP == 1 && seen[index] != 255) return 2;
    }
    return flip_game_deal(goal, most + 1, 0) == -2 && flip_game_deal(goal, -1, 0) == -2 ? 0 : 3;
}

int check(void) {
    if (flip_game_deal(-1, 1, 0) != -2 || flip_game_deal(3, 1, 0) != -2) return 4;
    if (flip_game_deal(0, 257, 0) != -2) return 5;
    return check_goal(0) | check_goal(1) | check_goal(2);
}
