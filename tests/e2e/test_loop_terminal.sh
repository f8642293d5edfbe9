#!/usr/bin/env bash
# The whole loop by keys at 80×24: build, find the bottleneck, fix it, compare, and share.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"

# Each captain has a data folder of their own, so only the code passes between them.
start_career() {
    term_start 80 24 env XDG_DATA_HOME="$scratch/$1" "$starjar" --ui terminal --pack "$scratch/rich.yaml"
    term_see Starjar
    term_type "$1"
    term_press Enter
    term_see "F4 Factory"
    term_press F4
    term_see "Lease for \$2,000"
    term_press Enter
    term_see "Start with a miner"
}
has_copied() { term show-buffer >"$scratch/code" 2>/dev/null; }
row_of() { term_screen | grep -F -- "$1" | tr -s ' '; }

start_career Ada
term set -s set-clipboard on
term_press 5 Space 1 Space Right Right Right Right 6 Space 1 Space Right Right Right 8 Space
term_see "20 / min  Next unlock"
term_see "Iron plate smelter at capacity"
term_press m s
term_see "Parts: the same"
term_press Escape
term_see "20 / min  Next unlock"

term_press g Left Left 3 Space 1 Space Down Right Right 6 Space 1 Space Right Right Up Space
term_see "30 / min  Next unlock"
term_see "Iron ore miner at capacity"

term_press m
term_see "+1 Smelter"
expect_contains "$(row_of 'Iron plate / min')" "20 30 +10 +50% better"
expect_contains "$(row_of Power)" "3 5 +2 +67% worse"

term_press b s
term_type "Twin smelters"
term_press Enter
term_see "30 Iron plate / min"
term_press y
eventually has_copied || term_fail "no code reached the clipboard:"
term_press C-c
term_expect_exit 0

start_career Grace
term_press b
term_see "No blueprints yet"
term_paste "$(head -c 100 "$scratch/code")"
term_see "The share code is cut short"
term_paste "$(fold -w 60 "$scratch/code" | sed 's/^/> /')"
term_see "Twin smelters by Ada"
term_press Enter
term_see " 0 / min  Next unlock"
term_press Right Right Right Space
term_see "30 / min  Next unlock"
term_press C-c
term_expect_exit 0
