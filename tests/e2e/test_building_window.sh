#!/usr/bin/env bash
# Builds a line by mouse alone, fixes its bottleneck, and copies it on to the copper.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/e2e/first_line.sh
source "$root/tests/e2e/first_line.sh"

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"
window_start "$starjar" --save "$scratch/save" --pack "$scratch/rich.yaml"
window_see Starjar
window_type Ada
window_press Return
window_click Factory
window_click "Lease for \$2,000"

lay_first_line
window_see "/ min, of 20"
window_click "Show me"
window_see "Add another smelter"

add_second_smelter
window_see "To unlock: 30 / 10"

window_click select
window_drag_tiles 3 3 10 4
window_click copy
window_click_tile 6 10
window_see "2 products"
window_click undo
window_see_no "2 products"

window_click drop
window_click_tile 7 4
window_see "Smelter at 7,4"
window_click Remove
window_see "Iron plate smelter at capacity"

# A belt's dialog has every button, and room for the last.
window_click_tile 8 3
window_see "Belt at 8,3"
window_see Remove
window_press Escape
window_see_no "Belt at 8,3"

window_click_tile 3 3 3
window_see_no "Iron plate smelter at capacity"
window_close
window_expect_exit
