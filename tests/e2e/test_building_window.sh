#!/usr/bin/env bash
# Builds a line by mouse alone, fixes its bottleneck, and copies it on to the copper.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"

build_part() { window_click "$1" && window_click_tile "$2" "$3"; }

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"
window_start "$starjar" --save "$scratch/save" --pack "$scratch/rich.yaml"
window_see Starjar
window_type Ada
window_press Return
window_click Factory
window_click "Lease for \$2,000"

build_part Miner 3 3
window_click Belt
window_drag_tiles 3 3 10 3
build_part Smelter 7 3
build_part Chest 10 3
window_see "Iron plate smelter at capacity"
window_see "/ min, of 20"
window_click "Show me"
window_see "Add a second smelter"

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
window_see "30 / 10"

window_click select
window_drag_tiles 3 3 10 4
window_click copy
window_click_tile 6 10
window_see "2 PRODUCTS"
window_click undo
window_see_no "2 PRODUCTS"

window_click drop
window_click_tile 7 4
window_see "Smelter at 7,4"
window_click Remove
window_see "Iron plate smelter at capacity"
window_click_tile 3 3 3
window_see_no "Iron plate smelter at capacity"
window_close
window_expect_exit
