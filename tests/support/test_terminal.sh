#!/usr/bin/env bash
# The tmux harness never takes one program's exit status for the next one's.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"

term_start 80 24 bash -c "trap '' HUP; echo Waiting; read -r; sleep 0.5; touch '$scratch/gone'"
term_see Waiting
term kill-session
term_start 80 24 false
[[ -e $scratch/gone ]] || fail "a program started while the last was still ending"
term_expect_exit 1
