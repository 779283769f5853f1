/* As much data in flash as a toy's pictures or sounds may take. An array has at most 32,767 bytes. */
#include <avr/pgmspace.h>

__attribute__((used)) const char filler_one[32767] PROGMEM = {1};
__attribute__((used)) const char filler_two[32767] PROGMEM = {2};
