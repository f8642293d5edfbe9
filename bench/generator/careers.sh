#!/usr/bin/env bash
# Has a bot play generated star systems, each as a new career with no heirlooms.
#   SEEDS=20  STRATEGY=mixed
set -euo pipefail
starjar=$(realpath "$1")/starjar
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for seed in $(seq "${SEEDS:-20}"); do
    "$starjar" system "$seed" >"$work/system.yaml"
    "$starjar" bot --pack "$work/system.yaml" --seed "$seed" --strategy "${STRATEGY:-mixed}" \
        --hours 16 --json --transcript "$work/$seed.transcript" >"$work/$seed.json"
    # The ingredients' recipes, in the order that it first built them.
    order=$(grep -oE '"recipe":"[A-Z][^"]+"' "$work/$seed.transcript" | cut -d'"' -f4 |
        awk '!seen[$0]++ { print $NF }' | paste -sd' ')
    echo "$order" >>"$work/orders"
    rm "$work/$seed.transcript"
    jq -r --arg order "$order" '"Seed \(.seed): \(if .finished then "finished" else "STOPPED" end)"
        + " after \(.minutes | round) min. \($order)"' "$work/$seed.json"
done
jq -rs 'map(.minutes | round) as $times | ($times | sort) as $sorted
    | "\(map(select(.finished)) | length) of \(length) finished, in \($sorted[0]) to \($sorted[-1])"
    + " minutes, median \($sorted[length / 2 | floor])."' "$work"/*.json
echo "Orders of building: $(sort -u "$work/orders" | wc -l)."
jq -es 'all(.finished)' "$work"/*.json >/dev/null
