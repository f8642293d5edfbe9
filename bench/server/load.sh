#!/usr/bin/env bash
# Board reads and checked solutions under wrk, with 100,000 players' entries on one board.
# DATABASES=sqlite runs only that half.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

here=$root/bench/server
export POSTGRES_FSYNC=on

for file in "$root"/tests/solutions/*/*.json; do
    challenge=$(basename "$(dirname "$file")")
    if grep -qx "id: $challenge" "$root"/content/workshop/challenges/*; then
        echo "$challenge $("$starjar" blueprint encode "$file")"
    fi
done >"$scratch/solutions"
# A starved chain of even splitters never settles.
jq -nc '{format: 1, entities: ([{type: "miner", x: 0, y: 0, recipe: "coal"}] +
    [range(1; 250) | {type: "splitter", x: ., y: 0}, {type: "chest", x: ., y: 1}])}' |
    "$starjar" blueprint encode - | sed 's/^/first-gears /' >"$scratch/costly"

fill() {
    local board
    server_start
    api GET wealth
    board=$(field .board)
    api GET info
    server_stop
    python3 "$here/fill.py" "$kind" "$(field .workshop_version)" "$board" >"$scratch/fill.sql"
    if [[ $kind == sqlite ]]; then
        sqlite3 -bail "$db" <"$scratch/fill.sql"
    else
        "$postgres_bin/psql" -Xq -v ON_ERROR_STOP=1 -d "$db" -f "$scratch/fill.sql"
    fi
}

# load CONNECTIONS SECONDS KIND [FILE]
load() { wrk -t1 -c"$1" -d"$2" --timeout 30 -s "$here/requests.lua" "$url" -- "${@:3}" | sed -n 's/^result //p'; }

# show TITLE CONNECTIONS SECONDS KIND [FILE]
show() {
    local rate p99 failures
    read -r rate p99 failures < <(load "${@:2}")
    ((failures == 0)) || fail "$failures requests failed"
    printf '%-9s %-38s %6d a second, p99 %5.1f ms\n' "$kind" "$1" "$rate" "$p99"
}

metric() {
    api GET /metrics
    sed -n "s/^starjar_$1 //p" <<<"$body"
}

for kind in ${DATABASES:-sqlite postgres}; do
    server_database "$kind"
    fill
    server_start
    api GET challenges
    expect_equal "$(field '.challenges[0].entries')" 100000

    load 32 3 boards >/dev/null
    show "board reads, 50 rows each" 32 5 boards
    show "  with a token, and one's own place" 32 4 own
    show "histograms, with a token" 32 2 histograms
    api GET wealth
    expect_equal "$(field .total)" 100000
    show "the wealth board's top" 32 2 richest
    show "  anywhere, with one's own place" 32 2 wealth

    before=$(metric cpu_seconds_total)
    show "solutions checked and stored" 16 4 solutions "$scratch/solutions"
    awk -v kind="$kind" -v count="$(metric solutions_valid_total)" -v before="$before" \
        -v after="$(metric cpu_seconds_total)" 'BEGIN {
        printf "%-9s %-38s %6d a second\n", kind, "  for each core of the server", count / (after - before) }'

    load 8 5 solutions "$scratch/costly" >/dev/null &
    show "board reads beside costly solutions" 32 4 boards
    wait $!
    printf '%-9s %-38s %6d MB\n' "$kind" memory $(($(ps -o rss= "$server_pid") / 1024))
    server_stop
done
echo "Targets: 10,000 board reads a second with p99 under 20 ms; 200 solutions a second for each core."
