#!/usr/bin/env bash
# Plays every strategy on 20 seeds, and holds the careers against the pacing targets.
#   SEEDS=3        plays fewer seeds
#   REPORTS=DIR    keeps the reports there, and plays only those that are missing
set -euo pipefail
# shellcheck source=bench/reports.sh
source "$(dirname "$0")/../reports.sh"

# play SEED STRATEGY HOURS [OPTION...]
play() {
    local report=$REPORTS/$2-$1.json
    [[ -f $report ]] && return
    "$starjar" bot --seed "$1" --strategy "$2" --hours "$3" --json "${@:4}" >"$report.part"
    mv "$report.part" "$report"
}

# leave SEED TIER TRANSCRIPT: replays a career to the end of a tier, and leaves it for nine hours.
leave() {
    {
        awk -v tier="$2" '/"action.kitchen.next_tier"/ && ++bought == tier { exit } !/"event":"query/' "$3"
        echo '{"event":"query.kitchen.info"}'
        echo '{"event":"action.clock.advance","seconds":32400}'
        echo '{"event":"query.kitchen.info"}'
    } | "$starjar" script --seed "$1" | tail -n 3 |
        jq -sc --argjson tier "$2" '[(first, last).events[] | select(.event == "kitchen.info")
            | [.shelves[].level] | add] | {$tier, before: first, after: last}'
}

play_mixed() {
    local away=$REPORTS/away-$1.json transcript=$REPORTS/mixed-$1.transcript tier
    [[ -f $away ]] && return
    rm -f "$transcript" "$REPORTS/mixed-$1.json"
    play "$1" mixed 24 --transcript "$transcript"
    for tier in {1..8}; do leave "$1" "$tier" "$transcript"; done |
        jq -s --arg seed "$1" '{$seed, strategy: "away", absences: .}' >"$away.part"
    mv "$away.part" "$away"
    rm "$transcript"
}

# A bot is stopped a little after the longest that its target allows or asks for.
play_seed() {
    local hours strategy
    play_mixed "$1"
    hours=$(jq '.minutes / 60' "$REPORTS/mixed-$1.json")
    for strategy in kitchen trader industrialist hands_off; do
        play "$1" $strategy "$(jq -n "1.6 * $hours")"
    done
    play "$1" guided "$(jq -n "4 * $hours")"
    play "$1" casual 720
}

export starjar REPORTS
export -f play leave play_mixed play_seed
# shellcheck disable=SC2016
seq "${SEEDS:-20}" | xargs -P "$(nproc)" -n 1 bash -o pipefail -ec 'play_seed "$0"'

table=$(jq -rsf "$(dirname "$0")/targets.jq" "$REPORTS"/*.json)
awk -F '\t' '{ printf "%-52s %9s %9s %9s  %-10s %s\n", $1, $2, $3, $4, $5, $6 }' <<<"$table"
[[ $table != *MISS* ]]
