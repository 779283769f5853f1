/* The game, written apart from the library. Include a flip-game header first. */
static uint16_t press(uint16_t board, int row, int col) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            if ((r - row) * (r - row) + (c - col) * (c - col) <= 1) board ^= 1u << (4 * r + c);
        }
    }
    return board;
}

/* True of every board exactly when flip_game_min_moves gives the fewest presses. */
static int is_shortest(uint16_t board) {
    const int moves = flip_game_min_moves(board), finished = board == 0 || board == 0xffff;
    int best = FLIP_GAME_IMPOSSIBLE;
    if (moves == FLIP_GAME_IMPOSSIBLE) return !finished;
    for (int cell = 0; cell < 16; cell++) {
        const int next = flip_game_min_moves(board ^ press(0, cell / 4, cell % 4));
        if (next == FLIP_GAME_IMPOSSIBLE) return 0;
        if (next < best) best = next;
    }
    return moves == (finished ? 0 : best + 1);
}
