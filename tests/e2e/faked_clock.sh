# shellcheck shell=bash disable=SC2154,SC2034
# Lets a test move the clocks of the real program. Source it after common.sh.

# The start of a command line. Both the calendar and uptime move, as they do in a laptop's sleep.
# Not through the faketime command, which fails if an earlier process with its id left a semaphore.
# shellcheck disable=SC2016 # $LIB is for the dynamic linker
faked=(env 'LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1' FAKETIME_NO_CACHE=1
    "FAKETIME_TIMESTAMP_FILE=$scratch/offset" "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0")

offset=0
move_clock() {
    offset=$((offset + $1))
    printf '%+d\n' $offset >"$scratch/offset.new"
    mv "$scratch/offset.new" "$scratch/offset"
}
move_clock 0

# come_back KEY: opens a career with that key, in the terminal. A minute away brings a report, so
# the clock moves on to make sure of one.
come_back() {
    move_clock 60
    term_press "$1"
    term_see 'While you were away'
    term_press Enter
    term_see_no 'While you were away'
}

# saved SAVE TOPIC FILTER: what jq makes of the answer to query.TOPIC.
saved() { "$starjar" script --save "$1" <<<"{\"event\":\"query.$2\"}" | jq -c -r ".events[0] | $3"; }

# expect_story_in SAVE: what both tellings of the story must leave behind.
expect_story_in() {
    expect_equal "$(saved "$1" user.info '[.username, .location, [.goals[:7][].met]]')" \
        '["Ada","Earth",[true,true,true,true,true,true,true]]'
    expect_equal "$(saved "$1" kitchen.info '[.clicks.total, .upgrades[].level]')" '[5,1,1,1]'
    expect_contains "$("$starjar" verify "$1")" 'matches its journal'
}
