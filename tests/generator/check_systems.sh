#!/usr/bin/env bash
# Usage: check_systems.sh STARJAR SEEDS
# The system of each seed from 1 passes the linter. Each of its layouts makes what it makes in the
# base game, and each tier's ready-made line opens with that tier and takes only earlier ingredients.
set -euo pipefail
starjar=$1 seeds=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# "Layout 2 of plot 1 on Mars: 153 Red Honey a minute..." becomes "2 1 153 Red Honey".
rates() {
  sed -nE 's/^Layout ([0-9]+) of plot ([0-9]+) on [^:]+: ([^,;]+) a minute.*/\1 \2 \3/p' | sort
}

# Prints the ingredients in the order of their tiers, or fails.
order() {
  sed -nE 's/^Layout 1 of plot 1 on [^:]+: [0-9.]+ (.+) a minute(.*);.* tier ([0-9]+)$/\3|\1|\2/p' |
    sort -n | awk -F'|' '
      $1 != NR { print "No ready-made line opens with tier " NR > "/dev/stderr"; exit 1 }
      {
        count = split($3, inputs, /,( from)? [0-9.]+ /)
        for (i = 2; i <= count; i++) if (!(inputs[i] in made)) {
          print $2 " takes " inputs[i] ", which comes later" > "/dev/stderr"; exit 1
        }
        made[$2]; printf "%s%s", $2, NR < 8 ? ", " : "\n"
      }
      END { if (NR != 8) exit 1 }'
}

"$starjar" lint "$(dirname "$starjar")/content/base" --layouts | rates > "$work/usual"
test -s "$work/usual"
failed=0
for seed in $(seq "$seeds"); do
  "$starjar" system "$seed" > "$work/system.yaml"
  if ! { "$starjar" lint "$work/system.yaml" --layouts > "$work/layouts" &&
    rates < "$work/layouts" | diff "$work/usual" - >&2 &&
    order < "$work/layouts" >> "$work/orders"; }; then
    echo "Seed $seed failed." >&2
    failed=$((failed + 1))
  fi
done
echo "$((seeds - failed)) of $seeds systems are sound, in $(sort -u "$work/orders" | wc -l) orders."
test "$failed" -eq 0
