# shellcheck shell=bash disable=SC2154
# Drives a program's window with xdotool, on a display of the test's own. Source it after common.sh.

export STARJAR_SCREEN_TEXT=$scratch/screen.txt
export SDL_AUDIODRIVER=none # so that tests are silent, unless they choose a driver
export LSAN_OPTIONS=suppressions=$root/tests/window/library_leaks.txt:print_suppressions=0

# window_start_display [WIDTHxHEIGHT]: window_start does this if it hasn't been done.
window_start_display() {
    rm -f "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "${1:-1280x720}x24" -nolisten tcp -noreset \
        3>"$scratch/display" 2>/dev/null &
    display_pid=$!
    at_exit "kill $display_pid 2>/dev/null"
    eventually test -s "$scratch/display" || fail "Xvfb did not start"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

# window_start COMMAND...: its standard error goes to $scratch/stderr.
window_start() {
    [[ ${DISPLAY:-} ]] || window_start_display 1280x720
    rm -f "$STARJAR_SCREEN_TEXT"
    "$@" 2>"$scratch/stderr" &
    window_pid=$!
    at_exit "kill $window_pid 2>/dev/null"
    eventually test -e "$STARJAR_SCREEN_TEXT" || fail "no window opened: $(<"$scratch/stderr")"
    window_id=$(xdotool search --name '^Starjar$' | tail -n 1)
    xdotool windowfocus --sync "$window_id"
}

window_screen() { cut -f 2- "$STARJAR_SCREEN_TEXT"; }
window_shows() { [[ $(window_screen) == *"$1"* ]]; }
window_hides() { ! window_shows "$1"; }
window_fail() { fail "$1"$'\n'"$(window_screen; cat "$scratch/stderr")"; }
window_see() { eventually window_shows "$1" || window_fail "'$1' never showed:"; }
window_see_no() { eventually window_hides "$1" || window_fail "'$1' never went:"; }

# Function keys go by their codes, since on recent keymaps xdotool holds Alt for their names.
declare -A window_key_codes=([F1]=67 [F2]=68 [F3]=69 [F4]=70 [F5]=71 [F6]=72 [F7]=73 [F8]=74 [F9]=75
    [F10]=76 [F11]=95 [F12]=96)

# By X's names: space Return F2 ctrl+v
window_press() {
    local key keys=()
    for key in "$@"; do keys+=("${window_key_codes[$key]:-$key}"); done
    xdotool key "${keys[@]}"
}
window_type() { xdotool type -- "$1"; }
window_close() { "$build/close_window" "$window_id"; } # as by its close button
window_resize() { xdotool windowsize --sync "$window_id" "$1" "$2"; }

# Prints "X Y WIDTH HEIGHT" of the topmost text that is the label, or else that holds it.
# The canvases are [jar], [orbit] and [floor].
window_find() {
    window_see "$1"
    label=$1 awk -F '\t' '$2 == ENVIRON["label"] { exact = $1 }
        index($2, ENVIRON["label"]) { near = $1 }
        END { print exact ? exact : near }' "$STARJAR_SCREEN_TEXT"
}

window_point() { xdotool mousemove --window "$window_id" "$1" "$2"; }

# window_click LABEL [BUTTON]
window_click() {
    local box x y width height
    box=$(window_find "$1")
    read -r x y width height <<<"$box"
    window_point $((x + width / 2)) $((y + height / 2))
    xdotool click "${2:-1}"
}

window_point_at_tile() {
    local box x y width height
    box=$(window_find '[tile]')
    read -r x y width height <<<"$box"
    window_point $((x + $1 * width + width / 2)) $((y + $2 * height + height / 2))
}

# window_click_tile X Y [BUTTON]
window_click_tile() { window_point_at_tile "$1" "$2" && xdotool click "${3:-1}"; }

# window_drag_tiles FROM_X FROM_Y TO_X TO_Y
window_drag_tiles() {
    window_point_at_tile "$1" "$2"
    xdotool mousedown 1
    window_point_at_tile "$3" "$4"
    xdotool mouseup 1
}

# Waits for the program to end, and checks that it ended well.
window_expect_exit() {
    local status=0
    wait "$window_pid" || status=$?
    ((status == 0)) || fail "it exited $status: $(<"$scratch/stderr")"
}

# window_screenshot FILE.png
window_screenshot() { xwd -silent -id "$window_id" | convert xwd:- "$1"; }
