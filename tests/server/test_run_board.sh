#!/usr/bin/env bash
# The board of runs, on both databases.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

# Stands in for hours of play: the stored career bought its last tier so many ticks into its run.
finish_in() {
    api GET "careers/$id" "$pip"
    local state
    state=$(field ".state | .kitchen[0].tier = 7 | .rung[0] as \$first |
        .rung += [range(7) | \$first | .tick += $1]")
    sql "UPDATE ranked_careers SET state = '${state//\'/\'\'}'"
}
# send TICK [MESSAGE]
send() {
    api GET "careers/$id" "$pip"
    api POST "careers/$id/journal" "$pip" \
        "$(field "{sequence, history, tick: $1, commands: [${2:-}] | map({tick: $1, message: .})}")"
}
runs() {
    api GET runs
    field '[.entries[] | [.username, .run, .seconds, .handicap]]'
}

for kind in sqlite postgres; do
    server_database $kind
    server_start --journal-ms 5000
    pip=$(register Pip)
    api POST careers "$pip" '{}'
    id=$(field .id)
    send 60 '{event: "action.career.new_run"}'
    expect_status 422 "after the ending"

    finish_in 600
    send 600 '{event: "action.career.new_run", handicap: "One Plot"}'
    expect_status 200 '"tier":8'
    expect_equal "$(runs)" '[]'
    api GET wealth
    first_wealth=$(field .entries)

    finish_in 1200
    send 1800 '{event: "action.career.new_run"}'
    expect_equal "$(runs)" '[["Pip",2,20,"One Plot"]]'
    api GET '/careers?tier=runs'
    expect_status 200 "One Plot"

    # A slower run leaves the best in place, and a quicker one takes it.
    finish_in 1800
    send 3600 '{event: "action.career.new_run"}'
    expect_equal "$(runs)" '[["Pip",2,20,"One Plot"]]'
    finish_in 300
    send 3900
    expect_equal "$(runs)" '[["Pip",4,5,null]]'

    # The other boards are the first run's.
    api GET wealth
    expect_equal "$(field .entries)" "$first_wealth"
    api GET 'wealth?tier=8'
    expect_equal "$(field '.entries[0].seconds')" 10

    api DELETE "careers/$id" "$pip"
    expect_equal "$(runs)" '[]'
    server_stop
done
