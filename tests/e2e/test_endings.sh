#!/usr/bin/env bash
# However a sitting ends and whatever the clock does, the real program keeps the career.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
save=$scratch/career

# resume [VARIABLE=VALUE]...
resume() {
    term_start 80 24 "${faked[@]}" "$@" "$starjar" --save "$save"
    term_see Continue
    term_press Enter
}
interrupt() { term_press C-c && term_expect_exit 0; }
is_closed() { [[ ! -e $save-wal ]]; }
hours_paid() { echo $(($(sqlite3 "$save" 'SELECT tick FROM world') / 60 / 3600)); }
"$starjar" script --save "$save" </dev/null

# Each sitting opens on the report of an hour away, so that what is on screen is known.
clicks=0
for ending in INT TERM terminal; do
    move_clock 3600
    resume
    term_see 'While you were away'
    term_press Enter Space
    clicks=$((clicks + 1))
    term_see "Total $clicks│"
    case $ending in
    INT)
        term_resize 79 24
        term_see 'too small'
        term_resize 80 24
        term_see "Total $clicks│"
        expect_refusal 1 'already open' "$starjar" script --save "$save" </dev/null
        interrupt
        expect_equal "$(term display-message -p '#{alternate_on} #{cursor_flag}')" '0 1'
        ;;
    TERM) kill "$(term_pid)" && term_expect_exit 0 ;;
    terminal) term_hang_up ;;
    esac
    eventually is_closed || fail "$ending did not close the save"
    expect_equal "$(sqlite3 "$save" 'SELECT clicks FROM kitchen') $(hours_paid)" "$clicks $clicks"
done

# Fourteen hours east, twelve west, and a zone that is always on summer time.
for zone in EAST-14 WEST+12 'WINTER0SUMMER,0/0,365/25'; do
    resume "TZ=$zone"
    term_see 'Regular Peanut Butter'
    term_hides 'clock has gone back' || term_fail "$zone put the clock back:"
    interrupt
    expect_equal "$(hours_paid)" 3
done

# A laptop sleeps for eight hours.
resume
term_see 'Regular Peanut Butter'
move_clock $((8 * 3600))
term_see '8 h'
interrupt
expect_equal "$(hours_paid)" 11

# The calendar goes back five hours, and is put right.
move_clock $((-5 * 3600))
resume
term_see 'The clock has gone back'
interrupt
move_clock $((5 * 3600))
resume
term_see 'Regular Peanut Butter'
interrupt
expect_equal "$(hours_paid)" 11

# A century of a factory takes long enough to leave in the middle of, and to cut short.
"$starjar" script --save "$save" >/dev/null <<'EOF'
{"event":"action.kitchen.sell"}
{"event":"action.factory.lease","location":"Earth"}
EOF
century=$((100 * 365 * 24))
move_clock $((century * 3600))
resume
term_see 'Cut short'
interrupt
(($(hours_paid) < century)) || fail "the catch-up was over already"
resume
term_see 'Cut short'
term_press c
term_see 'Give up'
term_press y
term_see '1 more to read' # first comes what was played before the interruption
term_press Enter
term_see 'was given up'
interrupt
paid=$(hours_paid)
resume
term_see 'Regular Peanut Butter'
interrupt
(($(hours_paid) <= paid + 1)) || fail "time that was given up came back"

# A save that is refused is named before any screen shows.
sqlite3 "$save" 'PRAGMA user_version = 1000'
term_start 80 24 "$starjar" --save "$save"
term_expect_exit 1
expect_contains "$(<"$scratch/stderr")" "$save is from a newer version"
