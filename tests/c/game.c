/* Folds every result of the header GAME into one number. Without EXPECTED it prints that, so a
 * run on chase.h gives the truth for a run on `--export c-game` on any chip.
 * With BOARD_STEP, it tries only some boards. */
#include GAME

#ifndef BOARD_STEP
#define BOARD_STEP 1
#endif

static uint32_t sum;

static void add(uint32_t result) { sum = (sum << 5) + sum + result; }

static void add_all(void) {
    for (uint32_t bits = 0; bits < 65536; bits += BOARD_STEP) {
        const uint16_t board = (uint16_t)bits;
        for (int goal = -1; goal <= 3; goal++) {
            add(flip_game_solve(board, goal));
            add(flip_game_min_moves_to(board, goal));
            add(flip_game_hints(board, goal));
        }
        add(flip_game_nearest_solvable(board));
        add(flip_game_min_moves(board));
        add(flip_game_apply(0x19b9, board));
        add(flip_game_press(board, (int)(board % 8) - 2, (int)(board / 8 % 8) - 2));
    }
}

#ifdef EXPECTED
int check(void) { return add_all(), sum != EXPECTED; }
#else
#include <stdio.h>
int check(void) { return add_all(), printf("%luul\n", (unsigned long)sum) < 0; }
#endif
