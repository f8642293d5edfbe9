#!/usr/bin/env bash
# starjar import, on small files of our own in each of Stellar Magnate's two formats.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

cat >first.yml <<'YAML'
system:
  - name: Deneb
    location:
      - {name: Deneb, type: star}
      - {name: Ash, type: planet}
      - {name: Birch, type: planet}
cargo:
  - name: Tea
    type: food
    mean_price: 80
    event:
      - {type: sale, adjustment: 10, msg: Tea is cheap.}
YAML
cat >second.yml <<'YAML'
systems:
  - name: Deneb
    celestials:
      - {name: Birch, orbit: 2, type: oxygen}
      - {name: Twig, orbit: 2, type: rocky}
    locations:
      - {name: Twig Camp, type: dome, celestial: Twig}
    commodities:
      - {name: Cider, categories: [food, drink], mean_price: 300, volume: 2}
events:
  - {msg: Everyone is thirsty., adjustment: 50, affects: [[food, drink]]}
YAML
report=$("$starjar" import first.yml second.yml -o pack --json)
expect_equal "$(jq -c '[.locations, .commodities, .events]' <<<"$report")" "[4,2,2]"
expect_contains "$report" "these are its moons: Twig."
pack=$(cat pack/stellar-magnate.yaml)
expect_contains "$pack" "{commodity_name: Tea, adjustment: -10, adjustment_type: offset}"
expect_contains "$pack" "{name: drink, parent: food}"
expect_contains "$pack" "orbit_radius: 0.640"
expect_equal "$(grep -c 'commodity_name: Tea' <<<"$pack")" 1
"$starjar" lint pack >/dev/null

# As Windows saves them, they give the same pack. An edited pack is kept when it is replaced.
sed 's/$/ \r/' first.yml | iconv -t UTF-16 >windows.yml
echo "# my own note" >>pack/stellar-magnate.yaml
expect_contains "$("$starjar" import windows.yml second.yml -o pack)" "is now pack/stellar-magnate.yaml.1.old"
expect_equal "$(cat pack/stellar-magnate.yaml)" "$pack"
expect_equal "$(tail -n 1 pack/stellar-magnate.yaml.1.old)" "# my own note"

# A fault is placed in the file that was given, and nothing is written.
sed 's/price: 80/price: 12abc/' first.yml >bad.yml
expect_refusal 1 "bad.yml:10:17: mean_price: Expected a number, not '12abc'." "$starjar" import bad.yml -o none
sed 's/celestial: Twig/celestial: Twigg/' second.yml >bad.yml
expect_refusal 1 "bad.yml:7:50: No planetoid or moon in this system is called 'Twigg'. Did you mean Twig?" \
    "$starjar" import bad.yml -o none
echo "shopping: [milk]" >bad.yml
expect_refusal 1 "bad.yml:1:1: Not a Stellar Magnate data file" "$starjar" import bad.yml -o none
[[ ! -e none ]] || fail "a failed import wrote something"
expect_refusal 2 "a folder for the pack" "$starjar" import first.yml
