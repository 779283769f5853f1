//! Standard input and output. On Unix they are plain files, because `std`'s handles allocate
//! buffers and take a closed descriptor for success.

pub use platform::*;

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::mem::ManuallyDrop;
    use std::os::fd::FromRawFd;

    pub fn input() -> ManuallyDrop<File> {
        // SAFETY: it is never closed. If it was never open, using it fails with `EBADF`.
        ManuallyDrop::new(unsafe { File::from_raw_fd(0) })
    }

    pub fn output() -> ManuallyDrop<File> {
        // SAFETY: as above. A file of ours that took this number is open only for reading.
        ManuallyDrop::new(unsafe { File::from_raw_fd(1) })
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    pub fn input() -> Box<io::Stdin> {
        io::stdin().into()
    }

    pub fn output() -> Box<io::Stdout> {
        io::stdout().into()
    }
}
