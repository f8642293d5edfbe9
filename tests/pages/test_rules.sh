#!/usr/bin/env bash
# A solution has the same scores in the gallery as on its board, even one that a released server kept.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/pages/common.sh
source "$root/tests/pages/common.sh"

figures='[.challenge, .scores.throughput, .scores.cost]'
as_on_board='["nothing-wasted","80","4610"]'

expect_solution() {
    expect_equal "$(field "$figures")" "$as_on_board"
    expect_equal "$(field .blueprint | "$starjar" measure - --json | jq -c '[.challenge, .throughput, .cost]')" \
        "$as_on_board"
}

publishing() {
    local token code balanced
    token=$(register ada)
    publish "$token" nothing-wasted/compact
    # Naming no puzzle, it is judged by the career's recipes and prices.
    expect_equal "$(field '[.challenge, .scores.throughput, (.scores.cost | length > 9)]')" '["","0",true]'
    publish "$token" nothing-wasted/compact '{blueprint: (.challenge = "nothing-wastd" | tojson)}'
    expect_status 422 "Did you mean nothing-wasted?"
    publish "$token" nothing-wasted/compact '{blueprint: (.cap = {} | tojson)}'
    expect_status 422 'no field \"cap\"'
    publish "$token" nothing-wasted/compact '{blueprint: (.challenge = "nothing-wasted" | tojson)}'
    expect_status 201
    expect_solution
    balanced=$(field .scores.balanced)
    api GET "/d/$id/picture.svg"
    expect_status 200 $'Throughput: 80 / min. Cost: $4,610.'
    api GET "/d/$id"
    expect_status 200 "It solves <a href='/challenges/nothing-wasted'>"

    api POST challenges/nothing-wasted/solutions "$token" "$(jq '{blueprint: tojson}' "$(solution nothing-wasted/compact)")"
    eventually is_accepted "$token" || fail "the solution was never accepted"
    expect_equal "$(field .scores.balanced)" "$balanced"
    code=$(field .blueprint)
    api GET /entries/1/code.txt
    expect_equal "$body" "$code"$'\n'
    api POST gallery "$(register bo)" "{\"blueprint\":\"$code\"}"
    expect_solution
    # It is on the board, so a copy that names no rules is known for a solution.
    publish "$token" nothing-wasted/compact
    expect_status 200
    expect_solution
}

# One that was shared first follows when it reaches the board.
sharing_first() {
    local token
    token=$(register cy)
    publish "$token" gold-standard/brisk
    expect_equal "$(field .challenge)" ""
    api POST challenges/gold-standard/solutions "$token" "$(jq '{blueprint: tojson}' "$(solution gold-standard/brisk)")"
    eventually all_measured || fail "the design was never measured again"
    api GET "gallery/$id"
    expect_equal "$(field '[.challenge, .scores.cost]')" '["gold-standard","4451"]'
}

is_accepted() { api GET entries/1 "$1" && [[ $(field .status) == accepted ]]; }
all_measured() { [[ $(sql 'SELECT count(*) FROM jobs') == 0 ]]; }

upgrading() {
    server_database sqlite
    python3 -c 'import sqlite3, sys
sqlite3.connect(sys.argv[1]).executescript(sys.stdin.read())' "$db" <"$root/tests/pages/released_gallery.sql"
    server_start
    eventually all_measured || fail "the gallery was never measured again"
    api GET 'gallery?q=pip&sort=new'
    expect_equal "$(field '.designs[0] | [.name, .challenge, .scores.makes]')" '["Plates","","20 Iron plate"]'
    api GET "gallery/$(field '.designs[1].id')"
    expect_solution
    expect_equal "$(field '[.name, .tags[0], (.tags | index("no output"))]')" '["Saved floor","mine",null]'
    api GET entries/1
    expect_solution
    server_stop "$server_pid"
}

for kind in sqlite postgres; do
    server_database $kind
    server_start
    publishing
    sharing_first
    server_stop "$server_pid"
done
upgrading
