/* The least of Arduino's interface that the sketch needs, on port B. */
#include <avr/io.h>
#include <util/delay.h>

enum { LOW, HIGH, OUTPUT };

#define pinMode(pin, mode) (DDRB |= _BV((pin) % 8))
#define digitalRead(pin) (PINB & _BV((pin) % 8))
#define digitalWrite(pin, level) ((level) ? PORTB |= _BV((pin) % 8) : PORTB &= ~_BV((pin) % 8))
#define delay _delay_ms

static void setup();
static void loop();

int main() {
    setup();
    for (;;) loop();
}
