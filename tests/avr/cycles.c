/* Prints the most cycles that the header GAME takes for a hint, over all solvable boards. */
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdlib.h>

#include GAME

int main(void) {
    static volatile uint16_t board, presses;
    uint16_t most = 0;
    char text[8];
    TCCR1B = 1 << CS10;
    for (uint16_t set = 0; set < 4096; set++) {
        board = flip_game_apply(0, set << 4);
        TCNT1 = 0;
        presses = flip_game_solve(board, FLIP_GAME_GOAL_WHITE);
        const uint16_t cycles = TCNT1;
        if (cycles > most) most = cycles;
    }
    UCSR0B = 1 << TXEN0;
    for (const char *next = utoa(most, text, 10);; next++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *next ? *next : '\n';
        if (!*next) break;
    }
    sleep_mode(); /* With interrupts off, this ends the simulation. */
    return presses;
}
