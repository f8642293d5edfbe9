#!/usr/bin/env bash
# The keys on other layouts, pressed by their places.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"

# X's codes, by what a US keyboard has there.
declare -A code=([6]=15 [1]=10 [q]=24 [w]=25 [y]=29 [s]=39 [z]=52 [space]=65)
press_place() { for place in "$@"; do window_press "${code[$place]}"; done; }

window_start_display
for layout in "ru ыц z" "gr σς z" "fr sz z" "cz sw y"; do
    read -r name typed undo <<<"$layout"
    setxkbmap "$name"
    window_start env XDG_DATA_HOME="$scratch/$name" "$starjar"
    window_see Starjar
    window_press alt+Escape
    press_place s w
    window_see "$typed"
    window_press F4
    window_see Miner
    press_place 6 space 1 q w 6
    window_see "Furnace facing"
    window_see "Smelter has no recipe"
    press_place "$undo"
    window_see "Pick a part"
    window_close
    window_expect_exit
done
