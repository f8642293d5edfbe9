#!/usr/bin/env bash
# Two servers on one PostgreSQL, one killed under load: nothing accepted is lost or counted twice.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

gears=challenges/first-gears
is_true() { [[ $(sql "SELECT $1") == t ]]; }

# The doomed one queues all that it is sent, and its only worker is stuck on a costly design.
server_database postgres
server_start --quick-check 0 --job-threads 1 --job-lease 1 --longest-check 600000
doomed_url=$url doomed_pid=$server_pid
tokens=()
for name in Ann Ben Cat Dan; do tokens+=("$(register $name)"); done
api POST $gears/solutions "${tokens[0]}" "$(jq -nc '{blueprint: {format: 1, entities:
    ([{type: "miner", x: 0, y: 0, recipe: "coal"}] +
     [range(1; 250) | {type: "splitter", x: ., y: 0}, {type: "chest", x: ., y: 1}])} | tojson}')"
expect_status 202
costly=$(field .id)
eventually is_true "holder <> 0 FROM jobs"

server_start --quick-check 10000 --longest-check 300
python3 "$root/tests/server/crowd.py" "$root/tests/solutions/first-gears/compact.json" \
    "$doomed_url" "$url" "$doomed_pid" "${tokens[@]}" | sort -n >"$scratch/accepted"
wait "$doomed_pid" && fail "it was not killed"
eventually is_true "count(*) = 0 FROM jobs"

expect_equal "$(sort -u "$scratch/accepted" | wc -l)" 128
expect_equal "$(sql "SELECT id FROM entries WHERE id <> $costly ORDER BY id")" "$(<"$scratch/accepted")"
expect_equal "$(sql "SELECT changed FROM boards")" 128
api GET challenges
expect_equal "$(field '.challenges[0] | [.players, .entries]')" "[4,128]"
api GET "entries/$costly" "${tokens[0]}"
expect_status 200 '"refused"'

# A server that joins later sees the same board as one that followed every change.
api GET "$gears/leaderboard?metric=cost"
followed=$body survivor=$server_pid
server_start
api GET "$gears/leaderboard?metric=cost"
expect_equal "$body" "$followed"
server_stop
server_stop "$survivor"
