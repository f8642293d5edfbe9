#!/usr/bin/env bash
# Changes settings in each front end, and finds them again in both after a restart.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"

file=$XDG_CONFIG_HOME/starjar/settings.conf
mkdir -p "$(dirname "$file")"
printf 'volume = loud\r\nlater_version = 1\r\n' >"$file"

term_start 80 24 "$starjar" --ui terminal --save "$scratch/save"
term_see "Line 1: volume must be"
term_type Ada
term_press F6
term_see "Sound plays in the window"
term_press Down Left 2 Down Down Enter Down Enter 4
term_see "Line 2: no setting is called"
term_press 3 PageDown
term_click "Make a jar"
term_press Enter
term_see "Press the new key"
term_press Tab
term_see "Tab works lists"
term_press s
term_see "S is already the key for Sell the jars"
term_press Enter
term_see_no "Press the new key"
term_press Escape
term_see_no "Kept in"
term_press Enter
term_see "(Space)"
term_press s s
term_see "2 jars"
term_press Escape
term_see "Save and quit"
term_press q
term_expect_exit 0
for line in 'music_volume = 55' 'reduced_motion = on' 'key.kitchen_click = S' \
    'key.kitchen_sell = Space' 'color_blind = on' 'later_version = 1'; do
    expect_contains "$(<"$file")" "$line"
done

window_start "$starjar" --save "$scratch/save"
window_click "No sound"
window_see "No sound card was found"
window_see "55%"
window_click Display
window_click "−"
window_see "95%"
window_close
window_expect_exit

window_start "$starjar" --save "$scratch/save"
window_click Settings
window_click Display
window_see "95%"
window_click Keys
window_click "Reset all"
window_click "Reset them"
window_see_no "Reset them"
window_close
window_expect_exit
expect_contains "$(<"$file")" 'key.kitchen_sell = S'

term_start 80 24 "$starjar" --ui terminal --save "$scratch/save"
term_see Continue
term_press F6 2
term_see "95%"
rm -r "$XDG_CONFIG_HOME"
touch "$XDG_CONFIG_HOME" # in the folder's way, which stops even root
term_press Right
term_see "Not saved!"
