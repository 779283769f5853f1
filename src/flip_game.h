/* Flip Game by lookup: the interface of libflip_game, static or shared, and of flip_game.wasm.
 *
 * A board is 16 bits: bit 4 * row + col, from the top left, is 1 for a black piece. A set of
 * presses uses the same bits. Every function takes constant time, keeps no state, and is
 * defined for all arguments.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
#ifndef FLIP_GAME_H
#define FLIP_GAME_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The release that this header comes from. */
#define FLIP_GAME_VERSION "0.2.1"

/* The answer for a board that no presses can turn one colour. */
#define FLIP_GAME_IMPOSSIBLE 255

/* The colour that a board should end in. For Lights Out, white. */
#define FLIP_GAME_GOAL_EITHER 0
#define FLIP_GAME_GOAL_WHITE 1
#define FLIP_GAME_GOAL_BLACK 2

/* Results in place of a board, a count or a set of presses, which are never negative. */
#define FLIP_GAME_NO_SOLUTION (-1)
#define FLIP_GAME_BAD_ARGUMENT (-2)

/* The fewest presses to either colour, or FLIP_GAME_IMPOSSIBLE. Absent on 16-bit targets.
 * To take it from flip_game.dll with MSVC's linker, define FLIP_GAME_DLL. */
#if (defined(SIZE_MAX) && SIZE_MAX > 65535) || (defined(__SIZE_MAX__) && __SIZE_MAX__ > 65535)
#if defined(_WIN32) && defined(FLIP_GAME_DLL)
__declspec(dllimport)
#endif
extern const uint8_t flip_game_table[65536];
#endif

/* The same as flip_game_table[board]. For Lights Out, see flip_game_min_moves_to. */
uint8_t flip_game_min_moves(uint16_t board);

/* The same again, from a table of 4,096 bytes. */
uint8_t flip_game_compact_min_moves(uint16_t board);

/* The board after a press. A row or column outside 0 to 3 leaves it unchanged. */
uint16_t flip_game_press(uint16_t board, int row, int col);

/* The board after a set of presses. */
uint16_t flip_game_apply(uint16_t board, uint16_t presses);

/* The shortest set of presses that reaches the goal, and of several such the lowest.
 * Otherwise FLIP_GAME_NO_SOLUTION, or FLIP_GAME_BAD_ARGUMENT for an unknown goal. */
int32_t flip_game_solve(uint16_t board, int goal);

/* The fewest presses that reach the goal. Otherwise FLIP_GAME_IMPOSSIBLE, or
 * FLIP_GAME_BAD_ARGUMENT for an unknown goal. */
int32_t flip_game_min_moves_to(uint16_t board, int goal);

/* Every press that brings the goal one nearer: 0 if the board is solved or impossible, and
 * FLIP_GAME_BAD_ARGUMENT for an unknown goal. */
int32_t flip_game_hints(uint16_t board, int goal);

/* The solvable board that differs in the fewest pieces, at most two. Of several, the one with the
 * lowest mask of changes. */
uint16_t flip_game_nearest_solvable(uint16_t board);

/* The lowest of the board's eight turns and mirrorings. */
uint16_t flip_game_canonical(uint16_t board);

/* A board that needs exactly `moves` presses: 0 to 7, or to 6 for either colour. Otherwise
 * FLIP_GAME_BAD_ARGUMENT. A counter or a timer will do for `random`. Every such board can come, and
 * each puzzle is as likely, where turns, mirrorings and (for either colour) inverses count as one. */
int32_t flip_game_deal(int goal, int moves, uint16_t random);

/* How many boards need exactly `moves` presses. 0 if none does or the goal is unknown. */
int flip_game_puzzle_count(int goal, int moves);

/* One of those boards, in ascending order. FLIP_GAME_BAD_ARGUMENT unless
 * 0 <= index < flip_game_puzzle_count(goal, moves). */
int32_t flip_game_puzzle(int goal, int moves, int index);

#ifdef __cplusplus
}
#endif

#endif
