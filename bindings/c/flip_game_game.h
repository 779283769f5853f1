/* A whole Flip Game or Lights Out, from `flip-game --export c-game`. It needs no library.
 *
 * A board is 16 bits: bit 4 * row + col, from the top left, is 1 for a black (lit) piece. A set
 * of presses uses the same bits. Each source file that solves a board gets a copy of the
 * 2,048-byte table, which stays in flash.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
#ifndef FLIP_GAME_GAME_H
#define FLIP_GAME_GAME_H

#include <stdint.h>

/* These chips would copy a constant to RAM. Names that end in _ are private. */
#if defined(__AVR__)
#include <avr/pgmspace.h>
#define FLIP_GAME_IN_FLASH_ PROGMEM
#define FLIP_GAME_READ_(table, index) pgm_read_byte(&(table)[index])
#elif defined(ESP8266) || defined(ARDUINO_ARCH_ESP8266) || defined(__ets__)
/* Its flash can be read only in aligned words. */
typedef uint32_t __attribute__((may_alias)) flip_game_word_;
#define FLIP_GAME_IN_FLASH_ __attribute__((section(".irom.text"), aligned(4)))
#define FLIP_GAME_READ_(table, index) \
    ((uint8_t)(((const volatile flip_game_word_ *)(table))[(index) / 4] >> (index) % 4 * 8))
#else
#define FLIP_GAME_IN_FLASH_
#define FLIP_GAME_READ_(table, index) ((table)[index])
#endif

/* The answer for a board that no presses can turn one colour. */
#define FLIP_GAME_IMPOSSIBLE 255

/* The colour that a board should end in. For Lights Out, white. */
#define FLIP_GAME_GOAL_EITHER 0
#define FLIP_GAME_GOAL_WHITE 1
#define FLIP_GAME_GOAL_BLACK 2

/* Results in place of a board, a count or a set of presses, which are never negative. */
#define FLIP_GAME_NO_SOLUTION (-1)
#define FLIP_GAME_BAD_ARGUMENT (-2)

/* The board after a set of presses. */
static inline uint16_t flip_game_apply(uint16_t board, uint16_t presses) {
    const uint16_t sideways = (uint16_t)((presses & 0xeeeeu) >> 1 ^ (presses & 0x7777u) << 1);
    return (uint16_t)(board ^ presses ^ sideways ^ presses >> 4 ^ presses << 4);
}

/* The board after a press. A row or column outside 0 to 3 leaves it unchanged. */
static inline uint16_t flip_game_press(uint16_t board, int row, int col) {
    if (row < 0 || row > 3 || col < 0 || col > 3) return board;
    return flip_game_apply(board, (uint16_t)(1u << (4 * row + col)));
}

static inline uint8_t flip_game_count_(uint16_t presses) {
    uint8_t count = 0;
    for (; presses; presses = (uint16_t)(presses & (presses - 1u))) count++;
    return count;
}

/* The presses that start with a top row, and then press under each piece that is still black. */
static inline uint16_t flip_game_chase_(uint16_t board, uint16_t presses) {
    uint16_t row;
    for (row = 0x000f; row != 0xf000; row = (uint16_t)(row << 4)) {
        presses = (uint16_t)(presses | (flip_game_apply(board, presses) & row) << 4);
    }
    return presses;
}

