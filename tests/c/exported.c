/* Checks a header from `flip-game --export`, saved as exported.h. */
#include "exported.h"
#include "exported.h" /* Twice, to test its guard. */
#include "rules.h"

int check(void) {
    uint16_t board = 0;
    do {
        if (!is_shortest(board)) return 1;
    } while (++board);
    return 0;
}
