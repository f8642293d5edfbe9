#!/usr/bin/env bash
# 500 connected bots in one world, a command a second each, with every commit synced to disk.
# Usage: bots.sh BUILD [sqlite|postgres|relayed|flooder|magnate|absentee]...
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

export PYTHONDONTWRITEBYTECODE=1 POSTGRES_FSYNC=on
seconds=${SECONDS_PLAYED:-45} # long enough for a checkpoint
here=$root/bench/worlds
ulimit -n 4096

cat >"$scratch/rich.yaml" <<'YAML'
career: {cash: 100000000}
factory: {terminal_percent: 100}
machine: [{name: auger, kind: miner, runs: miner, batch: 8, cost: 1}]
location:
  - name: Mars
    plot:
      - {price: 1, tier: 1, width: 100, height: 100,
         deposit: [{item: iron_ore, x: 0, y: 0, width: 1, height: 100}]}
YAML

declare -A titles=(
    [sqlite]="On SQLite"
    [postgres]="On PostgreSQL"
    [relayed]="On PostgreSQL, all coming in through a server that doesn't own the world"
    [flooder]="On SQLite, beside a player who floods it and reads no events"
    [magnate]="On SQLite, beside a player who keeps editing a tangle of 10,000 parts"
)

is_ready() { grep -q ready "$1" || ! kill -0 "$2" 2>/dev/null; }
metric() { awk -v name="starjar_world_$1" '$1 == name { print $2 }' <<<"$body"; }
cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

open_world() {
    local kind=sqlite statement
    [[ $1 != postgres && $1 != relayed ]] || kind=postgres
    server_database $kind
    server_start --pack "$scratch/rich.yaml"
    running=("$server_pid") owner_url=$url
    while read -r statement; do sql "$statement"; done < <(python3 "$here/crowd.py" accounts $kind)
    if [[ $1 == relayed ]]; then
        server_start --pack "$scratch/rich.yaml"
        running+=("$server_pid")
    fi
}

# start_client NAME ARGUMENT...: sets $client, once it says that it is ready.
start_client() {
    python3 "$here/$1.py" "${@:2}" >"$scratch/$1.out" &
    client=$!
    at_exit "kill $client 2>/dev/null"
    eventually is_ready "$scratch/$1.out" $client
}

measure() {
    local nuisance='' pid
    local -A ticks
    echo "${titles[$1]}"
    open_world "$1"
    if [[ $1 == flooder || $1 == magnate ]]; then
        start_client nuisance "$1" "${url##*:}"
        nuisance=$client
    fi
    start_client crowd play "${url##*:}" "$seconds"
    for pid in "${running[@]}"; do ticks[$pid]=$(cpu_ticks "$pid"); done
    wait "$client"
    grep -v ready "$scratch/crowd.out"
    [[ $1 != flooder ]] || sleep 9 # two heartbeats, for the bots' streams to be missed
    url=$owner_url api GET /metrics
    echo "  $(metric entries_total) entries in $(metric commits_total) commits," \
        "which took $(metric commit_milliseconds_total) ms; $(metric slow_commits_total) took 25 ms or more"
    if [[ $1 == flooder ]]; then
        echo "  unread streams not yet dropped, of 4: $(metric streams)"
    fi
    if [[ -n $nuisance ]]; then
        kill "$nuisance"
        wait "$nuisance"
        grep -v ready "$scratch/nuisance.out"
    fi
    for pid in "${running[@]}"; do
        echo "  server: $((($(cpu_ticks "$pid") - ticks[$pid]) * 100 / $(getconf CLK_TCK) / seconds))% of a core," \
            "at most $(awk '/VmHWM/ { print int($2 / 1024) }' "/proc/$pid/status") MB (target 1024)"
    done
    for pid in "${running[@]}"; do server_stop "$pid"; done
}

# The world catches up on ten minutes, in which the tangle is full for nearly all the time.
measure_absentee() {
    echo "That tangle by itself, with its owner away"
    open_world sqlite
    python3 "$here/nuisance.py" absentee "${url##*:}" >/dev/null
    server_stop
    sql "UPDATE worlds SET tick_at = tick_at - 600000"
    server_start --pack "$scratch/rich.yaml"
    eventually grep -q 'running here' "$server_log" || fail "it did not catch up"
    echo "  $(($(cpu_ticks "$server_pid") * 1000 / $(getconf CLK_TCK))) ms of a core for ten minutes"
    server_stop
}

shift
(($#)) || set -- sqlite postgres relayed flooder magnate absentee
for scene in "$@"; do
    if [[ $scene == absentee ]]; then measure_absentee; else measure "$scene"; fi
done
