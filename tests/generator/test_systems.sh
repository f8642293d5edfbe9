#!/usr/bin/env bash
# starjar system writes packs that pass the linter, and whose layouts all run.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

expect_contains "$("$root/tests/generator/check_systems.sh" "$starjar" 4)" "4 of 4 systems are sound"

"$starjar" system 7 >seven.yaml
"$starjar" system 7 | cmp - seven.yaml || fail "one seed gave two systems"
expect_refusal 2 "Give one seed" "$starjar" system
expect_refusal 2 "Give one seed" "$starjar" system milk

# What a player's own pack adds comes along, under its own name.
cat >tea.yaml <<'YAML'
commodity: [{name: Tea, type: crop, mean_price: 90}]
location:
  - {name: Vesta, production: {Tea: 8}, plot: {price: 9, width: 8, height: 8}}
  - {name: Earth, consumption: {Tea: 7}}
tier: [{name: Teatime, price: 1e25, multiplier: 1e8, world: Vesta, energy_max: 9, energy_seconds: 9}]
YAML
"$starjar" system 7 --pack tea.yaml >with_tea.yaml
expect_contains "$("$starjar" lint tea.yaml with_tea.yaml)" "No problems"
expect_contains "$(cat with_tea.yaml)" "world: Vesta"

# Lore that is of no use leaves things as they were.
echo 'generator: {chain: 3, worlds: {a: b}, suns: [[x]], plain: x, banks: [], vary: {demand: x}}' >odd.yaml
"$starjar" system 7 --pack odd.yaml >with_odd.yaml
expect_contains "$("$starjar" lint odd.yaml with_odd.yaml)" "No problems"

echo 'replaces: [ships]' >ships.yaml
expect_refusal 1 "Expected systems, tiers, goals or achievements, not 'ships'" "$starjar" lint ships.yaml
