/* The C library's functions, which Rust's compiler_builtins has too, must stay the C library's. */
#include <errno.h>
#include <math.h>

#include "flip_game.h"

__extension__ typedef __int128 wide;

int main(void) {
    volatile double minus_one = -1, eight = 8;
    volatile wide huge = (wide)6 << 64, half = (wide)3 << 64;
    const int sums = fmod(eight, 3) == 2 && cbrt(eight) == 2 && fma(eight, 2, 1) == 17 && huge / half == 2;
    errno = 0;
    const double root = sqrt(minus_one);
    return !(sums && root != root && errno == EDOM && flip_game_min_moves(0x19b9) == 4);
}
