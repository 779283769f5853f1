//! The usual tree of programs, headers, libraries, manuals and licences under a
//! prefix.

use std::fs;
use std::path::Path;

use crate::cargo::{self, Builder};
use crate::error::Result;
use crate::target::Target;
use crate::{files, notices};

const TEMPLATES: &str = "src/tools/helper/files";
const DOCUMENTS: &str = "share/doc/flip-game";
const SHARED_LIBRARY: &str =
    "rustc --release --lib --crate-type cdylib --no-default-features --features capi";

struct Install<'a> {
    repository: &'a Path,
    prefix: &'a Path,
    builder: Builder,
    /// The user's options for Cargo.
    options: Vec<&'a str>,
    target: Target,
    /// The static library, where Cargo has built it.
    archive: &'a Path,
}

pub fn run(repository: &Path, prefix: &Path, arguments: &[&str]) -> Result<()> {
    let mut builder = Builder::Cargo;
    let mut options = Vec::new();
    for &argument in arguments {
        match argument {
            "--zigbuild" => builder = Builder::Zig,
            option => options.push(option),
        }
    }
    // An archive needs no linker, so Cargo itself can build it for any target.
    let built = cargo::build(Builder::Cargo, "staticlib", &options)?;
    let [archive] = &built.files[..] else {
        return Err("a prefix holds one target: choose it with --target".into());
    };
    let install = Install {
        repository,
        prefix,
        builder,
        options,
        target: Target::from_facts(&built.facts)?,
        archive,
    };

    if let Some(features) = install.target.command_features() {
        install.commands(features)?;
        install.shared_library()?;
        install.pkg_config()?;
        install.manual()?;
    }
    install.static_library()?;
    install.licences()?;
    println!("Installed flip-game under {}", prefix.display());
    Ok(())
}

impl Install<'_> {
    fn commands(&self, features: &str) -> Result<()> {
        let command = format!("build --release --features {features}");
        for program in cargo::build(self.builder, &command, &self.options)?.files {
            self.copy(&program, "bin")?;
        }
        self.manual_and_completions("flip-game")?;
        if self.target.has_the_checker() {
            self.manual_and_completions("flip-game-check")?;
        }
        Ok(())
    }

    fn manual_and_completions(&self, command: &str) -> Result<()> {
        let completions = "docs/completions";
        self.text(&format!("docs/man/{command}.1"), "share/man/man1")?;
        self.text(
            &format!("{completions}/{command}"),
            "share/bash-completion/completions",
        )?;
        self.text(
            &format!("{completions}/_{command}"),
            "share/zsh/site-functions",
        )?;
        self.text(
            &format!("{completions}/{command}.fish"),
            "share/fish/vendor_completions.d",
        )
    }

    /// Not every system can show a manual page. These files keep their places
    /// beside each other, so that their links hold.
    fn manual(&self) -> Result<()> {
        self.text("README.md", DOCUMENTS)?;
        self.text("CHANGELOG.md", DOCUMENTS)?;
        for entry in fs::read_dir(self.repository.join("docs"))? {
            let page = entry?.path();
            if files::has_extension(&page, &["md", "png"]) {
                self.copy(&page, &format!("{DOCUMENTS}/docs"))?;
            }
        }
        Ok(())
    }

    fn shared_library(&self) -> Result<()> {
        if !self.target.has_a_shared_library() {
            return Ok(());
        }
        let options = [
            &self.options[..],
            &["--"],
            self.target.shared_library_flags(),
        ]
        .concat();
        for file in cargo::build(self.builder, SHARED_LIBRARY, &options)?.files {
            // Windows looks for a DLL where it looks for programs.
            let is_a_dll = files::has_extension(&file, &["dll", "pdb"]);
            self.copy(&file, if is_a_dll { "bin" } else { "lib" })?;
        }
        Ok(())
    }

    fn pkg_config(&self) -> Result<()> {
        self.text(&format!("{TEMPLATES}/flip_game.pc"), "lib/pkgconfig")?;
        self.text(&format!("{TEMPLATES}/flip_game-folder.pc"), "lib/pkgconfig")?;
        // `pkg-config --static` names this folder, which has no shared library.
        self.copy(self.archive, "lib/flip_game")
    }

    /// A chip gets only this, and the licences.
    fn static_library(&self) -> Result<()> {
        self.copy(self.archive, "lib")?;
        self.text("src/flip_game.h", "include")?;
        self.text("bindings/c/flip_game_game.h", "include")?;
        self.text(
            &format!("{TEMPLATES}/flip_gameConfig.cmake"),
            "lib/cmake/flip_game",
        )?;
        self.text(
            &format!("{TEMPLATES}/flip_gameConfigVersion.cmake"),
            "lib/cmake/flip_game",
        )
    }

    fn licences(&self) -> Result<()> {
        self.text("LICENSE-APACHE", DOCUMENTS)?;
        self.text("LICENSE-MIT", DOCUMENTS)?;
        let notices =
            notices::of_a_prefix(self.repository, &self.target, self.builder, &self.options)?;
        files::write(&self.prefix.join(DOCUMENTS).join("NOTICES.txt"), &notices)
    }

    fn copy(&self, file: &Path, folder: &str) -> Result<()> {
        files::copy_into(&self.prefix.join(folder), file)
    }

    /// Installs a text `file` of the repository, with its `@NAMES@` filled in.
    fn text(&self, file: &str, folder: &str) -> Result<()> {
        let source = self.repository.join(file);
        let text = files::read(&source)?
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("@ARCHIVE@", &files::name(self.archive))
            .replace("@POINTER_SIZE@", &self.target.pointer_bytes.to_string());
        files::write(&self.prefix.join(folder).join(files::name(&source)), &text)
    }
}
