/* Rust's standard library takes random numbers from bcryptprimitives.dll, which Windows 10 has and
 * Debian 12's Wine 8.0 lacks. This stands in for it, with the older function that does the same. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
