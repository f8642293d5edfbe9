#!/usr/bin/env bash
# Ranked careers by HTTP, on both databases: honest play is ranked, and each way of cheating is not.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

click='{"event":"action.kitchen.click","count":20}'
sell='{"event":"action.kitchen.sell"}'
raise_price='{"event":"action.kitchen.upgrade","upgrade":"price_each","max":true}'
at() { echo "{\"tick\":$1,\"message\":$2}"; }

# send TOKEN FROM TICK [COMMAND...]: FROM is an earlier answer about the career.
send() {
    local commands
    commands=$(printf '%s\n' "${@:4}" | jq -sc .)
    api POST "careers/$(jq -r .id <<<"$2")/journal" "$1" \
        "$(jq -c "{sequence, history, commands: $commands, tick: $3${hash:+, hash: \"$hash\"}}" <<<"$2")"
}
start() {
    api POST careers "$1" '{}'
    expect_status 201
}
age_by_days() { sql "UPDATE ranked_careers SET started = started - $1 * CAST(86400000 AS BIGINT)"; }
board() {
    api GET "wealth${1:-}"
    [[ ${1:-} == *offset* || $(field '.total == (.entries | length)') == true ]] || echo "$body"
    field '[.entries[] | "\(.rank) \(.username)"] | join(", ")'
}
is_judged() {
    send "$@"
    [[ $status != 202 ]]
}

for kind in sqlite postgres; do
    server_database $kind
    server_start --journal-ms 5000
    pip=$(register Pip)
    wren=$(register Wren)

    api POST careers '' '{}'
    expect_status 401
    api POST careers "$pip" '{"board":"0-old"}'
    expect_status 409 "another version"
    start "$pip"
    begun=$(field 'del(.state)')
    seed=$(field '.state.world[0].seed')
    id=$(field .id)
    expect_equal "$(board)" ""

    # The server's replay reaches the very state that the game does.
    hash=$(printf '%s\n' '{"event":"action.user.login_attempt","username":"Pip"}' "$click" \
        '{"event":"action.clock.advance","seconds":10}' "$sell" '{"event":"query.world.hash"}' |
        "$starjar" script --seed "$seed" | jq -r '.events[].hash // empty')
    played=("$(at 0 "$click")" "$(at 600 "$sell")")
    send "$pip" "$begun" 600 "${played[0]}" "$(at 60 "$click")" "${played[1]}"
    expect_status 422 "not what its journal leads to"
    send "$wren" "$begun" 600 "${played[@]}"
    expect_status 404
    for _ in once twice; do
        send "$pip" "$begun" 600 "${played[@]}"
        expect_status 200
        expect_equal "$(field '[.sequence, .tick]')" "[2,600]"
    done
    first=$body hash=
    (($(field .wealth) > $(jq -r .wealth <<<"$begun"))) || fail "the sale added no wealth"

    send "$pip" "$first" 700 "$(at 650 '{"event":"action.kitchen.upgrade","upgrade":"batch_rate"}')"
    expect_status 422 "Command 3 is against the rules"
    send "$pip" "$first" 700 "$(at 650 "$click")" "$(at 651 "$click")"
    expect_status 422 "Command 4 is against the rules"
    send "$pip" "$first" 700 "$(at 650 '{"event":"action.clock.advance","seconds":9999}')"
    expect_status 422 "not a command"
    send "$pip" "$first" 700 "$(at 650 '{"event":"action.user.login_attempt","username":"Stooge"}')"
    expect_status 422 "one captain"
    send "$pip" "$first" 216000
    expect_status 422 "ahead of the server's"
    send "$pip" "$first" 700 "$(at 660 "$sell")" "$(at 650 "$click")"
    expect_status 400 "out of order"
    send "$pip" "$first" 700 "$(at 599 "$click")"
    expect_status 409 forks
    send "$pip" "$begun" 700 "${played[0]}" "$(at 599 "$sell")" "$(at 650 "$click")"
    expect_status 409 forks
    send "$pip" "$(jq '.sequence = 5' <<<"$first")" 700
    expect_status 409 "has checked 2 commands"
    expect_equal "$(field '[.server, .career.history]')" "$(jq -c '["starjar", .history]' <<<"$first")"

    # An answer that was lost: the game sends the same play again, and more.
    send "$pip" "$begun" 700 "${played[@]}" "$(at 650 "$click")"
    expect_status 200 '"sequence":3'
    latest=$body
    send "$pip" "$begun" 600 "${played[@]}"
    expect_status 200 '"sequence":3'
    send "$pip" "$begun" 600 "$(at 1 "$click")"
    expect_status 409 forks

    api GET "careers/$id" "$wren"
    expect_status 404
    api DELETE "careers/$id" "$wren"
    expect_status 404
    api GET "careers/$id" "$pip"
    expect_equal "$(field '[.state.world[0].tick, .state.player[0].cash]')" '[700,"30"]'

    # Each player's best career is ranked, by wealth and by the time to a tier.
    start "$wren"
    idle=$body
    start "$wren"
    send "$wren" "$body" 60
    age_by_days 30
    send "$wren" "$idle" 130000000 "$(at 6000000 "$sell")" "$(at 6000000 "$raise_price")" \
        "$(at 120000000 "$sell")" "$(at 120000000 '{"event":"action.kitchen.next_tier"}')"
    expect_status 200 '"tier":2'
    expect_equal "$(board)" "1 Wren, 2 Pip"
    expect_equal "$(board '?offset=1')" "2 Pip"
    expect_equal "$(board '?tier=2')" "1 Wren"
    api GET 'wealth?tier=2'
    expect_equal "$(field '.entries[0].seconds')" 2000000
    expect_equal "$(field '.entries[0].career')" "$(jq -r .id <<<"$idle")"
    api GET 'wealth?limit=1' "$pip"
    expect_equal "$(field '[.total, .you.rank, .you.career]')" "[2,2,\"$id\"]"
    api GET 'wealth?tier=2' "$pip"
    expect_equal "$(field .you)" null
    "$starjar" serve ban Wren --db "$db"
    expect_equal "$(board)" "1 Pip"

    # What takes long goes to the queue, and has the same verdict.
    server_stop
    server_start --journal-ms 0
    works=("$(at 9000000 "$sell")" "$(at 9000000 '{"event":"action.factory.lease","location":"Earth"}')")
    hash=0 send "$pip" "$latest" 80000000 "${works[@]}"
    expect_status 202
    hash=0 eventually is_judged "$pip" "$latest" 80000000 "${works[@]}"
    expect_status 422 "not what its journal leads to"
    send "$pip" "$latest" 80000000 "${works[@]}"
    expect_status 202
    eventually is_judged "$pip" "$latest" 80000000 "${works[@]}"
    expect_status 200 '"tick":80000000'
    latest=$body

    # A career outlives its board.
    sql "UPDATE ranked_careers SET board = '0-old'"
    sql "UPDATE ranked_scores SET board = '0-old'"
    server_stop
    server_start
    send "$pip" "$latest" 80000001
    expect_status 410 "board has closed"
    expect_equal "$(board)" ""
    expect_equal "$(board '?board=0-old')" "1 Pip"
    api GET "careers/$id" "$pip"
    expect_equal "$(field '[.open, .state.world[0].tick]')" '[false,80000000]'
    api DELETE "careers/$id" "$pip"
    expect_equal "$(board '?board=0-old')" ""

    # One account's careers, sent and withdrawn all at once, leave the board in order.
    server_stop
    server_start --journal-ms 5000
    racers=()
    for tick in {1..8}; do
        (
            start "$pip"
            send "$pip" "$body" "${tick}00"
            expect_status 200
            ((tick == 1)) || api DELETE "careers/$(field .id)" "$pip"
            expect_status 200
        ) &
        racers+=($!)
    done
    for racer in "${racers[@]}"; do wait "$racer"; done
    expect_equal "$(board)" "1 Pip"

    # A career that a restore has lost begins again as it did, for its owner alone.
    start "$pip"
    begun=$(field 'del(.state)') state=$(field .state) id=$(field .id)
    started=$(sql "SELECT started FROM ranked_careers WHERE id = $id")
    send "$pip" "$begun" 600 "${played[@]}"
    first=$body
    for table in scores marks; do sql "DELETE FROM ranked_$table WHERE career = $id"; done
    sql "DELETE FROM ranked_careers WHERE id = $id"
    server_stop
    server_start --journal-ms 5000
    robin=$(register Robin)
    send "$robin" "$begun" 600 "${played[@]}"
    expect_status 404 "the server has lost it"
    for forged in $((id - (1 << 50))) $((id + 1)) -$id; do
        api GET "careers/$forged" "$pip"
        expect_status 404
    done
    send "$pip" "$first" 700
    expect_status 409 "has checked 0 commands"
    api GET "careers/$id" "$pip"
    expect_equal "$(field .state)" "$state"
    later=$(sql "SELECT started - $started FROM ranked_careers WHERE id = $id")
    ((later > -60000 && later < 60000)) || fail "its start moved by $later ms"
    send "$pip" "$begun" 216000 "${played[@]}"
    expect_status 422 "ahead of the server's"
    send "$pip" "$begun" 600 "${played[@]}"
    expect_status 200 '"sequence":2'
    api DELETE "careers/$id" "$pip"
    send "$pip" "$begun" 600 "${played[@]}"
    expect_status 404 "It was withdrawn or removed."
    for guess in {1..40}; do
        api GET "careers/$guess" "$robin"
        [[ $status == 404 ]] || break
    done
    expect_status 429
    server_stop
done
