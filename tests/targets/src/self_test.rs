//! Cortex-M0 firmware that checks every board, and reports by semihosting.

#![no_std]
#![no_main]

mod check;
mod saving;

use cortex_m as _; // Provides the critical section that printing needs.
use cortex_m_rt::entry;
use cortex_m_semihosting::{debug, hprintln};

#[entry]
fn main() -> ! {
    if let Err(board) = check::answers().and_then(|()| check::solutions()) {
        panic!("wrong at {board}");
    }
    saving::check();
    hprintln!("all 65536 boards and their solutions are right");
    exit(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    hprintln!("{}", info.message());
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
