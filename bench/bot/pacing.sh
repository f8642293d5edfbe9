#!/usr/bin/env bash
# Plays every strategy on 20 seeds, and holds the careers against the pacing targets.
#   SEEDS=3        plays fewer seeds
#   REPORTS=DIR    keeps the reports there, and plays only those that are missing
set -euo pipefail
export LC_ALL=C

starjar=$(realpath "$1")/starjar
if [[ -z ${REPORTS:-} ]]; then
    REPORTS=$(mktemp -d)
    trap 'rm -rf "$REPORTS"' EXIT
fi
mkdir -p "$REPORTS"

# play SEED STRATEGY HOURS
play() {
    local report=$REPORTS/$2-$1.json
    [[ -f $report ]] && return
    "$starjar" bot --seed "$1" --strategy "$2" --hours "$3" --json >"$report.part"
    mv "$report.part" "$report"
}

# A single-trade bot is stopped once it has taken 1.6 times as long as mixed.
play_seed() {
    local hours strategy
    play "$1" mixed 24
    hours=$(jq '1.6 * .minutes / 60' "$REPORTS/mixed-$1.json")
    for strategy in kitchen trader industrialist; do play "$1" $strategy "$hours"; done
    play "$1" casual 720
}

export starjar REPORTS
export -f play play_seed
# shellcheck disable=SC2016
seq "${SEEDS:-20}" | xargs -P "$(nproc)" -n 1 bash -ec 'play_seed "$0"'

table=$(jq -rsf "$(dirname "$0")/targets.jq" "$REPORTS"/*.json)
awk -F '\t' '{ printf "%-48s %9s %9s %9s  %-10s %s\n", $1, $2, $3, $4, $5, $6 }' <<<"$table"
[[ $table != *MISS* ]]
