//! The serial port and the random numbers of an nRF51822. Replace this file for
//! your chip.

/// A register's address, from the nRF51 reference manual.
#[derive(Clone, Copy)]
struct Register(usize);

const UART_START_RX: Register = Register(0x4000_2000);
const UART_START_TX: Register = Register(0x4000_2008);
const UART_RX_READY: Register = Register(0x4000_2108);
const UART_TX_READY: Register = Register(0x4000_211c);
const UART_ENABLE: Register = Register(0x4000_2500);
const UART_TX_PIN: Register = Register(0x4000_250c);
const UART_RX_PIN: Register = Register(0x4000_2514);
const UART_RX: Register = Register(0x4000_2518);
const UART_TX: Register = Register(0x4000_251c);
const UART_BAUD_RATE: Register = Register(0x4000_2524);
const RNG_START: Register = Register(0x4000_d000);
const RNG_READY: Register = Register(0x4000_d100);
const RNG_UNBIASED: Register = Register(0x4000_d504);
const RNG_VALUE: Register = Register(0x4000_d508);

impl Register {
    fn get(self) -> u32 {
        // SAFETY: it is one of the registers above, which touch no memory.
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: as in `get`.
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }

    /// Waits for an event, and clears it.
    fn wait(self) {
        while self.get() == 0 {}
        self.set(0);
    }
}

/// 115,200 baud, on the pins that the micro:bit wires to USB.
pub fn start() {
    UART_ENABLE.set(4);
    UART_TX_PIN.set(24);
    UART_RX_PIN.set(25);
    UART_BAUD_RATE.set(0x01d7_e000);
    UART_START_RX.set(1);
    UART_START_TX.set(1);
    RNG_UNBIASED.set(1);
    RNG_START.set(1);
}

pub fn read() -> u8 {
    UART_RX_READY.wait();
    UART_RX.get() as u8
}

#[inline(never)]
pub fn print(text: &[u8]) {
    for &byte in text {
        UART_TX.set(byte.into());
        UART_TX_READY.wait();
    }
}

pub fn random() -> u16 {
    (0..2).fold(0, |bits, _| {
        RNG_READY.wait();
        (bits << 8) | RNG_VALUE.get() as u16
    })
}
