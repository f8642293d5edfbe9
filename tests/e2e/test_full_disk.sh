#!/usr/bin/env bash
# A career opens on a full disk, and leaving it asks first. A limit on file size stands in for one.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
save=$scratch/pip.starjar
room=4000 # bytes: enough for standard error, but not for a page of the save
question="Saving has failed"

open_on_full_disk() {
    term_start 80 24 prlimit --fsize=$room: "${faked[@]}" "$starjar" --ui terminal --save "$save"
    term_see Continue
    come_back Enter
    term_see "The game keeps trying"
}
expect_loss() {
    term_expect_exit 1
    expect_contains "$(<"$scratch/stderr")" "File too large"
}

"$starjar" script --save "$save" <<<'{"event":"action.kitchen.click"}' >/dev/null
expect_refusal 1 "File too large" prlimit --fsize=$room "$starjar" script --save "$save" </dev/null

open_on_full_disk
term_press C-c
term_see "$question"
term_press C-c
expect_loss

open_on_full_disk
kill -TERM "$(term_pid)"
expect_loss

open_on_full_disk
term_press C-c
term_see "$question"
term_hang_up
expect_loss
expect_equal "$(saved "$save" kitchen.info .clicks.total)" 1

open_on_full_disk
term_press C-c
term_see "$question"
# The keys are read in order, so the click has been made once the menu shows.
term_press Enter Space Escape
term_see "Back to the title"
prlimit --pid "$(term_pid)" --fsize=unlimited:
term_press Enter Space
term_see_no "Back to the title"
term_see_no "The game keeps trying"
term_press C-c
term_expect_exit
expect_equal "$(saved "$save" kitchen.info .clicks.total)" 3
"$starjar" verify "$save"

window_start "$starjar" --ui window --save "$scratch/wren.starjar"
window_click "Pick one"
window_click "Start a career"
window_see "Sell some jars"
# Room for the text on the screen, and less than the log of a new career holds already.
prlimit --pid "$window_pid" --fsize=20000:
window_press space
window_see "The game keeps trying"
window_close
window_see "$question"
window_close
status=0
wait "$window_pid" || status=$?
expect_equal $status 1
