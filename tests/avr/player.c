/* player CHIP FIRMWARE: wires the sketch's shift registers to simavr, and wins each level by
 * following hints. The rules and the length of each game are checked here, not in the firmware. */
#include <stdio.h>
#include <stdlib.h>

#include <avr_ioport.h>
#include <sim_avr.h>
#include <sim_elf.h>

#include "../c/chase.h"

enum { CLOCK, LATCH, LIGHTS, BUTTONS, FIRST_LEVEL = 16, HINT = 23 };

static avr_t *chip;
static avr_irq_t *pins;
static uint32_t down, shifting_in;
static uint16_t shifting_out, lights;
static int frames, flashes;

static void require(int condition, const char *what) {
    if (!condition) printf("wrong: %s\n", what), exit(1);
}

static void on_edge(avr_irq_t *pin, uint32_t level, void *unused) {
    (void)unused;
    if (!(level & 1) || pin->value & 1) return;
    if (pin == pins + CLOCK) {
        shifting_out = shifting_out >> 1 | (pins[LIGHTS].value & 1) << 15;
        shifting_in >>= 1;
    } else {
        flashes += shifting_out == 0xffff && lights != 0xffff;
        lights = shifting_out;
        shifting_in = down;
        frames++;
    }
    avr_raise_irq(pins + BUTTONS, shifting_in & 1);
}

static void wait_frames(int count) {
    const avr_cycle_count_t limit = chip->cycle + 200000000;
    for (frames = 0; frames < count; avr_run(chip)) require(chip->cycle < limit, "it hangs");
}

/* Returns the lights while the button was down. */
static uint16_t push(int button) {
    down = 1ul << button;
    wait_frames(4);
    const uint16_t held = lights;
    down = 0;
    wait_frames(4);
    return held;
}

static void play(int level) {
    push(FIRST_LEVEL + level - 1);
    require(__builtin_popcount(flip_game_solve(lights, FLIP_GAME_GOAL_WHITE)) == level, "level");
    for (int left = level - 1; left >= 0; left--) {
        const uint16_t before = lights, hint = push(HINT);
        require(__builtin_popcount(hint) == 1 && lights == before, "hint");
        flashes = 0;
        push(__builtin_ctz(hint));
        if (!left) wait_frames(48);
        require(lights == flip_game_apply(before, hint), "press");
    }
    require(lights == 0 && flashes == 3, "win");
}

int main(int count, char **words) {
    static elf_firmware_t firmware;
    require(count == 3 && elf_read_firmware(words[2], &firmware) == 0, "usage");
    chip = avr_make_mcu_by_name(words[1]);
    avr_init(chip);
    avr_load_firmware(chip, &firmware);
    pins = avr_io_getirq(chip, AVR_IOCTL_IOPORT_GETIRQ('B'), 0);
    avr_irq_register_notify(pins + CLOCK, on_edge, NULL);
    avr_irq_register_notify(pins + LATCH, on_edge, NULL);
    for (int level = 1; level <= 7; level++) play(level);
    puts("won 7 levels");
    return 0;
}
