#!/usr/bin/env bash
# `starjar ratio` on the game's recipes and on a file, with answers worked out on paper.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

farm=$root/tests/ratio/recipes.yaml
# expect FILTER JSON ARGUMENT...
expect() { expect_equal "$("$starjar" ratio --json "${@:3}" | jq -cS "$1")" "$2"; }
expect_farm() { expect "$@" --recipes "$farm"; }
plan='[.machines, .raw, .surplus]'

expect "$plan" '[{"circuit":"1","copper_cable":"3/2","copper_ore":"1/2","copper_plate":"3/4","iron_ore":"1/3","iron_plate":"1/2"},{"copper_ore":"15","iron_ore":"10"},{}]' circuit 10
expect '[.build, .perfect]' '[{"iron_ore":"1","iron_plate":"2"},{"machines":{"iron_ore":"2","iron_plate":"3"},"rate":"60"}]' 'Iron plate' 22.5
expect '.belts | map_values(.iron_ore)' '{"belt":"3","express_belt":"1","fast_belt":"2"}' iron_ore 121
expect '[.machines.circuit, .runs_on.circuit]' '["1/3","advanced_assembler"]' circuit 10 --machine advanced_assembler

expect_farm "$plan" '[{"grow":"10","sort":"2/3"},{"water":"25"},{}]' pod 30
expect_farm '[.power, .belts, .starting_stock]' '["11/2",{"chute":{"pod":"1","seed":"1","water":"1"}},["seed"]]' pod 30
expect_farm '[.machines.sort, .power]' '["1/6","45/2"]' pod 30 --machine big_mill
expect_farm '.belts' '{"belt":{"pod":"6","seed":"2","water":"4"}}' pod 30 --belt 7.5
expect_farm '[.raw, .surplus, .disposal]' '[{"acid":"140","water":"25"},{},["dissolve"]]' nut 60 --least surplus
expect_farm '[.raw, .surplus, .disposal]' '[{"water":"25"},{"husk":"20"},[]]' nut 60
expect_farm '[.raw, .surplus, .disposal]' '[{"water":"25"},{"husk":"20"},[]]' nut 60 --least raw
expect_farm '[.raw, .starting_stock]' '[{"water":"225"},["pan"]]' salt 45/2
expect_farm '[.raw, .starting_stock]' '[{"corn":"75","stone":"3/4"},[]]' meal 75
expect_farm "$plan" '[{},{"water":"1/3"},{}]' water 1/3
expect_farm "$plan" '[{"net":"100000000000000000000000"},{},{}]' dew 1000000000000000000000000

report=$("$starjar" ratio nut 60 --least surplus --recipes - <"$farm" | tr -s ' ')
for line in 'sort mill 2/3 (~0.667) 1 2' 'makes 180 a minute' 'draw 17.5 power' 'acid 140 2' \
    'Put in some seed' 'dissolve only uses up surplus' 'With --least raw 20 25 11'; do
    expect_contains "$report" "$line"
done

# The game's own file, read as any other, gives the same machines.
for item in $("$starjar" ratio circuit 1 --json | jq -r '.carried | keys[]'); do
    expect '[.machines, .power, .belts]' \
        "$("$starjar" ratio "$item" 100 --json | jq -cS '[.machines, .power, .belts]')" \
        "$item" 100 --recipes "$root/content/base/factory.yaml"
done

expect_refusal 1 "cake needs egg, which can't be made" "$starjar" ratio cake 1 --recipes "$farm"
expect_refusal 1 "(hatch, lay)" "$starjar" ratio hen 1 --recipes "$farm"
expect_refusal 1 "Did you mean circuit?" "$starjar" ratio cirucit 1
expect_refusal 1 "Did you mean smelter?" "$starjar" ratio circuit 1 --machine smeltr
for rate in 0 -5 0/3 1/0 fast '' 1,000 nan 1/2/3; do
    expect_refusal 1 PER_MINUTE "$starjar" ratio circuit "$rate"
done
expect_refusal 1 "--belt" "$starjar" ratio circuit 1 --belt 0
expect_refusal 1 "nowhere.yaml" "$starjar" ratio circuit 1 --recipes "$scratch/nowhere.yaml"
expect_refusal 2 "Usage" "$starjar" ratio circuit
expect_refusal 2 "Usage" "$starjar" ratio circuit 1 --least effort
expect_refusal 2 "Use one" "$starjar" ratio circuit 1 --recipes "$farm" --pack "$farm"

# refuse_edit SED TEXT: the farm, changed so, is refused with TEXT.
refuse_edit() {
    sed "$1" "$farm" >"$scratch/bad.yaml"
    expect_refusal 1 "$2" "$starjar" ratio pod 1 --recipes "$scratch/bad.yaml"
}
refuse_edit 's/speed: 0.5/speed: 0/' "bad.yaml:3:26: speed: Must be more than 0"
refuse_edit 's/speed: 0.5/sped: 2/' "Did you mean speed?"
refuse_edit 's/speed: 0.5/crafting_speed: 2/' "Unknown key 'crafting_speed'"
refuse_edit 's/speed: 0.5/speed: /' "'speed' has no value"
refuse_edit 's/speed: 0.5/productivity: -1/' "productivity: Must be 0 or more"
refuse_edit 's/kind: generator/kind: genrator/' "Did you mean generator?"
refuse_edit '1i raws: [water]' "Did you mean raw?"
refuse_edit '1i raw: {watr: 0}' "bad.yaml:1:7: raw: No item is called watr"
refuse_edit '1i raw: {water: }' "water: "
refuse_edit 's/seconds: 30, //' "grow needs 'seconds'"
refuse_edit 's/inputs: {seed/ingredients: {seed/' "Unknown key"
refuse_edit 's/machine: field/machine: feild/' "Did you mean field?"
refuse_edit 's/water: 2.5/water: -1/' "water: Must be 0 or more"
refuse_edit 's/water: 2.5/water: 2,5/' "bad.yaml:10:"
refuse_edit 's/water: 2.5/Seed: 2/' "Duplicate"
refuse_edit 's/name: sort/name: grow/' "Duplicate recipe grow"
refuse_edit 's/name: sort/name: "\\e[2J"/' "control characters"
refuse_edit 's/{pod: 4}/[pod]/' "Expected items and amounts"
refuse_edit 'd' "no recipes"

for i in {1..2001}; do
    echo "  - {name: step$i, machine: mill, seconds: 1, outputs: {dew: 1}}"
done | cat "$farm" - >"$scratch/long.yaml"
expect_refusal 1 "the limit is 2000 recipes" "$starjar" ratio dew 1 --recipes "$scratch/long.yaml"

cat >"$scratch/pack.yaml" <<'EOF'
recipe:
  - {name: widget, machine: assembler, seconds: 12, inputs: {gear_wheel: 1}, outputs: {widget: 1}}
EOF
expect '[.machines.widget, .raw]' '["2",{"iron_ore":"20"}]' widget 10 --pack "$scratch/pack.yaml"
