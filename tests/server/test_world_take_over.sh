#!/usr/bin/env bash
# Shared worlds on several servers: any is a way in, and a dead or paused owner is replaced.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"

declare -A urls pids
start() {
    server_start --pack "$still_pack" --world side --world-lease-ms 1000
    local id
    id=$(sed -n 's/.*worlds: this server is //p' "$server_log")
    urls[$id]=$url pids[$id]=$server_pid
}

# Sets $owner to the id of main's server, and $other to that of side's.
are_spread() {
    api GET worlds
    owner=$(field '.worlds[0].server') other=$(field '.worlds[1].server')
    [[ $owner != null && $other != null && $owner != "$other" ]]
}
spread() { eventually are_spread || fail "the worlds are not spread: $body"; }

server_database postgres
start
ada=$(register Ada) bo=$(register Bo) cy=$(register Cy)
must "$ada" "$(order true 5)"
start
spread

# The way in through the other server, with an answer that takes many notifications.
url=${urls[$other]}
expect_equal "$(grain "$ada" warehouse)" 5
must "$ada" "{'event':'query.world.content'}"
relayed=$(field .events)
listen "$bo"
url=${urls[$owner]}
must "$ada" "{'event':'query.world.content'}"
expect_equal "$relayed" "$(field .events)"
must "$ada" "$(order true 50)"
hears "$heard" '"commodity":"Grain"'

# The owner is killed in the middle of a run of commands.
bought=$scratch/bought
: >"$bought"
keep_buying "$cy" "$bought" &
hears "$bought" . 10
server_kill "${pids[$owner]}"
wait $!
url=${urls[$other]}
expect_none_lost "$cy" "$bought"
hears "$heard" stream.reset
must "$bo" "$(order true 1)"
hears "$heard" market.Earth.purchased
kill "$listener"

# The owner is paused, with a command and a query waiting for it, and wakes when it has been replaced.
start
spread
url=${urls[$owner]}
must "$ada" "$(order false 55)"
kill -STOP "${pids[$owner]}"
url=${urls[$other]}
must "$ada" "$(order true 20 while-paused)"
url=${urls[$owner]}
(grain "$ada" warehouse >"$scratch/stale") &
waiting=($!)
(say "$ada" "$(order true 20 while-paused)" && echo "$body" >"$scratch/twice") &
waiting+=($!)
kill -CONT "${pids[$owner]}"
wait "${waiting[@]}"
expect_equal "$(cat "$scratch/stale")" 20
expect_contains "$(cat "$scratch/twice")" command.repeated

# The fence alone stops a write: a take-over is held open until the owner's write waits behind it.
for id in "$owner" "$other"; do server_stop "${pids[$id]}"; done
server_start --pack "$still_pack" --world-lease-ms 600000
expect_equal "$(grain "$ada" warehouse)" 20
sql "BEGIN; UPDATE worlds SET fence = fence + 1, owner = 1 WHERE name = 'main';
     SELECT pg_advisory_lock(1);
     DO 'BEGIN WHILE NOT EXISTS (SELECT FROM pg_locks WHERE NOT granted) LOOP
         PERFORM pg_sleep(0.02); END LOOP; END';
     COMMIT" >/dev/null &
usurper=$!
is_usurping() { [[ $(sql "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == 1 ]]; }
eventually is_usurping
(say "$ada" "$(order true 1 fenced)" && echo "$status" >"$scratch/fenced") &
wait "$usurper"
hears "$server_log" 'world main: dropped'
expect_equal "$(journal_rows)" 0
sql "UPDATE worlds SET lease_until = 0"
wait $!
expect_equal "$(cat "$scratch/fenced")" 200
expect_equal "$(grain "$ada" warehouse)" 21

# The database itself restarts.
postgres_control stop -m immediate
say "$ada" "$(order true 1 lost)"
expect_status 503
postgres_control start
eventually answers "$ada"
expect_equal "$(grain "$ada" warehouse)" 21
server_stop
