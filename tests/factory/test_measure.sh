#!/usr/bin/env bash
# starjar measure, as a player and a script use it.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

# The example in the manual.
design=$scratch/first.json
sed -n '/^{"format": 1/,/^]}/p' "$root/docs/factories.md" >"$design"

report=$("$starjar" measure "$design" --json)
expect_equal "$(jq -c '[.settled, .rates, .chests, .cost, .footprint, .power]' <<<"$report")" \
    '[true,{"iron_plate":"20"},[{"x":4,"y":0,"rates":{"iron_plate":"20"}}],"158",5,3]'
expect_equal "$(jq -c '.bottlenecks | map([.x, .y, .kind, .gain])' <<<"$report")" \
    '[[2,0,"throughput_limited","10"]]'
expect_equal "$("$starjar" measure - --json --engine reference <"$design")" "$report"

# What the manual shows is what is printed.
expect_equal "$("$starjar" measure "$design")" \
    "$(sed -n '/^\$ starjar measure first.json$/,/^```/p' "$root/docs/factories.md" | sed '1d;$d')"

expect_equal "$("$starjar" measure "$design" --json --from 1,0 --to 4,0 | jq -c '.trace | map(.rates)')" \
    '[{"iron_ore":"20"},{"iron_plate":"20"},{"iron_plate":"20"}]'
expect_contains "$("$starjar" measure "$design" --from 0,0 --to 4,0)" "smelter 2,0 to belt 3,0"

timed=$("$starjar" measure "$design" --json --seconds 601)
expect_equal "$(jq -c .delivered <<<"$timed")" '{"iron_plate":199}'
for engine in reference event; do
    expect_equal "$("$starjar" measure "$design" --json --seconds 601 --engine $engine)" "$timed"
done
[[ $("$starjar" measure "$design" --json --seconds 602 | jq .hash) != "$(jq .hash <<<"$timed")" ]] ||
    fail "the hash does not follow the state"

# A generator burns coal unless it is told otherwise.
jq '.caps.power = 1 | .entities += [{type: "miner", x: 0, y: 2, recipe: "coal"},
    {type: "belt", x: 1, y: 2}, {type: "generator", x: 2, y: 2}]' "$design" >"$scratch/powered.json"
expect_equal "$("$starjar" measure "$scratch/powered.json" --json | jq -c .rates)" '{"iron_plate":"20"}'

# A priority splitter that leaves a smelter nothing is named.
jq '.entities[1].type = "priority_splitter" | .entities[1].first = "right" |
    .entities += [{type: "chest", x: 1, y: 1}]' "$design" >"$scratch/unfed.json"
expect_equal "$("$starjar" measure "$scratch/unfed.json" --json |
    jq -c '.bottlenecks | map(select(.kind == "ratio_imbalance") | [.x, .y, .gain])')" '[[1,0,"20"]]'

# As Notepad saves it.
sed 's/$/\r/' "$design" | iconv -t UTF-16 >"$scratch/notepad.json"
expect_equal "$("$starjar" measure "$scratch/notepad.json" --json)" "$report"
expect_equal "$("$starjar" measure - --json <<<'{"entities":[]}' | jq -c '[.settled, .rates, .footprint]')" \
    '[true,{},0]'

sed 's/"x": 4/"x": 3/' "$design" >"$scratch/overlap.json"
expect_refusal 1 "overlap.json: Entity 5 (chest at 3,0): It overlaps entity 4" \
    "$starjar" measure "$scratch/overlap.json"
expect_refusal 1 "missing.json" "$starjar" measure "$scratch/missing.json"
expect_refusal 1 "It is empty" "$starjar" measure - </dev/null
expect_refusal 1 "No belts lead from 4,0 to 0,0" "$starjar" measure "$design" --from 4,0 --to 0,0
expect_refusal 2 "Give one design" "$starjar" measure
expect_refusal 2 "no engine warp" "$starjar" measure "$design" --engine warp
expect_refusal 2 "--seconds takes" "$starjar" measure "$design" --seconds -1
expect_refusal 2 "go together" "$starjar" measure "$design" --from 0,0
