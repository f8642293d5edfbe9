#!/usr/bin/env bash
# A player's folders from a release: the game finds the solutions, blueprints, settings and career.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
# shellcheck source=tests/released/unpack.sh
source "$root/tests/released/unpack.sh"
unpack home
export XDG_DATA_HOME=$scratch/home/data XDG_CONFIG_HOME=$scratch/home/config
rm -r "$XDG_DATA_HOME/starjar/servers" # the server that it names is not this test's
# What the career has made depends on the date, so it is an hour after the files were.
move_clock $(($(date -d '2027-01-01 22:40 UTC' +%s) - EPOCHSECONDS))

open_page() {
    term_start 80 24 "${faked[@]}" "$starjar" --ui terminal
    term_see Continue
    term_press "$1"
}

open_page F2
term_see "1 of 10"
term_press F3
term_see " 1 of "
term_press Up Enter
term_see "Gear wheel 30/20"

open_page F4
term_see "20 / min"
term_press b
term_see "Blueprints: 2"
term_see "\$340"
term_see "\$166"
term_press m
term_see "Before: Bench, Jan 01 21:40:00"

open_page F6
term_see 55%

# Space and S were swapped.
open_page Enter
term_see "While you were away"
term_press Enter
term_see "S click"
term_press s Escape
term_see "Save and quit"
term_press C-c
term_expect_exit
expect_equal "$(saved "$XDG_DATA_HOME/starjar/saves/Pip.starjar" kitchen.info .clicks.total)" 6
expect_contains "$("$starjar" saves backups Pip)" 2027
