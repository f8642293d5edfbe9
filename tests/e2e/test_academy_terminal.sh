#!/usr/bin/env bash
# Solves the first stage and a challenge by keys alone at 80×24, and finds them again after quitting.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"

term_start 80 24 "$starjar" --ui terminal
term_see Academy
term_press F2
term_see "0 of 10"
term_press Enter
term_see "Parts: Belt, Miner, Smelter."
term_press Enter h
term_see "Hint 1 of 3"
term_press Enter 5 Space 1 Space Right Right Right 6 Space 1 Space Right Right Right Right Space
term_see "Solved!"
term_press n
term_see "the order has just doubled"
term_press Enter
term_see "Iron plate 20/40"
term_press Escape
term_see "1 of 10"

term_press F3 Enter
term_see "Limits: cost \$1,000"
term_see "Parts:"
term_press Enter 1 Space Right Right Right 7 Space 1 Right Space Right Right Right Space
term_see "Gear wheel 10/20"
term_press Escape Left Left Left u
term_see "Solved!"
term_press Enter F3
term_see "Par: Thrifty"
term_see "Solution 1"
term_press C-c
term_expect_exit

term_start 80 24 "$starjar" --ui terminal
term_see Challenges
term_press F3
term_see " 1 of "
term_press Up Enter
term_see "Valid."
term_see "Gear wheel 30/20"
