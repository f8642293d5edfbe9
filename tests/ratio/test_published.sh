#!/usr/bin/env bash
# Factorio's published ratios come out exactly.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
need_shared

plan() {
    "$starjar" ratio "$@" --recipes "$shared/samples/oil.yaml" --json |
        jq -cS '[.machines, .raw, .surplus]'
}
expect_equal "$(plan iron_plate 900)" '[{"iron_plate":"48"},{"iron_ore":"900"},{}]'
expect_equal "$(plan electronic_circuit 240)" \
    '[{"copper_cable":"3","electronic_circuit":"2","iron_plate":"64/5"},{"copper_plate":"360","iron_ore":"240"},{}]'
expect_equal "$(plan petroleum_gas 23400)" \
    '[{"advanced_oil":"20","heavy_cracking":"5","light_cracking":"17"},{"crude_oil":"24000","water":"31800"},{}]'

# expect BOOK FILTER JSON ARGUMENT...
expect() {
    expect_equal "$("$starjar" ratio --recipes "$shared/$1.yaml" --json "${@:4}" | jq -cS "$2")" "$3"
}
expect cases/ratio-byproduct-is-also-raw .raw '{"clay":"30","water":"40"}' powder 10
expect cases/ratio-shredder-hides-ore .raw '{"ore":"20"}' bar 10
expect cases/ratio-default-builds-junk '[.raw, .surplus]' '[{"crude":"30"},{"sludge":"10"}]' resin 20
expect cases/ratio-imports-goods-to-scrap .raw '{"ore":"50"}' bar 50 --without scrap_statue
expect cases/ratio-imports-goods-to-scrap .raw '{"ore":"50"}' bar 50 --raw ore
expect cases/ratio-water-costs-as-much-as-oil '[.machines, .raw.crude]' \
    '[{"crack_thick":"5","crack_thin":"17","full":"20"},"24000"]' gas 23400 --raw crude --raw water=0
keys=$shared/cases/ratio-machine-keys-ignored.yaml
expect_refusal 1 "Unknown key 'crafting_speed'" "$starjar" ratio coin 60 --recipes "$keys"
expect_equal "$(sed 's/crafting_speed: 2, //' "$keys" | "$starjar" ratio coin 60 --recipes - --json | jq -r .raw.bar)" 40

# Satisfactory's recycling loop gives three plastic for one crude, and its ores are mined.
expect samples/recipes/satisfactory '.raw["crude-oil"]' '"20"' plastic 60 --raw crude-oil --raw water=0
expect samples/recipes/satisfactory .raw '{"iron-ore":"90"}' iron-plate 60 --without 'alt-*'

# With no options, a whole game's book gives the plan that its players know.
age=samples/recipes/factorio-space-age
for book in samples/recipes/factorio $age; do
    expect "$book" '.raw | keys' '["iron-ore","uranium-ore"]' uranium-fuel-cell 60
    expect "$book" '.raw | keys' '["crude-oil","water"]' rocket-fuel 60
    expect "$book" .raw '{"coal":"30","crude-oil":"4000/3"}' plastic-bar 60
    expect "$book" .raw '{"copper-ore":"60","iron-ore":"120"}' automation-science-pack 60
done
expect $age '[.raw, .surplus]' '[{"stone":"120"},{}]' stone-brick 60
expect $age .raw '{"iron-ore":"6","stone":"60","water":"600"}' concrete 60
expect $age '.raw | keys' '["scrap"]' holmium-ore 60
expect samples/recipes/satisfactory '.machines | has("alt-iron-plate")' true iron-plate 60 --least raw
expect $age .raw '{"stone":"120"}' stone-brick 60 --least raw
expect samples/recipes/satisfactory .raw '{"iron-ore":"720"}' reinforced-iron-plate 60