/* The best presses to white if the board is solvable, and otherwise some that fail. */
static inline uint16_t flip_game_to_white_(uint16_t board) {
    /* Half a byte at board >> 4, the low half first: the top row of the presses. */
    static const uint8_t table[2048] FLIP_GAME_IN_FLASH_ = {
  16,  50,  84, 118, 152, 186, 220, 254,  35,   1, 103,  69, 171, 137, 239, 205,
 103,  69,  35,   1, 239, 205, 171, 137,  84, 118,  16,  50, 220, 254, 152, 186,
 254, 220, 186, 152, 118,  84,  50,  16, 205,   1, 137, 171,  69, 103,   1,  35,
 137, 171, 205, 239,   1,  35,  69, 103, 186, 152,  16, 220,  50,  16, 118,  84,
 220, 254, 152, 186,  84, 118,  16,  50, 239, 205, 171, 137, 103,  69,  35,   1,
 171, 137, 232, 205,  35,   1,  96,  69, 152,  16, 220, 132,  16,  50,  84,   6,
  50,  16, 118,  84, 186, 152, 254, 220,   1,  35,  64,  98, 137, 171, 200,   1,
  69,  96,   1,  35, 205, 232, 137, 171,  38,   4,  50,  16,  16, 140,  16, 152,
  69, 103,   1,  35, 205,   1, 137, 171, 118,  84,  50,  16, 254, 220, 186, 152,
  50,  16, 118,  84, 186, 152,  16, 220,   1,  35,  69, 103, 137, 171, 205, 239,
  69, 137,   1,  35,  35,   1, 137,  69, 152, 186, 220,  16,  16,  50,  84, 118,
  50,  16, 152,  84,  84, 152,  16,  50,   1, 205, 171, 137, 103,  69,  35,   1,
 137,   0, 205,   1,   1,  35,  69,   1,  10, 152,  78, 220,  50,  16,   6,  84,
  16, 220,  10, 152,  16,  84,  50,  16, 205, 228, 137, 160,  69, 103,   1,  35,
 137,   0,  35,   1,   1,  35,  69, 128,  16,   2,  16,  50, 152,  16, 152,  10,
  16,  50,   4, 152, 152,  84,  50,  16,  35,   1, 103,  69, 160, 137,   1, 205,
 152,  84,  50,  16,  16,  50,  84, 152, 171, 137,   1, 205,  35,   1, 103,  69,
   1,  35,  69, 137, 137,  69,  35,   1, 220,  16, 152, 186,  84, 118,  16,  50,
 118,  84,  50,  16,  16,  12,  16, 152,  69, 103,   1,  35, 205, 239, 137, 171,
   1,  35,  69, 103, 137, 171, 192,   1,  50,  16, 118,  84, 186, 152, 254, 220,
   4, 152,  16, 152,  50,  16,   2,  16,  96,  69,  35,   1,   1, 205,   0, 137,
  35,   1, 137,  64,  69, 137,   1,  35,  16,  50,  84, 118, 152,  10, 220,  16,
  16,  50,  84,   6, 152,  16,  12,  84, 137,   0, 205,  68,   1,  35,  69,  96,
 192,   1, 137,   0,  69, 103,   1,  35,  78, 220,  10, 152, 118,  84,  50,  16,
  35,   1, 137,  69,  69, 137,   1,  35,  16,  50,  84, 118, 152, 186, 220,  16,
  84, 152,  16,  50,  50,  16, 152,  84, 103,  69,  35,   1,   1, 205, 171, 137,
  35,   1, 103,  69, 160, 137,   1, 205,  16,  50,  84, 152, 152,  84,  50,  16,
  84, 118,  16,  50,  16,  16, 152,  10, 137,  69,  35,   1,   1,  35,  69, 137,
   1,  40,  69, 137, 130,  64,  35,   1, 220,  16, 152, 186,  84, 118,  16,  50,
 152,  16, 130,  16,  16,  50,   4,  40, 171, 137,   8, 205,  35,   1,  96,  69,
   4, 198,  16, 130, 108,  69,  40,   1,  50,  16,  40,   4,  84, 152,  16, 130,
  40,   1,  96,  64,  16, 130,  84, 198,   0,  34,   1,  35, 136,   1, 137,  69,
   1,  36,  64,  16, 137, 160, 200, 152,  98,  64,  35,   1,   0, 200, 160, 137,
  38,   4,  50,  16,  78, 140,  10, 152,  16,  50,   4,  38, 152,  10, 140, 160,
 152, 202, 160, 137,  16,  66,  36,   1, 140, 137, 152,   0,   4,   1,  16,  66,
 152,  10, 220,  78,  16,  50,  84,   6, 160, 137, 228, 200,  35,   1,  98,  64,
 205, 232, 137, 171,  69,  96,   1,  35,  16, 140, 186, 152,  38,   4,  50,  16,
 186, 152, 254, 220,  50,  16, 118,  84, 137, 171, 200,   1,   1,  35,  64,  98,
  35,   1,  96,  69, 171, 137, 232, 205,  16,  50,  84,   6, 152, 186,  12,  46,
  84, 118,  16,  50, 220, 254, 152, 186, 103,  69,  35,   1, 226, 192, 171, 137,
   1,  40,  64, 130, 130,  16,  40,   4, 108,  64,  40,   1,   4, 198,  16, 130,
  40,   4, 130,  16,  64,  16,   1,  40,  16, 130,   0,   1,  40,   1, 104,  64,
   1,  40,  64, 108, 130,  16, 192,   4, 130,  16, 198,  84,   1,  40,  69, 108,
 198,   4, 130,  16,  64,   0,   0,  40,  69, 108,   1,  40,   1,  36, 130,  16,
 152,  84,  50,  16,  16,   2,   4, 152, 160, 137,   1, 205,  32,   1, 100,  69,
   1,  35,  69, 128, 137,  64,  32,   0, 220,  16, 152,  10,  84,  70,  16,   2,
 118,  84,  50,  16,  16,  12,  10, 152,  69, 103,   1,  35, 205, 228, 137, 160,
   0,  34,  68,  96, 136, 160, 192,   1,  50,  16,   6,  84,  10, 152,  78, 220,
 130,  16,  16,   4,   1,  40,  64, 108,   1,  40,  69, 108, 130,  16, 198,  84,
  68,   1,   0,  34,   1,   4, 136,  16, 198,  84, 130,  16,  66,  16,   1,  40,
 130,  16,  40,   4,   1,  40,  64, 130,   4, 198,  16, 130, 108,  64,  40,   1,
  64, 136,   1,  40,   1,   0, 130,  16,  40,   1,  16,  64,  16, 130,   4, 198,
  72, 106,   1,  35,  16,   2, 132, 160, 118,  84,  50,  16,  78,  12,  10, 152,
  50,  16, 166, 132,   0,  72,  32,   1,   1,  35,  69,  96, 137, 160, 192, 228,
  69, 132,   1,  32,  35,   1, 137,  64, 152,  10,  12,  16,  16,  50,  84, 118,
   2,  16,  72,  84,   4, 152,  16,  50,   0, 192, 160, 137,  96,  69,  35,   1,
 103,  69,  35,   1, 228, 205, 160, 137,   4,  38,  16,  50, 140,  78, 152,  10,
  16,  50,  84, 118, 152,  10, 220,  78,  35,   1,  98,  64, 160, 137, 228, 200,
 137, 160, 200, 224,   1,  35,  64,  98, 152, 200, 160, 137,  16,  64,  36,   1,
  78, 140,  10, 152,  38,   4,  50,  16, 152,  10, 140, 160,  16,  50,   4,  38,
  16, 130,  84, 198,  40,   1,  96,  64,  40,   0, 137,  72,  64, 130,   1,  32,
 108,  69,  40,   1,   4, 198,  16, 130, 132, 152,  16, 130,   2,  16,  40,   4,
  16,  50,   4,  40, 152,  84, 130,  16,  35,   1,  96,  69, 171, 137,   8, 205,
 130,  64,  35,   1,   1,  40,  69, 137,  84, 118,  16,  50, 220,  16, 152, 186,
 186, 152, 142, 220,  50,  16,   6,  84, 137, 171, 200,   1,   1,  35,  64,   2,
 202, 152, 137, 172,  66,  16,   1,  36, 128, 140, 200,   8,   0,   4,  64,  16,
  84,   6,  16,  50, 220, 142, 152, 186,   1,  69,  35,   1, 130, 192, 171, 137,
  36,   1,  16,  66, 172, 137, 152, 202,  16,  66,  36,   0, 152, 192,  12, 136,
 118,  84,  50,  16, 254, 220, 186, 152,  69, 103,   1,  35, 192,   1, 137, 171,
   1,  35,  69,  96, 137, 171, 205, 232,  16,  16,   4,  84, 152, 152,  16,  12,
 152, 186, 220, 254,  16,  50,  84, 118, 171, 137, 226, 192,  35,   1, 103,  69,
 232, 205, 171, 137,  96,  69,  35,   1,  12,  46, 152, 186,  84,   6,  16,  50,
   1,  36,  66,  16,   1,  32,  64,   8, 160, 128,   8,  10,  32,   0,  16,   2,
   8,  84,  50,  16,  16,   4,   2,  16, 160, 137,   1, 205,  32,   1,   4,  69,
   1,  69,  35,   1, 128, 192, 160, 137,  66,  16,   0,  36,  10, 152, 136, 160,
  16,  50,  84,  16, 152,  10,  12, 152,  69,   1,   1,  35, 205, 132, 137, 160,
   0,   1, 137,  69,  69, 128,   1,  35,  16,   2,  84,  70, 152, 138,  16,  16,
  84, 152,  16,   2,  50,  16, 152,  84, 100,  69,  32,   1,   1, 205, 168, 137,
   0,   1, 137, 171,  69,   1,   1,  35, 130,  16, 186, 152,   6,  84,  50,  16,
 186, 152,  16,  12,  50,  16,  16,  84, 137, 171, 205, 239,   1,  35,  69, 103,
  72,  16,   0, 132,  16,  66,  36,   1,   1,  36,  66,  16, 137,   0,   0, 152,
  72,  10,   1,  35,  16,   2, 132,   0,   6,  84,  50,  16,  78,  12,  10, 152,
   2,  16,   0,  32,   4,   8, 128,  64,   8,  64,  32,   1,  16,  66,  36,   1,
  69,   4,   1,  32,  35,   1, 137,  64,  16,   2,   4,  16,  16,  50,  84,   6,
  32,   1,  96,  72, 166, 132,  50,  16,   0,  34, 137, 171,  69,  96,   1,  35,
 132, 166,  16,   2,   1,  35,  72, 106, 186, 152,  46,  12,  50,  16, 118,  84,
  16,  16, 132, 152,  72,  84,   2,  16,  35,   1,  96,  69, 171, 137,   1,   0,
 137,  72,  35,   1,   1,  32,  69, 132,  84, 118,  16,  50,  12,  16, 152, 186,
  12,  69,  40,   1,   4,   6,  16, 130, 130,  16,  16, 132,   2,  16,  40,   4,
  16, 130,  40,   0,  36,   1,  16,  66,  72,   8,   1,  40,   0,  16,   1,   0,
   2,  64,  35,   1,   1,  40,  69, 137,  84,   6,  16,  50, 220, 128, 152, 186,
  16,  64,   4,   0,   8,  40, 130, 128,  36,   1,  16,  66, 172, 137, 152, 202,
 160, 137,   1,   0,  35,   1, 103,  69,  72,  84,   2,  16,  16,  50, 132, 152,
  16,  50,  84,   6, 152,  10,  16,  50,   1,   0,  69,  68, 137, 136,  35,   1,
  69, 137,   1,  32,  35,   1, 137,  69, 152, 186, 220,  16,  16,  50,  84, 118,
   2,  16, 152, 152,  84,   4,  16,  16,   8, 205, 171, 137,  96,  69,  35,   1,
 172, 137, 152, 192,  36,   1,  16,  66,  72, 106,   1,  35,  16,  66, 132,   1,
  12,  46, 152, 186,  84,   6,  16,  50,  50,  16, 166, 132, 106,  72,  35,   1,
  66,  16,   1,  32, 192, 152, 137, 168,   1,   4,   0,  16,  32,   1, 104,  72,
   2,  16,  70,  84, 138, 152,  46,  12,   1,  32,  64,  98, 132, 166,  16,   2,
  16,  50,  84,   6, 152, 186, 220, 142,  35,   1,  96,  69,   1, 137,  72, 205,
  16,  66,  36,   1, 152,  10,  12, 137,  36,   1,   0,  64, 160, 132,  50,  16,
 142, 220, 186, 152,   6,  84,  50,  16, 205,   1, 137, 137,  69,  64,   1,   1,
 137, 140,  10, 152,   1,   4,   2,  16, 152,  10, 140, 160,  16,  50,   4,  38,
  32,   1,  10,  72, 160, 132,   2,  16, 192, 228, 137, 160,  69, 100,   1,  32,
 132, 160,  16,   2,   0,  32,  72,   0,  10, 152, 137,   0,   2,  16,   1,  36,
  32,   1,   4,  72,  72, 132,   2,  16,  16,   2,  84,  70, 152, 138,  12, 192,
 132,  64,  16,   2,   1,  32,  72,  16, 100,  69,  32,   1,   0, 192, 168, 137,
 132,  16,  16,   2,   1,  40,  72,   1,   1,  40,  66,   0, 130,  16, 198,  84,
  34,   0,   6,  68,  16, 136,  16,  16,   1,  35,  69,  96, 137, 171,   1,  40,
 130,  16,   1,   4,   1,  32,  64,   1,   4, 198,  16, 130,  84,  64,  16,   2,
  50,  16,   8,  84,  16, 152,   0,  16,   1,   1, 171, 137,  32,   1,  35,   1,
  46,  12, 138, 152,  70,  84,   2,  16,  16,   2, 132, 166,  72,  10,   1,  32,
 137, 168, 192, 224,   1,  32,  69, 100,  16,  72,  32,   1,   2,  16, 160, 132,
  16,  50,  84, 118, 152, 186,  12,  46,  35,   1,  10,  72, 166, 132,  50,  16,
 103,  69,  35,   1, 226, 192, 171, 137, 132, 160,  16,  50,   1,  36,  72,  16,
   2,  16,  64,  84, 130,  16,  40,   4,   1,  64,  32,   1,   4,   1,  16, 130,
   1,  35,   1,  32, 137,  69,   1,   1,  16,   0, 152,  16,  84,   6,  16,  50,
  12,  40, 152, 186,  84,  16,  16,  50, 130,  16,   1, 132,   1,  40,  69,   1,
   1, 137,  69, 192,  35,   1,   0,  69,  50,  16,   6,  84,  16, 152, 130,  16,
  72, 136,   1,  32,  16,   0,   4,   1, 168, 137, 152, 192,  32,   1,  16,  66,
   2,  16,  72, 132, 130,  64,  32,   1,  12, 192, 152, 138,  84,  70,  16,   2,
  36,   1,   0,  66,  16, 130, 136,   1,  64,  84,   2,  16,  40,  12, 138, 152,
   4,  16,  16, 130, 108,  72,  40,   1,   1,  32,  69,   4, 137, 168, 192, 130,
   1,   1,  64,  69, 137, 137,   1,  35,  16,  50,  84,   6, 152, 186, 220, 128,
  38,   4,  50,  16,  78, 140,  10, 152,  16,   2,   4,   1, 152,  10, 140, 137,
  35,   1, 160, 137,  96,  69,  35,   1,   0, 152, 152, 152,   4,  16,  16,  16,
 152,  10, 220,  78,  16,  50,  84, 118, 160, 137, 137, 192,  35,   1,   1,  64,
    };
    const uint8_t pair = FLIP_GAME_READ_(table, board >> 5);
    return flip_game_chase_(board, (uint16_t)(board & 16 ? pair >> 4 : pair & 15));
}

