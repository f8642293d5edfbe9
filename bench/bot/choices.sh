#!/usr/bin/env bash
# Measures what contracts, credit and fights are worth to `mixed`: each by itself, and all three.
#   SEEDS=3        plays fewer seeds than 20
#   REPORTS=DIR    keeps the reports there, and plays only those that are missing
set -euo pipefail
# shellcheck source=bench/reports.sh
source "$(dirname "$0")/../reports.sh"
seeds=${SEEDS:-20}

# play SEED HABITS: with one of the three, all or none.
play() {
    local report=$REPORTS/with-$2-$1.choices without=contracts,credit,fights,
    [[ -f $report ]] && return
    [[ $2 == all ]] && without=
    "$starjar" bot --seed "$1" --strategy mixed --hours 24 --without "${without/$2,/}" --json >"$report.part"
    mv "$report.part" "$report"
}

# minutes HABITS: the mean.
minutes() {
    for seed in $(seq "$seeds"); do cat "$REPORTS/with-$1-$seed.choices"; done |
        jq -s 'if all(.finished) then map(.minutes) | add / length else error("unfinished") end'
}

export starjar REPORTS
export -f play
# shellcheck disable=SC2016
for seed in $(seq "$seeds"); do printf "$seed %s\n" none contracts credit fights all; done |
    xargs -P "$(nproc)" -n 2 bash -o pipefail -ec 'play "$0" "$1"'

none=$(minutes none)
printf '%-10s %8s %8s  %s\n%-10s %8.1f\n' With Minutes Sooner "Target, over $seeds seeds" none "$none"
missed=0
for target in contracts:0 credit:0 fights:0 all:15; do
    awk -v name="${target%:*}" -v least="${target#*:}" -v none="$none" -v with="$(minutes "${target%:*}")" '
        BEGIN { sooner = 100 * (1 - with / none); miss = sooner <= least
                printf "%-10s %8.1f %7.1f%%  over %d%%%s\n", name, with, sooner, least, miss ? "  MISS" : ""
                exit miss }' || missed=1
done
((!missed))
