# shellcheck shell=bash disable=SC2154 # tools.sh sets $root, $tools and $scratch.
# A private copy of the oldest supported Rust, which also serves every other target.

# use_oldest_rust TARGET...: switches this shell to it.
use_oldest_rust() {
    local target
    oldest_version=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' "$root/Cargo.toml")
    oldest=$tools/rust-$oldest_version
    PATH=$oldest/bin:$PATH
    alone install_oldest_rust
    [[ $(rustc --version) == "rustc $oldest_version "* ]] || fail "Rust $oldest_version is not in use"
    for target; do alone add_target "$target"; done
}

private_rustup() { RUSTUP_HOME=$tools/rustup timeout 300 rustup "$@"; }

install_oldest_rust() {
    [[ ! -d $oldest/lib/rustlib/src ]] || return 0
    if private_rustup toolchain install "$oldest_version" --no-self-update --profile minimal -c clippy,rust-src; then
        ln -sfn "$tools/rustup/toolchains/$oldest_version"-* "$oldest"
    else
        command -v micromamba >/dev/null || fail "Rust $oldest_version needs rustup or micromamba"
        micromamba create -q -y -p "$oldest" -c conda-forge "rust=$oldest_version" "rust-src=$oldest_version"
    fi
}

# Where rustup cannot fetch a target's standard library, it is built from source.
add_target() {
    local libraries=$oldest/lib/rustlib/$1/lib crates=core flags=
    ! compgen -G "$libraries/libcore-*" >/dev/null || return 0
    [[ ! -L $oldest ]] || ! private_rustup target add --toolchain "$oldest_version" "$1" || return 0
    case $1 in
    *-linux-* | *-windows-* | *-apple-*) crates=std,panic_abort ;;&
    *-musl) add_musl "$libraries/self-contained" ;;
    *-windows-gnu) add_windows_start "$libraries" "$1" ;;
    avr-*) flags="-C target-cpu=atmega1284p" ;;
    esac
    cargo init -q --lib --vcs none --name empty "$scratch/$1"
    (
        cd "$scratch/$1" || exit
        echo '#![no_std]' >src/lib.rs
        RUSTC_BOOTSTRAP=1 RUSTFLAGS="-C panic=abort -C embed-bitcode -Z force-unstable-if-unmarked $flags" \
            cargo build -q --release --target-dir . --target "$1" -Zbuild-std=$crates
        mkdir -p "$libraries"
        cp "$1"/release/deps/*.rlib "$libraries"
    )
}

# The two objects that Rust's own MinGW target puts around each program.
add_windows_start() {
    mkdir -p "$1"
    for name in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$2" --emit=obj -o "$1/$name.o" "$oldest/lib/rustlib/src/rust/library/rtstartup/$name.rs"
    done
}

# What Rust's own musl target brings with it, from Debian.
add_musl() {
    need musl-dev libunwind-14-dev
    mkdir -p "$1"
    cp /usr/lib/x86_64-linux-musl/{*.o,libc.a} /usr/lib/llvm-14/lib/libunwind.a "$1"
    cp "$(dirname "$(cc -print-libgcc-file-name)")"/crt{begin,end}*.o "$1"
}
