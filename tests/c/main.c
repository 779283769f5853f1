/* Calls check(), which returns 0 if all is right, and reports as the target allows. */
int check(void);

#if defined(__AVR__)
#include <avr/io.h>
#include <avr/sleep.h>

int main(void) {
    UCSR0B = 1 << TXEN0;
    for (const char *text = check() ? "wrong\n" : "right\n"; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *text;
    }
    sleep_mode(); /* With interrupts off, this ends the simulation. */
    return 0;
}
#elif __STDC_HOSTED__
int main(void) { return check(); }
#else
/* No C library: exit by the system call of x86-64 Linux. */
__attribute__((force_align_arg_pointer)) void _start(void) {
    const int status = check();
    __asm__ volatile("syscall" : : "a"(60), "D"(status));
}
#endif
