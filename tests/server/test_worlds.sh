#!/usr/bin/env bash
# A shared world on one server, on each database: trade, streams, crashes and a failing disk.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"

start() { server_start --pack "$still_pack" --world-lease-ms 1000 "$@"; }

check_routes() {
    say '' "{'event':'query.user.info'}"
    expect_status 401
    api GET worlds/main/events
    expect_status 401
    world=narnia say "$ada" "{}"
    expect_status 404 'No world is called narnia'
    say "$ada" '{'
    expect_status 200 '"ok":false'
    say "$ada" "{'event':'action.ship.movement_attempt','destination':'Narnia'}"
    expect_status 200 ship.movement_failure
    say "$ada" "{'event':'action.clock.advance','seconds':60}"
    expect_status 200 "server owns"
    must "$ada" $'\xEF\xBB\xBF'"{'event':'query.user.info'}"$'\r\n'
    expect_equal "$(field '.events[0].username')" Ada
    api POST worlds/main/batch "$ada" \
        '{"link":"a","first":1,"answered":0,"messages":[{"event":"action.kitchen.click"},7]}'
    expect_equal "$(field '[.answers[].ok]')" '[true,false]'
}

check_login() {
    local login="'event':'action.user.login_attempt','username':'Bo'"
    say '' "{$login,'password':'wrong password'}"
    expect_status 401 user.login_failure
    say "$ada" "{$login,'password':'peanut butter'}"
    expect_status 200 user.login_failure
    say "$ada" "{$login}"
    expect_status 200 user.login_failure
    must '' "{$login,'password':'peanut butter'}"
    expect_equal "$(field '.events[0] | [.event, .username]')" '["user.login_success","Bo"]'
    must "$(field '.events[0].token')" "{'event':'query.user.info'}"
    expect_equal "$(field '.events[0].username')" Bo
    expect_equal "$(sql "SELECT count(*) FROM world_journal WHERE entries LIKE '%peanut%'")" 0
}

check_trade() {
    local stock bid racers=()
    stock=$(grain "$ada" stock)
    must "$ada" "$(order true $((stock - 1)))"
    expect_equal "$(grain "$bo" stock)" 1
    for token in "$ada" "$bo"; do
        (say "$token" "$(order true 1)" && echo "$body" >>"$scratch/race") &
        racers+=($!)
    done
    wait "${racers[@]}"
    expect_equal "$(jq -sc 'map(.ok) | sort' "$scratch/race")" '[false,true]'
    expect_equal "$(grain "$bo" stock)" 0
    rm "$scratch/race"

    listen "$bo"
    bid=$(grain "$bo" bid)
    must "$ada" "$(order false $((stock - 1)))"
    (($(grain "$bo" bid) < bid)) || fail "Ada's sale left Bo's price at $bid"
    hears "$heard" "\"commodity\":\"Grain\",\"price\":\"$(grain "$bo" ask)\""
    if grep market.Earth.sold "$heard"; then fail "Bo heard of Ada's sale"; fi
    kill "$listener"
}

check_resuming() {
    listen "$ada"
    must "$ada" "$(order true 2)"
    hears "$heard" "^id: $(field .position)$"
    kill "$listener"
    seen=$(last_id "$heard")
    must "$ada" "$(order true 3)"
    must "$ada" "$(order true 4)"
    listen "$ada" "$seen"
    hears "$heard" "^id: $(field .position)$"
    kill "$listener"
    expect_equal "$(sed -n 's/^data: //p' "$heard" |
        jq -sc '[.[].events[] | select(.event == "market.Earth.purchased").quantity]')" '[3,4]'
    expect_equal "$(sed -n 's/^id: //p' "$heard")" "$(seq $((seen + 1)) "$(last_id "$heard")")"
}

has_checkpoint() { (($(sql "SELECT max(number) FROM world_checkpoints") > 10)); }

# An hour passes while the server is down.
check_crash() {
    local bought=$scratch/bought-$1 tick
    : >"$bought"
    keep_buying "$cy" "$bought" &
    hears "$bought" . 25
    eventually has_checkpoint || fail "no checkpoint was made"
    must "$ada" "{'event':'action.kitchen.sell'}"
    tick=$(field .tick)
    server_kill "$server_pid"
    wait $!
    (($(journal_rows) < $(sql "SELECT max(number) FROM world_checkpoints") + 10)) ||
        fail "the journal was not trimmed"
    sql "UPDATE worlds SET tick_at = tick_at - 3600000"
    start
    expect_none_lost "$cy" "$bought"
    must "$ada" "{'event':'query.kitchen.info'}"
    (($(field .tick) >= tick + 216000 && $(field '.events[0].jars') >= 3600)) || fail "$body"
    listen "$ada" "$seen"
    hears "$heard" stream.reset
    hears "$heard" clock.summary
    kill "$listener"
}

check_failing_database() {
    local held
    held=$(grain "$cy" warehouse)
    if [[ $1 == sqlite ]]; then
        sql "CREATE TRIGGER full_disk BEFORE INSERT ON world_journal
             BEGIN SELECT RAISE(ABORT, 'full'); END"
    else
        sql "ALTER TABLE world_journal ADD CONSTRAINT full_disk CHECK (false) NOT VALID"
    fi
    listen "$cy"
    say "$cy" "$(order true 7 doomed)"
    expect_status 503 "can't store"
    expect_equal "$(grain "$cy" warehouse)" "$held"
    hears "$heard" stream.reset
    if grep '"quantity":7,"title"' "$heard"; then fail "a command that was lost was shown"; fi
    if [[ $1 == sqlite ]]; then
        sql "DROP TRIGGER full_disk"
    else
        sql "ALTER TABLE world_journal DROP CONSTRAINT full_disk"
    fi
    must "$cy" "$(order true 7 doomed)"
    expect_equal "$(grain "$cy" warehouse)" $((held + 7))
    kill "$listener"
}

board_has_three() { api GET worlds/main/board && [[ $(field '.entries | length') == 3 ]]; }

check_new_packs() {
    local held
    held=$(grain "$cy" warehouse)
    server_stop "$server_pid"
    expect_equal "$(journal_rows)" 0
    echo 'career: {cash: 777}' >"$scratch/poor.yaml"
    start --world "side=$scratch/poor.yaml" --world "main=$scratch/poor.yaml"
    expect_equal "$(grain "$cy" warehouse)" "$held"
    world=side must "$cy" "{'event':'query.user.info'}"
    expect_equal "$(field '.events[0].cash')" 777
    api GET worlds
    expect_equal "$(field '[.worlds[].name]')" '["main","side"]'
    expect_equal "$(field '.worlds[0].packs')" '["base","still.yaml","poor.yaml"]'
    eventually board_has_three || fail "the board: $body"
}

for kind in sqlite postgres; do
    server_database $kind
    start --world-checkpoint 10
    ada=$(register Ada) bo=$(register Bo) cy=$(register Cy)
    check_routes
    check_login
    check_trade
    check_resuming
    check_crash $kind
    check_failing_database $kind
    check_new_packs
    server_stop "$server_pid"
done

server_database sqlite
expect_refusal 1 'a name is 1 to 32' "$starjar" serve --listen 127.0.0.1:0 --db "$db" --world 'A B'
expect_refusal 1 nowhere.yaml "$starjar" serve --listen 127.0.0.1:0 --db "$db" --world a=nowhere.yaml
