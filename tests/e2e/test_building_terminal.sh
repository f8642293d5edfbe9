#!/usr/bin/env bash
# Builds a line by keys at 80×24, fixes its bottleneck, and finds it all there on coming back.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"
term_start 80 24 "$starjar" --ui terminal --save "$scratch/save" --pack "$scratch/rich.yaml" --delay 100
term_see Starjar
term_type Ada
term_press Enter
term_see "F4 Factory"
term_press F4
term_see "Lease for \$2,000"
term_press Enter
term_see "Start with a miner"

term_press 5 Space 1 Space Right Right Right Right 6 Space 1 Space Right Right Right 8 Space
term_see "20 / min  Next unlock"
term_see "Iron plate smelter at capacity"
term_see "»Sm"
term_press g
term_see "Add another smelter"

term_press Left Left 3 Space 1 Space Down Right Right 6 Space 1 Space Right Right Up Space
term_see "30 / min  Next unlock"
term_see "Iron ore miner at capacity"

# A right click takes the miner down, and undo brings it back.
term_press Escape
term_see_no "[1 Belt]"
row=$(term_screen | grep -n 'Mi.*Sp' | cut -d : -f 1)
line=$(term_screen | sed -n "${row}p")
column=$(printf %s "${line%%Mi*}" | wc -L)
term_mouse 2 "$column" $((row - 1)) M
term_mouse 2 "$column" $((row - 1)) m
term_see " 0 / min  Next unlock"
term_press z
term_see "30 / min  Next unlock"

# The miner moves west for nothing, and a new belt joins it up. The save must agree.
term_press v q
term_see "Moving 1 part, for free"
term_press Left Space Escape
term_see " 0 / min  Next unlock"
term_press 1 Space Right Space Escape
term_see "30 / min  Next unlock"
term_press C-c
term_expect_exit 0

term_start 80 24 "${faked[@]}" "$starjar" --ui terminal --save "$scratch/save"
term_see Continue
come_back Enter
term_press F4
term_see "30 / min  Next unlock"

# No action on a blueprint takes the key of one of the tab's pages.
term_press b s
term_type Plates
term_press Enter
term_see "Blueprints: 1"
term_press p
term_see "A plot is leased once"
term_press b u
term_see "Publish in the gallery"
