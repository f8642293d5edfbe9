#!/usr/bin/env bash
# A released server's database opens whole: accounts, boards, gallery, a ranked career and a world.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"
# shellcheck source=tests/released/unpack.sh
source "$root/tests/released/unpack.sh"
unpack server

# expect_answer PATH FILTER VALUE
expect_answer() {
    api GET "$1" "$pip"
    expect_status 200
    expect_equal "$(field "$2")" "$3"
}

read_closed_board_in_game() {
    term_start 80 24 "$starjar" --ui terminal
    term_see Community
    term_press F5
    term_see "Community server"
    term_type "${url#http://}"
    term_press C-l
    term_see "Nobody is on this board yet"
    term_see Older
    term_press e
    term_see "Version 2, closed"
    term_see Wren
    term_press C-c
    term_expect_exit
}

for kind in sqlite postgres; do
    server_database $kind
    if [[ $kind == sqlite ]]; then
        cp "$scratch/server/sqlite.db" "$db"
    else
        "$postgres_bin/psql" -Xq -v ON_ERROR_STOP=1 -d "$db" <"$scratch/server/postgres.sql" >/dev/null
    fi
    expect_equal "$(journal_rows)" 2
    server_start
    api POST login '' '{"username":"Pip","password":"peanut butter"}'
    expect_status 200
    pip=$(field .token)

    expect_answer friends '[.friends[].username]' '["Wren"]'
    # The workshop has been repriced since, so these boards have closed and stay readable.
    gears=challenges/first-gears
    expect_answer $gears/versions .earlier '[2]'
    expect_answer $gears/leaderboard .total 0
    expect_answer "$gears/leaderboard?metric=cost&version=2" \
        '[.entries[] | [.username, .score, .votes]]' '[["Wren","340",1],["Pip","620",0]]'
    expect_answer "$gears/histograms?version=2" .histograms.cost.you.rank 2
    expect_answer "$gears/front?version=2" .total 2
    api GET "$gears/front?version=99"
    expect_status 400
    expect_contains "$(curl "${curl_options[@]}" "$url/$gears")" "href='/$gears?version=2'"
    expect_contains "$(curl "${curl_options[@]}" "$url/$gears?version=2&player=Pip&metric=cost")" "#2 of 2"
    [[ $kind == postgres ]] || read_closed_board_in_game
    expect_answer gallery '[.designs[].name] | sort' '["Plain gears","Pocket forge"]'

    expect_answer careers '[.careers[] | [.name, .sequence]]' '[["Pip",6]]'
    # Its board is of older rules, so it has closed and stays readable.
    expect_equal "$(field '.careers[0].open')" false
    expect_answer "wealth?board=$(field '.careers[0].board')" '[.entries[] | [.username, .wealth]]' '[["Pip","6001"]]'
    expect_answer runs .total 0

    # Nine of the clicks are in the checkpoint, and two only in the journal.
    eventually answers "$pip"
    must "$pip" "{'event':'query.kitchen.info'}"
    expect_equal "$(field '.events[0].clicks.total')" 11
    must "$pip" "{'event':'action.kitchen.sell','id':'sale-1'}"
    expect_contains "$body" command.repeated
    must "$pip" "{'event':'query.user.info'}"
    expect_equal "$(field '.events[0].cash')" 9
    must "$pip" "{'event':'query.world.content'}"
    expect_equal "$(jq -j '.events[0].files[].text' <<<"$body")" "$(cat "$root"/content/retired/1/*)"
    expect_answer worlds/main/board '[.entries[].username]' '["Pip","Wren"]'
    server_stop
done
