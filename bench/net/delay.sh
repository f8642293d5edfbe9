#!/usr/bin/env bash
# From a key to its result on a real terminal's screen, in a shared world that is near and then far.
# The times include tmux's own. An order is timed to its receipt, which shows what the delay is.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../../tests/support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/e2e/proxy.sh
source "$root/tests/e2e/proxy.sh"

rounds=9 # orders of 1 to 9 fit in the hold

# time_key KEY PATTERN: prints the microseconds until the screen matches.
time_key() {
    [[ ! $(term_screen) =~ $2 ]] || term_fail "'$2' shows too soon:"
    local start=${EPOCHREALTIME/./} deadline=$((SECONDS + 30))
    term_press "$1"
    until [[ $(term_screen) =~ $2 ]]; do
        ((SECONDS < deadline)) || term_fail "'$2' never showed:"
    done
    echo $((${EPOCHREALTIME/./} - start))
    sleep 0.05
}

click() { time_key Space "Total $1│"; }
build() { term_press Down && time_key Space "Tiles $1 "; }
order() {
    term_press b
    term_see "Grain at Earth"
    term_type "$1"
    term_see "Buy $1 (Enter)"
    time_key Enter "Bought $1 Grain"
}

report() {
    for ((round = 1; round <= rounds; round++)); do "$1" $round; done | sort -n |
        awk -v name="$1" '{ ms[NR] = $1 / 1000 } END {
            printf "  %-6s median %4.0f ms, worst %4.0f ms\n", name, ms[(NR + 1) / 2], ms[NR] }'
}

echo 'career: {cash: 1000000}' >"$scratch/rich.yaml"
server_start --pack "$scratch/rich.yaml"
for delay in 0 100; do
    echo "With a round trip of $delay ms:"
    proxy_start $delay
    register "Pip$delay" >/dev/null
    term_start 80 24 "$starjar" --ui terminal --server "$proxy_url"
    term_see "Shared worlds use"
    term_press "Pip$delay" Enter "peanut butter" Enter
    term_see "Upgrade for"
    report click
    term_press F2
    term_see Grain
    report order
    term_press F4
    term_see "Lease for"
    term_press Enter
    term_see "Start with a miner"
    term_press Right Right Right Right Up Up Up 8
    report build
done
