// The kind of program that people submit to the judge: try ever larger sets of presses.
#include <cstdio>

static int flips[16];

static bool finishes(int board, int first, int presses) {
    if (presses == 0) return board == 0 || board == 0xffff;
    for (int cell = first; cell + presses <= 16; cell++)
        if (finishes(board ^ flips[cell], cell + 1, presses - 1)) return true;
    return false;
}

int main() {
    int board = 0;
    for (int cell = 0; cell < 16; cell++) {
        char piece;
        if (std::scanf(" %c", &piece) != 1) return 1;
        int bit = 1 << cell;
        if (piece == 'b') board |= bit;
        flips[cell] = (bit | bit << 4 | bit >> 4 | (bit & 0x7777) << 1 | (bit & 0xeeee) >> 1) & 0xffff;
    }
    int presses = 0;
    while (presses <= 16 && !finishes(board, 0, presses)) presses++;
    if (presses <= 16)
        std::printf("%d\n", presses);
    else
        std::puts("Impossible");
}
