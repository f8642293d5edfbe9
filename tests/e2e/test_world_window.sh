#!/usr/bin/env bash
# A shared world in the window, by mouse, 100 ms from its server.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"
# shellcheck source=tests/e2e/proxy.sh
source "$root/tests/e2e/proxy.sh"
# shellcheck source=tests/e2e/first_line.sh
source "$root/tests/e2e/first_line.sh"

answer() { window_type "$1" && window_press Return; }

server_start --pack "$still_pack"
proxy_start 100
register Pip >/dev/null
wren=$(register Wren)

window_start "$starjar" --ui window
window_click "Play online"
window_click "Shared world"
window_see "Community server"
answer "$proxy_url"
answer Pip
answer "peanut butter"
window_see_no "Community server"
window_see "Nobody has joined yet"
must "$wren" "{'event':'query.user.info'}"
window_see Wren
window_click Join
window_click Factory
window_click "Lease for"
lay_first_line

proxy_lose_answers
window_see "The world runs on"
proxy_mend
window_see_no "The world runs on"

window_click Players
window_click Wren
window_click "Visit their factories"
window_see "They have leased no plot yet"
window_click Back
window_click you
window_click "Visit their factories"
window_see "plot 1 on Earth"
window_see "Iron plate smelter at capacity"
window_close
window_expect_exit
must "$wren" "{'event':'query.visit.plots','username':'Pip'}"
expect_equal "$(field '.events[0].plots | length')" 1
