#!/usr/bin/env bash
# The whole loop by mouse: build, find the bottleneck, fix it, compare, and share.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"
build_part() { window_click "$1" && window_click_tile "$2" "$3"; }

# Each captain has a data folder of their own, so only the code passes between them.
start_career() {
    window_start env XDG_DATA_HOME="$scratch/$1" "$starjar" --pack "$scratch/rich.yaml"
    window_see Starjar
    window_type "$1"
    window_click "Start a career"
    window_click Factory
    window_click "Lease for \$2,000"
}

start_career Ada
build_part Miner 3 3
window_click Belt
window_drag_tiles 3 3 10 3
build_part Smelter 7 3
build_part Chest 10 3
window_see "Iron plate smelter at capacity"
window_click Compare
window_click "Take a snapshot"
window_see "Iron plate / min, from 20 to 20"
window_click "Earth 1"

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

window_click Compare
window_see "Iron plate / min, from 20 to 30"
window_see "+50%"

window_click Blueprints
window_click "Save floor"
window_see "Save as a blueprint"
window_click Save
window_see "30 Iron plate / min"
window_click "Copy code"
window_see "Copied the share code"

# X's clipboard lasts only as long as its owner, so the first game stays open, out of the way.
first_id=$window_id
xdotool set_window --name "First game" "$first_id" windowunmap --sync "$first_id"
export STARJAR_SCREEN_TEXT=$scratch/second.txt
start_career Grace
window_click Blueprints
window_see "No blueprints yet"
window_click Import
window_see "Import a blueprint"
window_click Paste
window_see "by Ada"
window_click Place
window_click_tile 6 3
window_see "Iron ore miner at capacity"
window_see "30 / 10"
window_close
window_expect_exit
