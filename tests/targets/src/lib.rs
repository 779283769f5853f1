//! The checks, as a C function for other targets to call.

#![no_std]

mod check;

/// 0 if all is right. An AVR chip has too little RAM for the solutions.
#[unsafe(no_mangle)]
extern "C" fn check() -> core::ffi::c_int {
    let wrong =
        check::answers().is_err() || !cfg!(target_arch = "avr") && check::solutions().is_err();
    wrong.into()
}

/// The caller's time limit turns this into a failure.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
