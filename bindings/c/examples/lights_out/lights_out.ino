/* Lights Out with levels and hints, for an Arduino Uno or an ATtiny45.
 *
 * Two 74HC595 drive the 16 lights, and three 74HC165 read 24 buttons that pull high. Both chains
 * share CLOCK and LATCH. The first bit in either direction is the top left cell. After the 16
 * cells come seven buttons that deal a game of 1 to 7 presses, and then the hint. */
#include "flip_game_game.h"

#ifdef __AVR_ATtiny45__
enum { CLOCK = 0, LATCH, LIGHTS, BUTTONS };
#else
enum { CLOCK = 8, LATCH, LIGHTS, BUTTONS };
#endif
enum { FIRST_LEVEL = 16, HINT = 23, NONE = 24 };

static uint16_t board;
/* It counts all the time, so the moment of a press picks the game. */
static uint16_t frames;

/* Shows the lights for 20 ms, which outlasts bouncing, and returns the button that is down. */
static uint8_t show(uint16_t lights) {
    uint8_t button = NONE;
    for (uint8_t bit = 0; bit < NONE; bit++) {
        if (digitalRead(BUTTONS)) button = bit;
        digitalWrite(LIGHTS, lights & 1);
        if (bit >= 8) lights >>= 1; /* The first eight bits fall off the end of the chain. */
        digitalWrite(CLOCK, HIGH);
        digitalWrite(CLOCK, LOW);
    }
    digitalWrite(LATCH, LOW);
    digitalWrite(LATCH, HIGH);
    delay(20);
    return button;
}

void setup() {
    pinMode(CLOCK, OUTPUT);
    pinMode(LATCH, OUTPUT);
    pinMode(LIGHTS, OUTPUT);
}

void loop() {
    frames++;
    const uint8_t button = show(board);
    if (button == NONE) return;

    uint16_t held = board;
    if (button == HINT) {
        /* Presses never make a board impossible, so there is always a solution. */
        const uint16_t presses = flip_game_solve(board, FLIP_GAME_GOAL_WHITE);
        held = presses & -presses; /* Only the cell to press, while the button is held. */
    } else if (button >= FIRST_LEVEL) {
        board = flip_game_deal(FLIP_GAME_GOAL_WHITE, button - FIRST_LEVEL + 1, frames);
        held = board;
    } else {
        board = flip_game_apply(board, 1u << button);
        held = board;
        /* A win flashes every light three times. */
        for (uint8_t frame = 0; !board && frame < 48; frame++) show(frame & 8 ? 0 : 0xffff);
    }
    while (show(held) != NONE) {}
}
