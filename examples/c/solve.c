/* Solves the judges' sample, and picks a puzzle. From the top of the repository:
 *
 *     cargo staticlib
 *     cc -Isrc examples/c/solve.c target/release/libflip_game.a -Wl,--gc-sections -o solve
 */
#include <stdio.h>

#include "flip_game.h"

int main(void) {
    const uint16_t board = 0x19b9; /* bwwb/bbwb/bwwb/bwww */
    const int32_t presses = flip_game_solve(board, FLIP_GAME_GOAL_EITHER);
    if (presses == FLIP_GAME_NO_SOLUTION) {
        puts("Impossible");
        return 0;
    }
    printf("%d presses:", flip_game_min_moves(board));
    for (int cell = 0; cell < 16; cell++) {
        if (presses >> cell & 1) printf(" r%dc%d", cell / 4 + 1, cell % 4 + 1);
    }

    const int count = flip_game_puzzle_count(FLIP_GAME_GOAL_EITHER, 6);
    const long first = flip_game_puzzle(FLIP_GAME_GOAL_EITHER, 6, 0);
    printf("\n%d boards need 6, such as 0x%04lx\n", count, first);
    return 0;
}
