//! The system that a prefix is built for.
//!
//! The user may choose it by an option, a variable or a file of settings. So we
//! do not work it out: `../archive.rs` is told by Cargo, and passes it on.

use std::collections::HashMap;

use crate::error::Result;

pub struct Target {
    /// Such as `x86_64-unknown-linux-musl`.
    pub triple: String,
    /// Such as `linux`, `macos` or `windows`.
    pub os: String,
    /// The kind of C library, such as `gnu`, `musl` or `msvc`.
    pub env: String,
    pub pointer_bytes: u8,
    family: String,
    vendor: String,
}

impl Target {
    pub fn from_facts(facts: &HashMap<String, String>) -> Result<Self> {
        let pointer_bits: u8 = facts["FLIP_GAME_POINTER_WIDTH"].parse()?;
        Ok(Self {
            triple: facts["FLIP_GAME_TARGET"].clone(),
            os: facts["FLIP_GAME_OS"].clone(),
            env: facts["FLIP_GAME_ENV"].clone(),
            pointer_bytes: pointer_bits / 8,
            family: facts["FLIP_GAME_FAMILY"].clone(),
            vendor: facts["FLIP_GAME_VENDOR"].clone(),
        })
    }

    /// The features that build all the commands which run here. A chip has none.
    pub fn command_features(&self) -> Option<&'static str> {
        match &*self.family {
            "unix" => Some("check"),
            "windows" => Some("cli"),
            _ => None,
        }
    }

    pub fn has_the_checker(&self) -> bool {
        self.family == "unix"
    }

    /// Rust links musl statically, and then makes no shared library.
    pub fn has_a_shared_library(&self) -> bool {
        self.env != "musl"
    }

    /// The compiler's flags for the shared library. Without a name of its own,
    /// a program would record the place where the library was built.
    pub fn shared_library_flags(&self) -> &'static [&'static str] {
        if self.vendor == "apple" {
            &[
                "-Cdefault-linker-libraries",
                "-Clink-arg=-Wl,-install_name,@rpath/libflip_game.dylib",
            ]
        } else if self.family == "unix" {
            &["-Clink-arg=-Wl,-soname,libflip_game.so"]
        } else {
            &["-Cdefault-linker-libraries"]
        }
    }
}
