#!/usr/bin/env bash
# `starjar ratio` under world rules, with answers worked out on paper.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

pack=$scratch/rules.yaml
cat >"$pack" <<'END'
commodity:
  - {name: wax, type: ore, mean_price: 5}
  - {name: bead, type: ore, mean_price: 5}
  - {name: bloom, type: ore, mean_price: 5}
  - {name: suds, type: ore, mean_price: 5}
  - {name: yeast, type: ore, mean_price: 5, half_made: true}
  - {name: loaf, type: ore, mean_price: 5}
machine: [{name: skep}, {name: stamp}, {name: creeper}, {name: tub}]
rule:
  - {name: lawn, kind: beds, machine: skep, about: Skeps need beds.}
  - {name: swelter, kind: heat, machine: stamp, about: Stamps run hot.}
  - {name: spring, kind: seasons, machine: creeper, about: One minute in five.}
  - {name: froth, kind: foam, item: suds, about: Suds last six tiles.}
recipe:
  - {name: wax, machine: skep, seconds: 2, outputs: {wax: 1}, rule: lawn}
  - {name: bead, machine: stamp, seconds: 2, inputs: {coal: 1}, outputs: {bead: 1}, rule: swelter}
  - {name: bloom, machine: creeper, seconds: 2, outputs: {bloom: 1}, rule: spring}
  - {name: suds, machine: tub, seconds: 2, outputs: {suds: 1}, rule: froth}
  - {name: loaf, machine: tub, seconds: 2, inputs: {yeast: 1, coal: 1}, outputs: {yeast: 1, loaf: 1}, primed: 1}
END
# expect FILTER JSON ARGUMENT...
expect() { expect_equal "$("$starjar" ratio --json --pack "$pack" "${@:3}" | jq -cS "$1")" "$2"; }

expect '[.machines.wax, .rules]' '["1",{"wax":{"beds":"6","yield":"1"}}]' wax 30
expect '[.machines.wax, .rules.wax]' '["5/2",{"beds":"2","yield":"2/5"}]' wax 30 --yield 40
expect '[.machines.wax, .rules.wax]' '["10",{"yield":"1/10"}]' wax 30 --yield 1
expect '[.raw.coal, .rules.bead]' '["30",{"coolers":"2","yield":"1"}]' bead 30
expect '[.raw.coal, .rules.bead]' '["50",{"yield":"3/5"}]' bead 30 --yield 60%
expect '[.machines.bloom, .rules.bloom]' '["5",{"season":"1/5"}]' bloom 30
expect '.rules' '{"suds":{"tiles":"6"}}' suds 30
expect '[.primed, .starting_stock, .raw]' '[["yeast"],[],{"coal":"30"}]' loaf 30
expect '[has("rules"), has("primed"), .machines.circuit]' '[false,false,"1"]' circuit 10 --yield 40

expect_contains "$("$starjar" ratio --pack "$pack" wax 30 --yield 70)" 'A yield of 70% takes 4 beds'
for yield in 0 101 0.5 half ''; do
    expect_refusal 2 '--yield takes' "$starjar" ratio circuit 1 --yield "$yield"
done
