#!/usr/bin/env bash
# The bytes that the real game sends to a terminal while it shows a crowded floor.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"
# shellcheck source=tests/support/crowded_floor.sh
source "$root/tests/support/crowded_floor.sh"

seconds=20
crowded_save "$scratch/save"
for size in 80x24 120x40 240x60; do
    term_start "${size%x*}" "${size#*x}" "$starjar" --ui terminal --save "$scratch/save"
    carry_on term Enter
    term_press F4
    term_see Belt
    sleep 2
    term pipe-pane "cat >'$scratch/sent'"
    sleep $seconds
    term pipe-pane
    awk "BEGIN { printf \"%-7s %.1f kB/s (target 20)\n\", \"$size\", $(wc -c <"$scratch/sent") / $seconds / 1000 }"
done
