#!/usr/bin/env bash
# The Fleet tab in the smallest window, by mouse alone.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"

# step LABEL TEXT
step() { window_click "$1" && window_see "$2"; }

ambushed_save "$scratch/ambushed"
window_start "$starjar" --save "$scratch/ambushed"
window_resize 1024 640
carry_on window Return
step "Fight" "meets pirates"
step "On" "you dealt"
window_see "Loot:"
window_click "Carry on"
window_see_no "meets pirates"
window_close
window_expect_exit

fleet_save "$scratch/rich" '{"event":"action.shipyard.buy","type":"Tug"}'
window_start "$starjar" --save "$scratch/rich"
window_resize 1024 640
carry_on window Return
step "Market" "Routes"
step "Routes" "Give it to a fleet"
step "Give it to a fleet" "will carry"
step "Fleet" "first lap"
step "Pause" "Resume"
step "Formation" "Other pirates"
step "Tug" "put down"
step "·" "pick up"
step "Map" " Run"
window_close
window_expect_exit
