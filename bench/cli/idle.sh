#!/usr/bin/env bash
# The CPU that each front end uses while nobody touches it.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"

seconds=5
cpu_ns() { cat "/proc/$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f\n", sum }'; }

# watch TITLE PID
watch() {
    local before
    sleep 1
    before=$(cpu_ns "$2")
    sleep $seconds
    awk -v title="$1" -v ns=$(($(cpu_ns "$2") - before)) -v seconds=$seconds \
        'BEGIN { printf "%-44s %5.2f%% of a core\n", title, ns / seconds / 1e7 }'
}

# tour PREFIX PID NAME ENTER_KEY, where PREFIX is that of the helpers which drive it.
tour() {
    "$1_see" 'What is your name'
    watch "$3: title" "$2"
    "$1_type" "$3"
    "$1_press" "$4"
    "$1_see" 'Regular Peanut Butter'
    watch "$3: kitchen, with its bar moving" "$2"
    "$1_press" F2
    "$1_see" Grain
    watch "$3: market" "$2"
}

term_start 80 24 "$starjar" --save "$scratch/terminal"
term_see Starjar
tour term "$(term_pid)" Terminal Enter
term_press C-c
term_expect_exit 0

window_start "$starjar" --save "$scratch/window"
tour window "$window_pid" Window Return
