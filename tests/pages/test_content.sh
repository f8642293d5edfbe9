#!/usr/bin/env bash
# What the web pages say, empty and full, on both databases.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/pages/common.sh
source "$root/tests/pages/common.sh"

# expect_page PATH STATUS TEXT
expect_page() {
    api GET "$1"
    [[ $status == "$2" && $body == '<!doctype html>'*"$3"* ]] ||
        fail "$1 gave $status, and was to give $2 with '$3': $body"
    [[ $body != *'<marquee'* ]] || fail "a player's markup reached $1"
}

empty_pages() {
    local path
    expect_page / 200 "Nothing has been shared yet"
    expect_page / 200 "href='/play/'>Play</a>"
    expect_page /challenges/first-gears 200 "Nobody has solved it yet"
    expect_page /challenges/elbow-room 200 "Rule: Domes"
    expect_page /careers 200 "No ranked careers yet"
    expect_page '/careers?tier=2' 200 "Nobody has got this far yet"
    expect_page /worlds/main 200 "Nobody has landed here yet"
    for path in /no/such/page /d/none /entries/1 /entries/x /players/nobody /challenges/one-chain \
        '/challenges/first-gears?metric=x' '/careers?tier=99' /worlds/none; do
        expect_page "$path" 404 "This jar is empty"
    done
    expect_page '/gallery?sort=%3Cmarquee%3E' 400 "Sort by"
    expect_contains "$(curl "${curl_options[@]}" --head "$url/gallery")" \
        "Content-Security-Policy: default-src 'none'"
}

full_pages() {
    expect_page '/challenges/first-gears?metric=cost' 200 ">\$340</a>"
    expect_page '/challenges/first-gears?metric=votes' 200 "No votes yet"
    expect_page '/challenges/first-gears?page=2' 200 "The last page is 1"
    expect_page '/challenges/first-gears?player=%27%3E%3Cmarquee%3E' 200 "Nobody called"
    expect_page '/gallery?q=FLARE' 200 "Flare stack"
    expect_page '/gallery?q=%22%3E%3Cmarquee%3Enone' 200 "Nothing matches"
    local name
    for name in THRIFTY zoe ZO%C3%8B %40thrifty wwwWWWWWWWWWWWWWWWWWWWWW+%40thrifty; do
        expect_page "/challenges/first-gears?metric=cost&player=$name" 200 "#1 of 3</strong> by cost"
    done
    expect_page '/challenges/first-gears?metric=cost&page=2&player=+wwwWWWWWWWWWWWWWWWWWWWWW+' 200 "#3 of 3"
    expect_page '/gallery?q=ZOE' 200 "/d/$shared_id"
    expect_page '/gallery?q=%40thrifty' 200 "@<bdi>thrifty</bdi>"
    expect_page /challenges/first-gears 200 " @thrifty: 20 a minute"
    expect_page /entries/1 200 "that the puzzle limits"
    expect_page /players/THRIFTY 200 "/d/$shared_id"
    expect_page /players/busy 200 "Ranked career"
    expect_page /careers 200 "/players/busy"
    expect_page /entries/1 200 "&lt;marquee&gt;"
    expect_page "/d/$shared_id" 200 "content='https://jar.example/d/$shared_id/picture.png'"
    expect_page /challenges/first-gears 200 "src='/challenges/first-gears/map.png'"
    expect_page /challenges/nowhere/map.png 404 "This jar is empty"
    expect_page /challenges/daily-2026-01-05/map.png 404 "This jar is empty" # until its page makes it
    expect_page /art/other.png 404 "This jar is empty"
    expect_page "/d/$shared_id/other.png" 404 "This jar is empty"
    api GET "/d/$shared_id/code.txt"
    expect_contains "$("$starjar" measure - --json <<<"$body")" '"rates":{"circuit":"60"}'
    eventually world_lists_busy || fail "the world's board never showed its player"
}

world_lists_busy() { api GET /worlds && [[ $body == */players/busy* ]]; }

# Taking another's name gets neither their place nor their look.
namesakes() {
    api POST login '' '{"username":"busy","password":"peanut butter"}'
    api PATCH me "$(field .token)" '{"display_name":"Thrifty"}'
    expect_status 200
    eventually names_both || fail "Compare never told the two apart: $body"
    expect_page '/gallery?q=thrifty+flare' 200 "<bdi>Thrifty</bdi> <small class='handle'>@<bdi>busy"

    local token name path
    api POST login '' '{"username":"busy","password":"peanut butter"}'
    token=$(field .token)
    for name in @thrifty ＠thrifty; do
        api PATCH me "$token" "{\"display_name\":\"$name\"}"
        for path in /players/busy '/gallery?q=flare'; do
            expect_page "$path" 200 "<bdi>(at)thrifty</bdi>"
            [[ $body != *"$name"* ]] || fail "$path let a display name pass for $name"
        done
        expect_page '/gallery?q=%40thrifty+flare' 200 "Nothing matches"
    done
}

names_both() {
    api GET '/challenges/first-gears?metric=cost&player=Thrifty'
    [[ $body == *'#1 of 3'*'Others go by that name'*'player=%40busy'* ]]
}

banned_pages() {
    local path
    "$starjar" serve ban thrifty --db "$db" >/dev/null
    for path in /players/thrifty "/d/$shared_id"{,/code.txt,/floor.png} /entries/1{,/floor.png}; do
        expect_page "$path" 404 "This jar is empty"
    done
    eventually board_omits_thrifty || fail "a banned player stayed on the board"
}

board_omits_thrifty() {
    api GET /challenges/first-gears
    [[ $body == */players/busy* && $body != */players/thrifty* ]]
}

for kind in sqlite postgres; do
    server_database $kind
    server_start --public-url https://jar.example/
    empty_pages
    populate
    full_pages
    namesakes
    banned_pages
    server_stop "$server_pid"
done
