#!/usr/bin/env bash
# starjar lint builds and runs the layouts of each plot.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

# A miner, a belt, a machine, a belt and a chest, from this column.
row() {
    jq -n --argjson x "$1" --arg machine "${2:-smelter}" --arg dir "${3:-east}" '{format: 1, entities: [
        {type: "miner", x: $x, y: 0, recipe: "iron_ore"}, {type: "belt", x: ($x + 1), y: 0},
        {type: $machine, x: ($x + 2), y: 0, recipe: "iron_plate"},
        {type: "belt", x: ($x + 3), y: 0, dir: $dir}, {type: "chest", x: ($x + 4), y: 0}]}' >row.json
    "$starjar" blueprint encode row.json --pack pack/space.yaml
}

# The plots are in a file of their own, and their location is not in the first system.
mkdir -p pack/worlds
cat >pack/space.yaml <<'YAML'
rule: [{name: bubbles, kind: domes, about: Only tunnels join the domes.}]
machine:
  - {name: late_smelter, runs: smelter, tier: 3}
  - {name: hungry_smelter, runs: smelter, power: 500}
system: [{name: Quux, location: [{name: Dock, type: dome}]}]
YAML
plot() {
    cat >pack/worlds/dock.yaml <<YAML
location:
  - name: Dock
    plot:
      - price: 10
        rule: bubbles
        legend: {i: iron_ore}
        ground: |
          .i...$1
          ......
          ......
          =.....
        layouts:
YAML
    shift
    printf '          - %s\n' "$@" >>pack/worlds/dock.yaml
}

# The second was copied in the game, and so has lost its place.
plot '=' "$(row 1)" "$(row 0)"
listed=$("$starjar" lint --layouts pack)
expect_contains "$listed" "Layout 1 of plot 1 on Dock: 20 Iron plate a minute; 5 parts, \$158, tier 1"
expect_contains "$listed" "Layout 2 of plot 1 on Dock: 20 Iron plate a minute"

plot '=' "$(row 1 late_smelter)" "$(row 1 smelter south)" "$(row 1 hungry_smelter)" SJ1broken "$(row 1 late_smelter)"
report=$("$starjar" lint pack 2>&1) && fail "faulty layouts passed"
expect_contains "$report" "dock.yaml:13:13: Layout 1 of plot 1 on Dock: The first is the ready-made line"
expect_contains "$report" "dock.yaml:14:13: Layout 2 of plot 1 on Dock: It makes nothing that reaches a chest."
expect_contains "$report" "dock.yaml:15:13: Layout 3 of plot 1 on Dock: It makes nothing: it draws 501 power"
expect_contains "$report" "dock.yaml:16:13: Layout 4 of plot 1 on Dock: "
expect_contains "$report" "4 problems"

plot _ "$(row 1)"
report=$("$starjar" lint pack 2>&1) && fail "a chest in the vacuum passed"
expect_contains "$report" "dock.yaml:13:13: Layout 1 of plot 1 on Dock: "
expect_contains "$report" "Only tunnels join the domes."

# Its size is refused before any spot is tried.
jq -n '{format: 1, entities: [range(5001) | {type: "belt", x: ., y: 0}]}' >long.json
plot '=' "$("$starjar" blueprint encode long.json)"
expect_refusal 1 "It has over 5000 parts." "$starjar" lint pack

plot '=' "$(row 1)"
cp pack/worlds/dock.yaml pack/worlds/twice.yaml
report=$("$starjar" lint pack 2>&1) && fail "two lists of plots passed"
expect_contains "$report" "twice.yaml:2:11: Duplicate plots for 'Dock': it has some already, at pack/worlds/dock.yaml:4"
