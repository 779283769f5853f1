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

static inline uint16_t chase(uint16_t board, uint16_t set) {
    for (uint16_t row = 15; row < 0xf000; row <<= 4) set |= (flip_game_apply(board, set) & row) << 4;
    return set;
}

static inline int32_t flip_game_solve(uint16_t board, int goal) {
    uint16_t best = 0xffff; /* Longer than any shortest solution. */
    if (goal < 0 || goal > 2) return -2;
    const uint8_t end = goal == FLIP_GAME_GOAL_WHITE ? 16 : 32;
    for (uint8_t attempt = goal == FLIP_GAME_GOAL_BLACK ? 16 : 0; attempt < end; attempt++) {
        const uint16_t start = attempt < 16 ? board : ~board;
        const uint16_t set = chase(start, attempt % 16);
        if (flip_game_apply(start, set)) return -1;
        const int8_t longer = size(set) - size(best);
        if (longer < 0 || (longer == 0 && set < best)) best = set;
    }
    return best;
}

static inline int32_t flip_game_min_moves_to(uint16_t board, int goal) {
    const int32_t set = flip_game_solve(board, goal);
    return set == -2 ? -2 : set == -1 ? 255 : size(set);
}

static inline uint8_t flip_game_min_moves(uint16_t board) {
    return flip_game_min_moves_to(board, FLIP_GAME_GOAL_EITHER);
}

/* Every set of presses that is as short as the best, and reaches the goal, taken together. */
static inline int32_t flip_game_hints(uint16_t board, int goal) {
    const int32_t moves = flip_game_min_moves_to(board, goal);
    uint16_t hints = 0;
    for (uint8_t attempt = 0; attempt < 32; attempt++) {
        const uint16_t set = chase(attempt < 16 ? board : ~board, attempt % 16);
        const int other = attempt < 16 ? FLIP_GAME_GOAL_BLACK : FLIP_GAME_GOAL_WHITE;
        if (goal != other && size(set) == moves) hints |= set;
    }
    return moves < 0 ? moves : hints;
}

/* With no table, dealing is a search through the sets of presses. */
static inline int32_t flip_game_deal(int goal, int moves, uint16_t presses) {
    while (flip_game_min_moves_to(flip_game_apply(0, presses), goal) != moves) presses += 40503u;
    return flip_game_apply(0, presses);
}

static inline int is_solvable(uint16_t board) { return !flip_game_apply(board, chase(board, 0)); }

static inline uint16_t flip_game_nearest_solvable(uint16_t board) {
    if (is_solvable(board)) return board;
    for (uint16_t piece = 1; piece; piece <<= 1) {
        if (is_solvable(board ^ piece)) return board ^ piece;
    }
    for (uint16_t high = 2;; high <<= 1) {
        for (uint16_t low = 1; low < high; low <<= 1) {
            if (is_solvable(board ^ high ^ low)) return board ^ high ^ low;
        }
    }
}
