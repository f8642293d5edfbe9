#!/usr/bin/env bash
# Holds the Milk Run against its targets: a second run on 20 seeds, ten in a row, and each handicap.
#   SEEDS=3        plays fewer seeds
#   REPORTS=DIR    keeps the reports there, and plays only those that are missing
set -euo pipefail
# shellcheck source=bench/reports.sh
source "$(dirname "$0")/../reports.sh"

# play SEED RUNS [HANDICAP]
play() {
    local report=$REPORTS/$1-$2-${3:-none}.json
    [[ -f $report ]] && return
    "$starjar" bot --strategy mixed --hours 16 --seed "$1" --runs "$2" ${3:+--handicap "$3"} --json >"$report.part"
    mv "$report.part" "$report"
}

# Each handicap is played on a seed of its own.
jobs_to_play() {
    echo 1 10
    seq -f '%.0f 2' 2 "${SEEDS:-20}"
    "$starjar" script <<<'{"event":"query.career.runs"}' |
        jq -r '.events[0].handicaps | to_entries[] | "\(.key + 1) 2 \"\(.value.name)\""'
}

export starjar REPORTS
export -f play
# shellcheck disable=SC2016
jobs_to_play | xargs -P "$(nproc)" -L 1 bash -ec 'play "$@"' play

table=$(jq -rs '
    def share: 100 * .[1].minutes / .[0].minutes | round;
    def row($what; $figure; $met): [$what, $figure, if $met then "pass" else "MISS" end] | @tsv;
    map(.runs) | map(select(.[1].handicap == null)) as $plain
    | ($plain | map(share) | sort) as $shares
    | ($plain | max_by(length)) as $long
    | row("Second run, at most 70% of the first";
          "\($shares[0])% to \($shares[-1])%, median \($shares[$shares | length / 2 | floor])%, \($shares | length) seeds";
          $shares[-1] <= 70 and all($plain[][]; .finished)),
      row("The tenth run has something new to buy";
          "\($long[9].heirlooms_bought) bought, \($long[9].heirlooms_for_sale) left";
          $long[9].heirlooms_bought > 0),
      (.[] | select(.[1].handicap)
       | row("Finished under \(.[1].handicap)"; "\(.[1].minutes | round) min, \(share)% of the first"; .[1].finished))
    ' "$REPORTS"/*.json)
awk -F '\t' '{ printf "%-42s %-40s %s\n", $1, $2, $3 }' <<<"$table"
[[ $table != *MISS* ]]
