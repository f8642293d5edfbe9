#!/usr/bin/env bash
# Screenshots, the palette, the scale and dense screens, in a real window under Xvfb.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
export HOME=$scratch
unset XDG_PICTURES_DIR GDK_SCALE

has_size() { [[ $(xdotool getwindowgeometry "$window_id") == *" $1" ]]; }
expect_size() { eventually has_size "$1" || fail "not $1: $(xdotool getwindowgeometry "$window_id")"; }
has_color() {
    window_screenshot "$scratch/window.png"
    [[ $(convert "$scratch/window.png" -depth 8 -format '%[hex:p{450,640}]' info:) == "$1" ]]
}

window_start_display 2000x1200
window_start "$build/gallery" window
expect_size 1280x720

# With no pictures folder, with one, and with a file in the way.
window_press F12
window_see 'screenshots'
expect_equal "$(identify -format '%m %wx%h' "$XDG_DATA_HOME"/starjar/screenshots/*)" 'PNG 1280x720'
mkdir -p "$XDG_CONFIG_HOME" "$HOME/Bilder"
# shellcheck disable=SC2016 # as the file has it
echo 'XDG_PICTURES_DIR="$HOME/Bilder"' >"$XDG_CONFIG_HOME/user-dirs.dirs"
window_press F12 F12
has_two() { [[ $(find "$HOME/Bilder" -name 'starjar-*.png' | wc -l) == 2 ]]; }
eventually has_two || fail "two screenshots were not kept"
window_see '/Bilder/Starjar/starjar-'
rm -r "$HOME/Bilder/Starjar" && touch "$HOME/Bilder/Starjar"
window_press F12
window_see 'No screenshot was saved.'

has_color F2A93B || fail "the button is not in the usual accent"
window_press ctrl+p
eventually has_color F2B84B || fail "the palette did not change"

window_press ctrl+u
expect_size 1600x900
window_press q
window_expect_exit

GDK_SCALE=1.5 window_start "$build/gallery" window
expect_size 1920x1080
window_click '[jar]'
window_see "Sell for \$104"
