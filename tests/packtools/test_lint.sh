#!/usr/bin/env bash
# starjar lint, as a pack's author runs it.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

cd "$root"
expect_contains "$("$starjar" lint content tests/packtools/packs/plain.yaml)" "No problems"
cd "$scratch"

# An installed game checks a checkout's content in place of its own.
cp -r "$root/content" copy
expect_equal "$("$starjar" lint copy)" "$("$starjar" lint "$root/content")"

mkdir faulty
cat >faulty/a.yaml <<'YAML'
commodity:
  - {name: Tea, type: drink, mean_price: 12abc}
  - {name: Egg, type: food, mean_price: 5, mean_price: 6}
  - {name: Hen, type: food, mean_price: 50}
recipe:
  - {name: egg, machine: assembler, seconds: 6, inputs: {Hen: 1}, outputs: {Egg: 1}}
  - {name: hen, machine: assembler, seconds: 6, inputs: {Egg: 1}, outputs: {Hen: 1}}
  - {name: tea, machine: assembler, seconds: 6, inputs: {Gran: 1}, outputs: {Tea: 1}}
YAML
cat >faulty/b.yaml <<'YAML'
words: [zorble]
system: [{name: Quux, location: [Dock, Dock]}]
event:
  - msg: >
      Quux’s Zorble harvest is
      très good, and prices plumment.
    affects: [{commodity_name: Grain, adjustment: -2}]
YAML
report=$("$starjar" lint faulty 2>&1 </dev/null) && fail "a faulty pack passed"
expect_equal "$(cut -d. -f1-2 <<<"$report")" "\
faulty/a.yaml:2:23: No commodity type is called 'drink'
faulty/a.yaml:2:42: mean_price: Expected a number, not '12abc'
faulty/a.yaml:3:44: Duplicate key 'mean_price': it is already on line 3
faulty/a.yaml:6:12: The recipe egg can't be reached: Hen is not sold anywhere and can't be made
faulty/a.yaml:7:12: The recipe hen can't be reached: Egg is not sold anywhere and can't be made
faulty/a.yaml:8:58: No commodity is called 'Gran'
faulty/b.yaml:2:40: Duplicate location 'Dock': it is already at faulty/b
faulty/b.yaml:6:7: Unknown spelling 'très'
faulty/b.yaml:6:29: Unknown spelling 'plumment'
9 problems in 2 files."
expect_contains "$report" "Did you mean Grain?"
expect_contains "$report" "Did you mean plummet?"
expect_equal "$("$starjar" lint --json faulty | jq -c '[.ok, (.problems | length), (.problems[0] | .file, .line, .column)]')" \
    '[false,9,"faulty/a.yaml",2,23]'

expect_refusal 2 "Name a pack" "$starjar" lint
expect_refusal 1 "missing.yaml: No such file" "$starjar" lint missing.yaml
echo >empty.yaml
expect_refusal 1 "empty.yaml: This file is empty." "$starjar" lint empty.yaml
echo 'career: {cash: 5}' >small.yaml
DICPATH=$scratch expect_refusal 1 "Spelling was not checked" "$starjar" lint small.yaml

# A value that is blank, or lost to a comment, still loads but is reported.
cat >slips.yaml <<'YAML'
commodity:
  - name: Grain
    title: Café Grain #2
    mean_price:
    shape: ~
    color: #FF8800
YAML
report=$("$starjar" lint slips.yaml 2>&1) && fail "lost values passed"
expect_contains "$report" "slips.yaml:3:12: The # after 'Café Grain' starts a comment"
expect_contains "$report" "slips.yaml:4:5: 'mean_price' has no value"
[[ $report != *shape* && $report != *color* ]] || fail "a sound value was reported: $report"
"$starjar" script --pack slips.yaml </dev/null

# On a terminal it asks about each new type once, and a yes is written into the pack.
on_terminal() { script -qec "'$starjar' lint $1" /dev/null; }
cat >types.yaml <<'YAML'
# Drinks
commodity:
  - {name: Tea, type: drink, mean_price: 12}
  - {name: Cola, type: Drink, mean_price: 12}
  - {name: Kite, type: toy, mean_price: 12}
YAML
report=$(printf 'y\nn\n' | on_terminal types.yaml) && fail "a type that was not confirmed passed"
expect_contains "$report" "types.yaml:3:23: Is 'drink' a new commodity type?"
expect_contains "$report" "1 problem in 1 file."
expect_contains "$(echo yes | on_terminal types.yaml)" "No problems"
expect_equal "$(head -n 4 types.yaml)" '# Drinks
commodity_type:
  - {name: "toy"}
  - {name: "drink"}'

# A loop that is primed can be reached, and a drawn deposit is blamed on its legend.
cat >ruled.yaml <<'YAML'
commodity:
  - {name: cutting, type: crop, mean_price: 2, half_made: true}
recipe:
  - {name: budding, machine: smelter, seconds: 2, inputs: cutting, outputs: {cutting: 2}, primed: 1}
location:
  - {name: Ceres, plot: {price: 1, ground: ..g., legend: {g: Grain}}}
YAML
report=$("$starjar" lint ruled.yaml 2>&1) && fail "a deposit that nothing mines passed"
expect_contains "$report" "ruled.yaml:6:58: No miner has a recipe"
expect_contains "$report" "1 problem in 1 file."