/* The shortest set of presses that reaches the goal, and of several such the lowest.
 * Otherwise FLIP_GAME_NO_SOLUTION, or FLIP_GAME_BAD_ARGUMENT for an unknown goal. */
static inline int32_t flip_game_solve(uint16_t board, int goal) {
    uint16_t presses;
    if (goal < FLIP_GAME_GOAL_EITHER || goal > FLIP_GAME_GOAL_BLACK) return FLIP_GAME_BAD_ARGUMENT;
    if (goal == FLIP_GAME_GOAL_BLACK) board = (uint16_t)~board;
    presses = flip_game_to_white_(board);
    if (flip_game_apply(board, presses)) return FLIP_GAME_NO_SOLUTION;
    if (goal == FLIP_GAME_GOAL_EITHER) {
        const uint16_t other = flip_game_to_white_((uint16_t)~board);
        const int longer = flip_game_count_(other) - flip_game_count_(presses);
        if (longer < 0 || (longer == 0 && other < presses)) presses = other;
    }
    return presses;
}

/* The fewest presses that reach the goal. Otherwise FLIP_GAME_IMPOSSIBLE, or
 * FLIP_GAME_BAD_ARGUMENT for an unknown goal. */
static inline int32_t flip_game_min_moves_to(uint16_t board, int goal) {
    const int32_t presses = flip_game_solve(board, goal);
    if (presses == FLIP_GAME_BAD_ARGUMENT) return presses;
    return presses < 0 ? FLIP_GAME_IMPOSSIBLE : flip_game_count_((uint16_t)presses);
}

