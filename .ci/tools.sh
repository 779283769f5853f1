# shellcheck shell=bash
# Shared by the CI scripts: it installs what is missing, on x86-64 Debian, and removes nothing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
tools=${XDG_CACHE_HOME:-$HOME/.cache}/flip-game-ci
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$tools/bin"
PATH=$PATH:$tools/bin
unset CARGO_TARGET_DIR

step() { printf '\n== %s\n' "$*"; }

fail() {
    echo "error: $*" >&2
    exit 1
}

apt_get() {
    local sudo=()
    [[ $EUID == 0 ]] || sudo=(sudo)
    [[ -e $scratch/updated ]] || "${sudo[@]}" apt-get -qq update
    touch "$scratch/updated"
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends "$@"
}

# need PACKAGE...: installs those that are missing.
need() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} == 0 ]] || apt_get install -y --no-remove "${missing[@]}"
}

# on_avr CHIP ARGUMENT...: builds a program, and prints what it sends in the simulator.
on_avr() {
    avr-gcc -mmcu="$1" "${@:2}" -Wl,--gc-sections -o "$scratch/avr"
    timeout 300 simavr -m "$1" -f 16000000 "$scratch/avr" 2>&1
}

# Debian's QEMU would remove a newer qemu-utils. In that case it is unpacked privately.
need_qemu_arm() {
    command -v qemu-system-arm >/dev/null && return
    need qemu-system-arm && return
    local folder=$tools/qemu packages package
    mapfile -t packages < <(apt-get -s --no-install-recommends install qemu-system-arm |
        awk '$1 == "Inst" { print $2 }')
    (cd "$scratch" && apt-get -qq download "${packages[@]}")
    for package in "$scratch"/*.deb; do dpkg -x "$package" "$folder"; done
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
        "$folder/usr/lib/x86_64-linux-gnu:$folder/lib/x86_64-linux-gnu" \
        "$folder/usr/bin/qemu-system-arm" >"$tools/bin/qemu-system-arm"
    chmod +x "$tools/bin/qemu-system-arm"
}

# Switches this shell to the oldest supported Rust, with its source for other targets.
use_oldest_rust() {
    local version folder
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
    folder=$tools/rust-$version
    if [[ ! -d $folder/lib/rustlib/src ]]; then
        if timeout 120 rustup toolchain install "$version" --no-self-update \
            --profile minimal --component clippy,rust-src; then
            ln -sfn "$(rustc "+$version" --print sysroot)" "$folder"
        else
            command -v micromamba >/dev/null || fail "Rust $version needs rustup or micromamba"
            micromamba create -q -y -p "$folder" -c conda-forge "rust=$version" "rust-src=$version"
        fi
    fi
    PATH=$folder/bin:$PATH
    [[ $(rustc --version) == "rustc $version "* ]] || fail "Rust $version is not in use"
    export CARGO_TARGET_DIR=$root/target/oldest
}
