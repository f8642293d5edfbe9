# shellcheck shell=bash disable=SC2034
# Sourced by every test script, which is given the build folder as its argument.
set -euo pipefail

build=$(realpath "$1")
starjar=$build/starjar
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
shared=$root/../shared
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config LC_ALL=C.UTF-8
# A sanitiser's exit status must not pass for a refusal.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
export LSAN_OPTIONS=suppressions=$root/tests/art/library_leaks.txt:print_suppressions=0
unset DISPLAY WAYLAND_DISPLAY NO_COLOR TMUX

# Commands to run when the test ends, newest first.
cleanups=()
at_exit() { cleanups=("$1" "${cleanups[@]}"); }
clean_up() {
    local command
    for command in "${cleanups[@]}"; do eval "$command" || true; done
    # A game that was just told to stop may still be saving into it.
    eventually rm -rf "$scratch" 2>/dev/null
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

need_shared() {
    [[ -d $shared ]] && return
    echo "Skipped: there is no ../shared."
    exit 77
}

expect_equal() { [[ $1 == "$2" ]] || fail "expected '$2', got '$1'"; }
expect_contains() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"; }

# expect_refusal STATUS TEXT COMMAND...: it exits with STATUS, and its output holds TEXT.
expect_refusal() {
    local wanted=$1 text=$2 status=0 output
    shift 2
    output=$("$@" 2>&1) || status=$?
    ((status == wanted)) || fail "'$*' exited $status, not $wanted: $output"
    expect_contains "$output" "$text"
}

# eventually COMMAND...: retries until it succeeds. The limit only ends a hang; it times nothing.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.05
    done
}