/* The fewest presses to either colour, or FLIP_GAME_IMPOSSIBLE. For Lights Out, see above. */
static inline uint8_t flip_game_min_moves(uint16_t board) {
    return (uint8_t)flip_game_min_moves_to(board, FLIP_GAME_GOAL_EITHER);
}

/* Every press that brings the goal one nearer: 0 if the board is solved or impossible, and
 * FLIP_GAME_BAD_ARGUMENT for an unknown goal. */
static inline int32_t flip_game_hints(uint16_t board, int goal) {
    const int32_t moves = flip_game_min_moves_to(board, goal);
    uint16_t hints = 0, press;
    if (moves < 0) return moves;
    if (moves == FLIP_GAME_IMPOSSIBLE) return 0;
    for (press = 1; press; press = (uint16_t)(press << 1)) {
        if (flip_game_min_moves_to(flip_game_apply(board, press), goal) < moves) hints |= press;
    }
    return hints;
}

/* The solvable board that differs in the fewest pieces, at most two. Of several, the one with the
 * lowest mask of changes. */
static inline uint16_t flip_game_nearest_solvable(uint16_t board) {
    /* Two bytes for each last row that a chase can leave, the low one first: the pieces to change. */
    static const uint8_t table[32] FLIP_GAME_IN_FLASH_ = {
   0,   0,  64,   0,   0,  32,   0,   1,   0,  64,  16,   0,   6,   0,   8,   0,
  32,   0,   9,   0, 128,   0,   2,   0,   0,   8,   4,   0,   1,   0,  40,   0,
    };
    const unsigned index = 2u * (flip_game_apply(board, flip_game_chase_(board, 0)) >> 12);
    const unsigned low = FLIP_GAME_READ_(table, index), high = FLIP_GAME_READ_(table, index + 1);
    return (uint16_t)(board ^ (high << 8 | low));
}

#endif
