#!/usr/bin/env bash
# What docs/worlds.md promises an owner: its bot, changes of packs and rules, and logging out.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"

check_documented_bot() {
    local output
    server_start --world old
    sed -n '/^## A bot with curl/,/^## M/p' "$root/docs/worlds.md" |
        awk '/^```/ { inside = $0 == "```sh"; next } inside' >"$scratch/bot.sh"
    output=$(SERVER=$url no_proxy='*' sh -e "$scratch/bot.sh")
    expect_contains "$output" '{"ok":true,"tick"'
    expect_contains "$output" '"entries":[{"rank":1,"username":"Pip"'
    expect_contains "$(grep '^data: ' <<<"$output")" user.cash.update
    server_stop "$server_pid"
}

check_retired_world() {
    server_start
    world=old say "$(register Ada)" '{}'
    expect_status 503 'No server hosts this world'
    server_stop "$server_pid"
}

packs() { api GET worlds && field '.worlds[0].packs[2:]'; }

check_changing_packs() {
    echo 'commodity: [{name: Marmalade, type: crop, mean_price: 9}]
location: [{name: Earth, production: {Marmalade: 9}}]' >"$scratch/jam.yaml"
    server_start --pack "$still_pack" --pack "$scratch/jam.yaml"
    ada=$(register Ada)
    must "$ada" "$(order true 3 | sed s/Grain/Marmalade/)"
    server_kill "$server_pid"

    rm "$scratch/jam.yaml"
    server_start --pack "$still_pack"
    must "$ada" "$(order false 1 | sed s/Grain/Marmalade/)"
    hears "$server_log" 'keeps the content that it had.*Marmalade'
    expect_equal "$(packs)" '["jam.yaml"]'
}

# As if a new version, started after a crash, no longer allowed one of two stored orders.
check_refused_command() {
    must "$ada" "$(order true 5)"
    must "$ada" "$(order true 7)"
    server_kill "$server_pid"
    sql "UPDATE world_journal SET entries = replace(entries, 'quantity\":7', 'quantity\":7777')"
    local rows
    rows=$(journal_rows)
    server_start --pack "$still_pack"
    hears "$server_log" "can't be loaded.*--world-drop-refused"
    say "$ada" "{'event':'query.user.info'}"
    expect_status 503 "can't be loaded"
    server_stop "$server_pid"
    expect_equal "$(journal_rows)" "$rows"

    server_start --pack "$still_pack" --world-drop-refused
    expect_equal "$(grain "$ada" warehouse)" 5
    hears "$server_log" 'dropped 1 of its commands'
    server_kill "$server_pid"
    server_start --pack "$still_pack"
    expect_equal "$(grain "$ada" warehouse)" 5
}

streams_open() { api GET /metrics && [[ $body == *"world_streams $1"* ]]; }

check_logging_out() {
    listen "$ada"
    api POST logout "$ada"
    hears "$heard" 'You are logged out'
    wait "$listener"
    eventually streams_open 0 || fail "a stream is left: $body"
}

server_database sqlite
check_documented_bot
check_retired_world
server_database sqlite
check_changing_packs
check_refused_command
check_logging_out
server_stop "$server_pid"
