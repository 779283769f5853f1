/* A student's solution, for flip-game-check to judge: student poj|zoj FAULT [FILE]
 * FAULT is `none` or one of the names below. Faults that hang add process IDs to FILE. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { NONE = 99 };
static const char *fault, *id_file;

static int has(const char *name) { return strcmp(fault, name) == 0; }

static unsigned press(unsigned board, int cell) {
    unsigned flips = 1u << cell | 1u << cell << 4 | 1u << cell >> 4;
    if (cell % 4 > 0) flips |= 1u << (cell - 1);
    if (cell % 4 < 3 || has("spill")) flips |= 1u << (cell + 1);
    return (board ^ flips) & 0xffff;
}

/* Tries each top row of presses, and chases the black pieces down. */
static int to_white(unsigned start) {
    int best = NONE;
    for (unsigned top = 0; top < 16; top++) {
        unsigned board = start;
        int moves = 0;
        for (int cell = 0; cell < 16; cell++) {
            if ((cell < 4 ? top >> cell : board >> (cell - 4)) & 1) board = press(board, cell), moves++;
        }
        if (board == 0 && moves < best) best = moves;
    }
    return best;
}

static void hang(void) {
    FILE *ids = id_file ? fopen(id_file, "a") : NULL;
    if (ids) fprintf(ids, "%ld\n", (long)getpid()), fclose(ids);
    sleep(600);
    exit(1);
}

static void answer(unsigned board) {
    static int previous = NONE, answered;
    const int white = to_white(board), black = has("one-colour") ? NONE : to_white(board ^ 0xffff);
    int best = white < black ? white : black;
    const int rare = best == 3 && board > 0xf000;

    if (has("leak") && best == NONE) best = previous;
    if (has("sticky") && previous == NONE && answered) best = NONE;
    previous = best, answered = 1;
    if (has("shallow") && best > 5) best = NONE;
    if (has("finished") && best == 0) best = 1;
    if (has("rare") && rare) best++;
    if (has("rare-crash") && rare) abort();
    if (has("rare-hang") && rare) hang();
    if (has("one-impossible") && board == 2) best = 1;
    if (has("slow")) nanosleep(&(struct timespec){0, best < 3 ? 8000000 : 0}, NULL);
    while (has("flood")) puts("\033[2J");
    for (int line = 0; has("chatty") && best == 0 && line < 20000; line++) fputs("debugging\n", stderr);

    if (best == NONE) {
        puts(has("lower-case") ? "impossible" : "Impossible");
    } else {
        printf(has("trailing") ? "%d \t\r\n" : has("crlf") ? "%d\r\n" : "%d\n", best);
    }
}

/* Reads as only a file allows. */
static FILE *input(void) {
    struct stat about;
    if (has("rewind") && (getchar() == EOF || fseek(stdin, 0, SEEK_SET) != 0)) exit(2);
    if (!has("map")) return stdin;
    if (fstat(0, &about) != 0 || about.st_size == 0) exit(2);
    return fmemopen(mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE, 0, 0), (size_t)about.st_size, "r");
}

int main(int argc, char **argv) {
    int count = 1;
    if (argc < 3) return 2;
    fault = argv[2], id_file = argv[3];
    if (has("exit")) return fputs("index out of range\n", stderr), 3;
    if (has("silent")) return 0;
    if (has("closed")) close(0), close(1), close(2), hang();
    if (has("family")) { /* Three processes, of which one leaves the process group. */
        if (fork() == 0 && fork() == 0) setsid();
        hang();
    }
    if (has("background") && fork() == 0) hang();

    FILE *in = input();
    if (strcmp(argv[1], "zoj") == 0 && fscanf(in, "%d", &count) != 1) return 2;
    while (count--) {
        unsigned board = 0;
        for (int cell = 0; cell < 16; cell++) {
            char piece;
            if (fscanf(in, " %c", &piece) != 1) return 2;
            board |= (unsigned)(piece == 'b') << cell;
        }
        answer(board);
        if ((count && !has("no-gaps")) || has("trailing") || has("last-gap")) puts("");
    }
    if (has("rewind")) lseek(0, 0, SEEK_SET);
    if (has("spoil") && write(0, "wwww\n", 5) >= 0) return 4;
    return 0;
}
