/* The interface of `--export c-game` with no table: it chases each of the 16 top rows. It is the
 * truth for that header, and the rival that the docs measure beside it. */
#include <stdint.h>

enum { FLIP_GAME_GOAL_EITHER, FLIP_GAME_GOAL_WHITE, FLIP_GAME_GOAL_BLACK };

static inline uint16_t flip_game_apply(uint16_t board, uint16_t presses) {
    board ^= presses ^ presses << 4 ^ presses >> 4;
    return board ^ (presses << 1 & 0xeeee) ^ (presses >> 1 & 0x7777);
}

static inline uint16_t flip_game_press(uint16_t board, int row, int col) {
    return (row | col) & ~3 ? board : flip_game_apply(board, 1u << (4 * row + col));
}

static inline uint8_t size(uint16_t set) {
    uint8_t cells = 0;
    for (; set; set &= set - 1) cells++;
    return cells;
}

static inline int32_t flip_game_solve(uint16_t board, int goal) {
    uint16_t best = 0xffff; /* Longer than any shortest solution. */
    if (goal < 0 || goal > 2) return -2;
    const uint8_t end = goal == FLIP_GAME_GOAL_WHITE ? 16 : 32;
    for (uint8_t attempt = goal == FLIP_GAME_GOAL_BLACK ? 16 : 0; attempt < end; attempt++) {
        const uint16_t start = attempt < 16 ? board : ~board;
        uint16_t set = attempt % 16;
        for (uint16_t row = 15; row < 0xf000; row <<= 4) set |= (flip_game_apply(start, set) & row) << 4;
        if (flip_game_apply(start, set)) return -1;
        const int8_t longer = size(set) - size(best);
        if (longer < 0 || (longer == 0 && set < best)) best = set;
    }
    return best;
}

static inline uint8_t flip_game_min_moves(uint16_t board) {
    const int32_t set = flip_game_solve(board, FLIP_GAME_GOAL_EITHER);
    return set < 0 ? 255 : size(set);
}
