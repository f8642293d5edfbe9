#!/usr/bin/env bash
# How ./play and ./check set a machine up, on a copy whose every tool only notes that it was run.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

copy=$scratch/copy tools=$scratch/tools calls=$scratch/calls
mkdir -p "$copy"/{scripts,build/release} "$tools"
cp "$root"/{play,check} "$copy"
# EUID is read-only, so the copy asks a variable of the test's instead.
sed 's/\bEUID\b/PRETEND_UID/' "$root/scripts/setup.sh" >"$copy/scripts/setup.sh"
for tool in bash env awk dirname readlink mkdir flock nice nproc; do
    ln -s "$(command -v $tool)" "$tools"
done

# stub PATH [SCRIPT]
stub() {
    # shellcheck disable=SC2016 # for the stub to expand
    printf '#!/bin/sh\necho "${0##*/} $*" >>%s\n%s\n' "$calls" "${2:-echo noise}" >"$1"
    chmod +x "$1"
}
for tool in apt-get sudo cmake ninja ctest; do stub "$tools/$tool"; done
stub "$copy/scripts/lint"
for preset in gcc-O0 gcc-O2 clang-O0 clang-O2; do
    mkdir "$copy/build/$preset"
    stub "$copy/build/$preset/test_host_pinned"
done
stub "$copy/build/release/starjar" 'echo played'
# shellcheck disable=SC2016
stub "$tools/dpkg-query" 'case " $MISSING " in *" $3 "*) exit 1 ;; esac; echo installed'

# run UID MISSING COMMAND...
run() {
    : >"$calls"
    PATH=$tools PRETEND_UID=$1 MISSING=$2 "$copy/$3" "${@:4}"
}
called() { grep "^$1 " "$calls" || true; }

# With nothing missing, root is not asked for, and only the game writes to standard output.
expect_equal "$(run 1000 '' play script --seed 7 2>/dev/null)" played
expect_equal "$(called starjar)" 'starjar script --seed 7'
expect_equal "$(called sudo)$(called apt-get)" ''

# What is missing is named, and root is used for apt-get alone.
expect_equal "$(run 1000 'libyaml-dev tmux' play 2>"$scratch/stderr")" played
expect_equal "$(head -n 1 "$scratch/stderr")" 'Starjar needs these packages: libyaml-dev'
expect_contains "$(called sudo)" 'install -y --no-remove --no-install-recommends libyaml-dev'
expect_equal "$(called sudo | grep -v apt-get || true)" ''

# Each of libcurl's builds displaces the others, so the one that is there stays.
run 0 'libcurl4-gnutls-dev libcurl4-nss-dev' play >/dev/null 2>&1
expect_equal "$(called apt-get)" ''
run 0 'libcurl4-gnutls-dev libcurl4-openssl-dev libcurl4-nss-dev' play >/dev/null 2>&1
expect_equal "$(called apt-get | tail -n 1 | grep -o 'libcurl.*')" libcurl4-gnutls-dev

expect_refusal 2 'Usage: ./check' run 0 '' check slow
expect_refusal 0 'needs these packages: libyaml-dev tmux' run 0 'libyaml-dev tmux' check
expect_contains "$(called apt-get)" 'libyaml-dev tmux'
expect_equal "$(called sudo)" ''
expect_contains "$(called ctest)" build/sanitize

stub "$copy/scripts/lint" 'echo a linter failed; exit 3'
expect_refusal 3 'a linter failed' run 0 '' check
stub "$copy/scripts/lint"
stub "$tools/ctest" 'echo a test failed; exit 8'
expect_refusal 8 'a test failed' run 0 '' check
stub "$tools/ninja" 'echo it does not compile; exit 1'
expect_refusal 1 'it does not compile' run 0 '' play
expect_equal "$(called starjar)" ''

rm "$tools/sudo"
expect_refusal 1 'As root, run: apt-get update && apt-get install gcc' run 1000 gcc play

rm "$tools"/{apt-get,dpkg-query,cmake}
for command in play check; do
    expect_refusal 1 $'has no apt. Install its equivalents of these Debian packages:\n  gcc' \
        run 1000 '' $command
done
