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
export CARGO_TARGET_DIR=${build_folder:-$root/target/ci/${0##*/}} CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0
# Some scripts follow the manual with another HOME.
export CARGO_HOME=${CARGO_HOME:-~/.cargo} RUSTUP_HOME=${RUSTUP_HOME:-~/.rustup}
source .ci/oldest.sh
# shellcheck disable=SC2034 # It is for the scripts.
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

step() { printf '\n== [%s s] %s\n' $SECONDS "$*"; }

fail() {
    echo "error: $*" >&2
    exit 1
}

# The command as `cargo test` builds it.
flip_game() { cargo run -q --locked --profile test --target-dir "$root/target" -- "$@"; }

# test_on PROGRAM [FILE]...: runs those files of tests/command, or all, as `cargo test` has built them.
usual_path=$PATH
test_on() {
    local files=("${@:2}") report
    report=$(PATH=$usual_path FLIP_GAME_UNDER_TEST=$1 \
        cargo test --locked --target-dir target --test command -- "${files[@]/%/::}" 2>&1) || fail "$report"
    for file in "${files[@]}"; do [[ $report == *"test $file::"* ]] || fail "there is no test in $file"; done
    grep '^test result' <<<"$report"
}

# block LANGUAGE PAGE [WORDS]: the page's blocks of code in that language, or those that hold the words.
# There must be some. It notes each in $taken_blocks, so that .ci/run can find any that were left out.
block() {
    awk -v fence="\`\`\`$1" -v page="$2" -v words="${3:-\n}" -v taken="${taken_blocks:-/dev/null}" '
        $0 == fence { start = NR; code = ""; next }
        start && $0 == "```" && index(code, words) { printf "%s", code; print page ":" start >>taken }
        $0 == "```" { start = 0 }
        start { code = code $0 "\n" }' "$root/$2" | grep ''
}

# follow PAGE [WORDS]: runs those shell commands of the manual, in this shell.
follow() {
    local commands
    commands=$(block sh "$@")
    eval "${commands//rustup target add/use_oldest_rust}"
}

# within NAME BYTES LEAST MOST: the lower limit fails a call that the optimiser has removed.
within() {
    echo "$1: $2 bytes"
    (($3 <= $2 && $2 <= $4)) || fail "it should be from $3 to $4"
}

# alone COMMAND...: runs it while no other script is installing anything.
alone() {
    [[ -z ${is_alone-} ]] || { "$@"; return; }
    (
        flock 9
        is_alone=1 "$@"
    ) 9>"$tools/lock"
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
    [[ ${#missing[@]} == 0 ]] || alone apt_get install -y --no-remove "${missing[@]}"
}

need_node() {
    command -v npm >/dev/null || need nodejs npm
    npm ci --silent --prefix tests/web
    PATH=$root/tests/web/node_modules/.bin:$PATH
    # shellcheck disable=SC2034 # These are tsc's options, for the caller.
    without_dom=(--lib es2022 --types node --typeRoots "$root/tests/web/node_modules/@types")
}

# Installs the JavaScript package as its README does, in the new project $scratch/my-game.
install_js_package() {
    mkdir "$scratch/my-game" "$scratch/clone"
    echo '{"type": "commonjs"}' >"$scratch/my-game/package.json"
    ln -s "$root/bindings" "$scratch/clone"
    (cd "$scratch/clone" && NPM_CONFIG_OFFLINE=true follow bindings/js/README.md)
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
