#!/usr/bin/env bash
# A new player's first hour at 80×24, by keyboard, with every answer 100 ms late.
# With SHOTS set to a folder, it leaves screenshots there.
# shellcheck disable=SC2016 # the dollars are money
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"

# step TEXT KEY...: presses the keys, and waits to see the text.
step() { term_press "${@:2}" && term_see "$1"; }
quit() { step 'Save and quit' Escape && term_press q && term_expect_exit 0; }
come_back_after() {
    quit
    move_clock "$1"
    term_start 80 24 "${faked[@]}" "$starjar" --delay 100
    term_see 'played'
    step 'While you were away' Enter
}
carry_on() { term_press Enter && term_see_no 'While you were away'; }
fly() {
    step Destinations F3
    term_click "$1  "
    term_see "Fly to $1"
    step 'Land now' Enter
    step "Ada at $1" r
}

term_start 80 24 "${faked[@]}" "$starjar" --seed 1 --delay 100
term_see Starjar
term_see 'What is your name'
step 'Regular Peanut Butter' A d a Enter
step 'Total 5' Space Space Space Space Space
step '✓ Sell some jars' s
step 'Need $' 3

come_back_after 7200
term_see '2 h'
carry_on
step '$7,2' s
step '+$8/s' 1 2 3

step '▸♣ Grain' F2
step 'MAX 50' b
step 'Bought 50 Grain' m Enter
fly Luna
step 'Sell (S)' F2
step 'Grain at Luna' s
step 'Sold 50 Grain' m Enter
fly Earth

step 'Lease for $2,000' F4
step 'Start with a miner' Enter
term_see 'build it on Peanuts'
term_press 5 Space Right 1 Space Space Right 7 Space Right Right 1 Space Space Right 8 Space
step 'Tiles 6' Escape

# Paste crosses the second belt and goes into the chest.
paste_is_on_belt() { [[ $(term_screen) =~ Asm[^$'\n']*◎[^$'\n']*Ch ]]; }
belt_is_bare() { ! paste_is_on_belt; }
for sight in belt_is_bare paste_is_on_belt belt_is_bare; do
    eventually $sight || term_fail "never saw that $sight:"
    [[ -z ${SHOTS:-} ]] || term_screenshot "$SHOTS/terminal-$sight.png"
done

term_see 'Goal met: +25%'

come_back_after 600
term_see 'Peanut paste'
carry_on
step '+$10/s' F1
quit
expect_story_in "$XDG_DATA_HOME/starjar/saves/Ada.starjar"
