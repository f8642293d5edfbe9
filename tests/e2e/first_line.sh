# shellcheck shell=bash
# The first factory line and its first fix, by mouse. Source it after window.sh.

build_part() { window_click "$1" && window_click_tile "$2" "$3"; }

lay_first_line() {
    build_part Miner 3 3
    window_click Belt
    window_drag_tiles 3 3 10 3
    build_part Smelter 7 3
    build_part Chest 10 3
    window_see "Iron plate smelter at capacity"
}

add_second_smelter() {
    build_part Splitter 5 3
    build_part Smelter 7 4
    window_click Belt
    window_drag_tiles 5 3 5 4
    window_point_at_tile 5 4
    xdotool mousedown 1
    window_point_at_tile 9 4
    window_point_at_tile 9 3
    xdotool mouseup 1
    window_see "Iron ore miner at capacity"
}
