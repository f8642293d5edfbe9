#!/usr/bin/env bash
# Solves the first stage and a challenge by mouse alone.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"

window_start "$starjar"
window_click Academy
window_see "0 of 10"
window_click Play
window_click Build
window_see_no "Parts: Belt"
window_click Miner
window_click_tile 1 2
window_click Belt
window_drag_tiles 1 2 8 2
window_click Smelter
window_click_tile 4 2
window_see "Solved!"
window_see "★ Equals par"
window_see "On target"
window_click "Next: The First Bottleneck"
window_see "the order has just doubled"
window_click Build
window_see "20/40"
window_click list
window_see "1 of 10"

window_click Challenges
window_see "First Gears"
window_click Play
window_click Build
window_see_no "Parts: Belt"
window_click Belt
window_drag_tiles 0 2 8 2
window_click Assembler
window_click_tile 4 2
window_see "10/20"
window_click Goal
window_see "short of the target of 20"
window_click "Build on"
window_see_no "Not valid yet"
window_click Assembler
window_click_tile 4 2
window_see "Solved!"
window_click "Improve it"
window_click Scores
window_see "Par: Thrifty"
window_see "Solution 1"
window_click Solutions
window_see "valid, open"
window_close
window_expect_exit
