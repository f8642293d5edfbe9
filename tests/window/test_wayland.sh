#!/usr/bin/env bash
# On Wayland at 200%, the whole game shows, at full size and with every pixel its own.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
export HOME=$scratch XDG_RUNTIME_DIR=$scratch

# Thousands of pixels on the desktop that have the buttons' color, or a shade of it.
accent_area() {
    xwd -silent -root | convert xwd:- -fuzz 10% -fill black +opaque '#F2A93B' -fill white \
        -opaque '#F2A93B' -format '%[fx:round(mean*w*h/1000)]' info:
}
has_accent_area() {
    shown=$(accent_area)
    ((shown >= $1 && shown <= $2))
}

# X11 at twice the density is the model.
window_start_display 2800x1700
GDK_SCALE=2 window_start "$build/gallery" window
eventually has_accent_area 100 1000 || fail "the model never showed: $shown thousand pixels"
wanted=$shown jar=$(window_find '[jar]')
window_press q
window_expect_exit
rm "$STARJAR_SCREEN_TEXT"

weston --backend=x11-backend.so --use-pixman --width=1400 --height=850 --scale=2 --idle-time=0 \
    --socket=wayland --log="$scratch/weston.log" 2>/dev/null &
at_exit "kill $! 2>/dev/null"
eventually test -S "$scratch/wayland" || fail "Weston did not start: $(<"$scratch/weston.log")"

# Mesa leaks, and is unloaded before the check, so its leaks have no name to suppress.
env -u DISPLAY WAYLAND_DISPLAY=wayland ASAN_OPTIONS="$ASAN_OPTIONS:detect_leaks=0" \
    "$build/gallery" window 2>"$scratch/stderr" &
window_pid=$!
at_exit "kill $window_pid 2>/dev/null"
eventually has_accent_area $((wanted * 95 / 100)) $((wanted * 105 / 100)) ||
    fail "$shown thousand pixels of the buttons show, not $wanted: $(<"$scratch/stderr")"
expect_equal "$(window_find '[jar]')" "$jar"

# Wherever Weston put the window, the jar is here. Weston counts moves from the corner.
xdotool mousemove 0 0 mousemove 1350 900 click 1
window_see "Sell for \$104"
kill "$window_pid"
window_expect_exit
