#!/usr/bin/env bash
# The whole loop by mouse: build, find the bottleneck, fix it, compare, and share.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/e2e/first_line.sh
source "$root/tests/e2e/first_line.sh"

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"

# Each captain has a data folder of their own, so only the code passes between them.
start_career() {
    window_start env XDG_DATA_HOME="$scratch/$1" "$starjar" --pack "$scratch/rich.yaml"
    window_see Starjar
    window_type "$1"
    window_click "Start a career"
    window_click Factory
    window_click "Lease for \$2,000"
    window_see "Start with a miner" # the page tabs have now moved along
}

start_career Ada
lay_first_line
window_click Compare
window_click "Take a snapshot"
window_see "Iron plate / min, from 20 to 20"
window_click "Earth 1"

add_second_smelter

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
window_point_at_tile 6 3
window_see "13 parts to place"
window_click_tile 6 3
window_see "Iron ore miner at capacity"
window_see "30 / 10"
window_close
window_expect_exit
