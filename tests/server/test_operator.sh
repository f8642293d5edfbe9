#!/usr/bin/env bash
# What an operator does, on both databases: watch, remove, ban, back up, stop and restore.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

gears=challenges/first-gears
send() {
    api POST $gears/solutions "$1" \
        "$(jq -c '{blueprint: tojson}' "$root/tests/solutions/first-gears/$2.json")"
}
board() {
    api GET "$gears/leaderboard?metric=cost"
    field '[.entries[].username] | join(" ")'
}
operate() { "$starjar" serve "$@" --db "$db"; }

restore() {
    server_database "$kind"
    if [[ $kind == sqlite ]]; then
        cp "$1" "$db"
    else
        "$postgres_bin/pg_restore" --dbname "$db" "$1"
    fi
}

for kind in sqlite postgres; do
    server_database $kind
    server_start --log-requests --quick-check 10000
    api GET /healthz
    expect_status 200
    pip=$(register Pip)
    wren=$(register Wren)
    send "$pip" thrifty
    expect_status 201
    entry=$(field .id)
    send "$wren" busy
    expect_equal "$(board)" "Pip Wren"

    api GET /metrics
    expect_status 200 'starjar_http_requests_total{method="POST",route="/api/v1/accounts",status="2xx"} 2'
    expect_contains "$body" $'\nstarjar_solutions_valid_total 2\n'
    expect_equal "$(grep -Ev '^(# (HELP|TYPE) starjar_[a-z_]+ .+|starjar_[a-z_]+(\{([a-z]+="[^"]*",?)+\})? [0-9.]+)$' <<<"$body")" ""

    backup=$scratch/$kind.backup
    operate backup "$backup"
    expect_equal "$(stat -c %a "$backup")" 600
    expect_refusal 1 "never replaces" operate backup "$backup"

    # The running server follows each command at once.
    operate remove entry "$entry"
    expect_equal "$(board)" Wren
    api GET "entries/$entry"
    expect_status 404
    send "$pip" thrifty
    expect_status 422 "operator has removed"
    expect_refusal 1 "There is no entry 99" operate remove entry 99
    operate ban wREN
    expect_equal "$(board)" ""
    send "$wren" compact
    expect_status 403 banned
    api POST login '' '{"username":"Wren","password":"peanut butter"}'
    expect_status 403 banned
    operate unban Wren
    expect_equal "$(board)" Wren

    api POST 'login?password=in-the-query' '' '{"username":"typed-as-a-name","password":"mistyped"}'
    expect_status 401
    api GET $'/api/v1/x\e[2J%0Aforged'
    server_stop
    expect_contains "$(<"$server_log")" "status=201"
    expect_contains "$(tail -1 "$server_log")" " stopped"
    for secret in "$pip" "$wren" "peanut butter" in-the-query typed-as-a-name mistyped argon2 $'\e'; do
        ! grep -qF -- "$secret" "$server_log" || fail "the log holds $secret"
    done
    [[ ! -e $db-wal ]] || fail "stopping left a write-ahead log"

    restore "$backup"
    server_start
    expect_equal "$(board)" "Pip Wren"
    api GET me "$pip"
    expect_status 200 Pip
    server_stop
done

db=$scratch/mistyped.db
expect_refusal 1 "There is no database" operate ban Pip
sql "CREATE TABLE other (x)"
expect_refusal 1 "holds something else" operate ban Pip
expect_refusal 2 "from 1 to 3600" operate --timeout 0
