/* Checks every function of libflip_game.a without the C library. Each failure has a number. */
#include "flip_game.h"
#include "rules.h"

static const int level_sizes[3][8] = {
    {2, 32, 228, 880, 1562, 1136, 256, 0},
    {1, 16, 120, 560, 1387, 1440, 540, 32},
    {1, 16, 120, 560, 1387, 1440, 540, 32},
};

static int check_board(uint16_t board) {
    const int moves = flip_game_table[board];
    if (!is_shortest(board)) return 1;
    if (flip_game_min_moves(board) != moves) return 2;
    if (flip_game_compact_min_moves(board) != moves) return 3;
    for (int cell = 0; cell < 16; cell++) {
        if (flip_game_press(board, cell / 4, cell % 4) != press(board, cell / 4, cell % 4)) return 4;
    }
    for (int goal = 0; goal < 3; goal++) {
        const int none = flip_game_solve(board, goal) == FLIP_GAME_NO_SOLUTION;
        if (none != (moves == FLIP_GAME_IMPOSSIBLE)) return 5;
    }
    return 0;
}

/* With the known number of boards on each level, solutions that work are also the shortest. */
static int check_level(int goal, int moves) {
    int32_t previous = -1;
    if (flip_game_puzzle_count(goal, moves) != level_sizes[goal][moves]) return 6;
    for (int index = 0; index < level_sizes[goal][moves]; index++) {
        const int32_t board = flip_game_puzzle(goal, moves, index);
        const int32_t presses = flip_game_solve(board, goal);
        uint16_t end = board;
        int played = 0;
        for (int cell = 0; cell < 16; cell++) {
            if (presses >> cell & 1) end = press(end, cell / 4, cell % 4), played++;
        }
        if (board <= previous || played != moves) return 7;
        if (flip_game_apply(board, presses) != end) return 8;
        if (!(end == 0 && goal != FLIP_GAME_GOAL_BLACK) &&
            !(end == 0xffff && goal != FLIP_GAME_GOAL_WHITE)) return 9;
        previous = board;
    }
    return flip_game_puzzle(goal, moves, level_sizes[goal][moves]) == FLIP_GAME_BAD_ARGUMENT ? 0 : 10;
}

static int check_out_of_range(int bad) {
    if (flip_game_press(7, bad, 0) != 7 || flip_game_press(7, 0, bad) != 7) return 11;
    if (flip_game_solve(0, bad) != FLIP_GAME_BAD_ARGUMENT) return 12;
    if (flip_game_puzzle_count(bad, 0) || flip_game_puzzle_count(FLIP_GAME_GOAL_EITHER, bad)) return 13;
    if (flip_game_puzzle(bad, 0, 0) != FLIP_GAME_BAD_ARGUMENT) return 14;
    if (flip_game_puzzle(0, bad, 0) != FLIP_GAME_BAD_ARGUMENT) return 15;
    return flip_game_puzzle(0, 0, bad) == FLIP_GAME_BAD_ARGUMENT ? 0 : 16;
}

/* Burnside's lemma counts 8,548 boards up to turns and mirrorings. */
static int check_canonical(void) {
    int lowest = 0;
    for (int board = 0; board < 65536; board++) lowest += flip_game_canonical(board) == board;
    return lowest == 8548 && flip_game_canonical(0x8000) == 1 ? 0 : 17;
}

int check(void) {
    static const int bad[] = {-1, 8, 256, 65536, INT32_MAX, INT32_MIN};
    int failure = check_canonical();
    for (int board = 0; board < 65536 && !failure; board++) failure = check_board(board);
    for (int level = 0; level < 24 && !failure; level++) failure = check_level(level / 8, level % 8);
    for (int index = 0; index < 6 && !failure; index++) failure = check_out_of_range(bad[index]);
    return failure;
}
