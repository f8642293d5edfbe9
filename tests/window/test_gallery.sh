#!/usr/bin/env bash
# The window back end, with real clicks and keys under Xvfb.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
gallery=("$build/gallery" window)

expect_end() {
    window_expect_exit
    expect_contains "$(<"$scratch/stderr")" "Ended with $1 jars"
}
color_at() {
    window_screenshot "$scratch/window.png"
    convert "$scratch/window.png" -depth 8 -format "%[hex:p{$1,$2}]" info:
}

expect_refusal 1 '--ui terminal' "${gallery[@]}"
expect_refusal 1 'no display' env SDL_VIDEODRIVER=dummy "${gallery[@]}"

window_start "${gallery[@]}"
expect_equal "$(color_at 450 640) $(color_at 100 600)" 'F2A93B 22132D'
window_click '[jar]'
xdotool click --repeat 19 --delay 1 1
window_see '160 jars'

window_click Market
window_click '3 Gear wheel'
window_press Return 4 2
window_click Sell
window_press Return
window_see 'Sell 42 of good 3.'
window_press F3
window_click Saturn
window_see 'TO SATURN'
window_press F4 1
window_see '42 / 60'
window_drag_tiles 15 6 17 8
window_see '47 / 60'
window_press F6
window_type 'Ada Q'
window_press BackSpace L Return
window_see 'Welcome, Ada L.'

before=$(window_find '[jar]')
window_resize 1024 640
jar_has_moved() { [[ $(window_find '[jar]') != "$before" ]]; }
eventually jar_has_moved || fail "the window was not laid out again"
window_click '[jar]'
window_see '168 jars'
window_press q
expect_end 168

for signal in INT TERM; do
    window_start "${gallery[@]}"
    kill -s $signal "$window_pid"
    expect_end 0
done

# In the middle of an animation, so that it is drawing when the window goes.
for ending in button windowclose windowkill server; do
    window_start "${gallery[@]}"
    window_press space F4
    window_see '[floor]'
    case $ending in
    button) window_close ;;
    server) kill "$display_pid" ;;
    *) xdotool $ending "$window_id" ;;
    esac
    expect_end 8
done
