#!/usr/bin/env bash
# What `starjar ratio` brings in and leaves over, on small books with the traps of real ones.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

# book 'NAME INPUTS OUTPUTS'...: each is written as `roast {bean: 2} {coffee: 1}`.
book() {
    echo 'machine: [{name: plain}, {name: tuned, runs: plain, productivity: 1/4}]' >book.yaml
    echo 'recipe:' >>book.yaml
    printf '%s\n' "$@" |
        sed -E 's/(\S+) (\{.*\}) (\{.*\})/- {name: \1, machine: plain, seconds: 6, inputs: \2, outputs: \3}/' >>book.yaml
}
ratio() { "$starjar" ratio --recipes book.yaml "$@"; }
# expect FILTER JSON ARGUMENT...
expect() { expect_equal "$(ratio --json "${@:3}" | jq -cS "$1")" "$2"; }
recipes='.machines | keys'

# Some of the steam comes back, and the rest is brought in, in either order of the recipes.
steps=('soak {reed: 2, steam: 5} {pulp: 1}' 'press {pulp: 1} {paper: 4, steam: 2}')
book "${steps[@]}"
expect '[.raw, .carried.steam, .starting_stock]' '[{"reed":"20","steam":"30"},"50",[]]' paper 40
expect_refusal 1 "Name these too: steam." ratio paper 40 --raw reed
book "${steps[1]}" "${steps[0]}"
expect .raw '{"reed":"20","steam":"30"}' paper 40
book 'rinse {wool: 1, water: 4} {fleece: 1, suds: 4}' 'filter {suds: 4} {water: 3}'
expect .raw '{"water":"10","wool":"10"}' fleece 10

# Unpacking is not making, but a loop that gains needs nothing brought in.
book 'fill {milk: 1, jug: 1} {full_jug: 1}' 'pour {full_jug: 1} {milk: 1, jug: 1}' \
    'throw {clay: 1} {jug: 1}' 'churn {milk: 9} {butter: 1}'
expect .raw '{"milk":"90"}' butter 10
book 'sow {seed: 1, water: 50} {ear: 3}' 'thresh {ear: 1} {seed: 1, straw: 1}'
expect '[.raw, .starting_stock]' '[{"water":"250"},["seed"]]' ear 10

# Nor is shredding. A prize is taken apart only for what has no other source.
book 'saw {log: 1} {plank: 3}' 'chip {log: 4} {log: 1}' 'forge {ore: 1} {nail: 1}' \
    'wreck {throne: 1} {plank: 90, nail: 90}' 'sift {junk: 9} {nail: 1, pearl: 1}'
expect .raw '{"log":"10"}' plank 30
expect .raw '{"log":"5"}' log 5
expect .raw '{"junk":"9"}' pearl 1

# Metals that dust turns into each other are mined, though the circle would gain.
book 'a {tin: 1, dust: 1} {lead: 2}' 'b {lead: 1, dust: 1} {zinc: 2}' 'c {zinc: 1, dust: 1} {tin: 2}' \
    'd {tin: 1, dust: 1} {zinc: 2}' 'e {lead: 1, dust: 1} {tin: 2}' 'f {zinc: 1, dust: 1} {lead: 2}' \
    'roll {tin: 3} {foil: 1}'
expect .raw '{"tin":"30"}' foil 10

# Surplus is left alone, even where a loop could destroy it for nothing.
book 'mill {wheat: 5} {flour: 3, bran: 2}' 'toy {bran: 4, cloth: 9} {doll: 1}' \
    'bale {bran: 2} {bale: 1}' 'unbale {bale: 1} {bran: 1}' 'bake {flour: 3, bran: 1} {loaf: 1}'
expect "[($recipes), .surplus]" '[["mill"],{"bran":"20"}]' flour 30
expect "[($recipes), .surplus]" '[["bake","mill"],{"bran":"10"}]' loaf 10
expect .surplus '{}' loaf 10 --least surplus

# Naming the raw items, or leaving out a recipe, shuts out the rest.
book 'spin {flax: 2} {thread: 1}' 'unpick_gown {gown: 1} {thread: 40}' 'unpick_sail {sail: 1} {thread: 20}'
expect .raw '{"flax":"80"}' thread 40 --raw flax
expect .raw '{"sail":"2"}' thread 40 --without unpick_gown
expect .raw '{"flax":"80"}' thread 40 --without 'unpick*'
expect .raw '{"flax":"80"}' thread 40 --without '*gown' --without 'un*sail'
expect .raw '{"flax":"80"}' thread 40 --raw flax --raw gown=80.5
expect '[.raw, .machines]' '[{"thread":"40"},{}]' thread 40 --raw thread
expect_refusal 1 "Did you mean spin?" ratio thread 1 --without spinn
expect_refusal 1 "No recipe is called knit*" ratio thread 1 --without 'knit*'
expect_refusal 1 "Did you mean flax?" ratio thread 1 --raw flx=2
expect_refusal 1 "a weight of 0 or more" ratio thread 1 --raw flax=-1
echo 'raw: [flax, {sail: 3}]' >>book.yaml
expect .raw '{"sail":"2"}' thread 40
expect .raw '{"flax":"80"}' thread 40 --raw sail=99

# Free water changes the choice. A file that lists only what is free leaves the rest open.
book 'crush {cane: 4} {sugar: 1}' 'boil {cane: 2, water: 30} {sugar: 1}'
expect .raw '{"cane":"40"}' sugar 10
expect .raw '{"cane":"20","water":"300"}' sugar 10 --raw cane --raw water=0
expect_refusal 1 "Name these too: cane." ratio sugar 10 --raw water=0
echo 'raw: {water: 0}' >>book.yaml
expect .raw '{"cane":"20","water":"300"}' sugar 10

# Productivity adds to what is gained, and not to a catalyst.
book 'brew {malt: 1, yeast: 8} {ale: 4, yeast: 8}'
expect '[.raw, .surplus, .machines, .carried.ale]' '[{"malt":"10"},{},{"brew":"1"},"50"]' ale 50 --machine tuned

# The game's miners dig only what is named, and are still counted.
expect_equal "$("$starjar" ratio iron_plate 20 --raw iron_ore --json | jq -c '[.raw, .machines.iron_ore]')" \
    '[{"iron_ore":"20"},"2/3"]'
expect_refusal 1 "Name these too: copper_ore." "$starjar" ratio circuit 1 --raw iron_ore
