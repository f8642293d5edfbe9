#!/usr/bin/env bash
# The workshop from the command line: challenges, measure, ratio and lint.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"
solutions=$root/tests/solutions

list=$("$starjar" challenges --json)
expect_equal "$(jq '.challenges | length >= 12' <<<"$list")" true
expect_equal "$(jq -c '[.challenges[].targets.circuit // empty]' <<<"$list")" '["60","100"]'
expect_equal "$(jq '[.challenges[].id] | index("megafactory")' <<<"$list")" null
expect_contains "$("$starjar" challenges)" "circuits-60"
expect_contains "$("$starjar" challenges circuits-60 --hints)" "180 cables"
expect_contains "$("$starjar" challenges)" "Moon Salt (Domes)"
expect_contains "$("$starjar" challenges lesson-domes)" "Rule      Domes: "
expect_refusal 1 "Did you mean circuits-60?" "$starjar" challenges circuit-60
expect_refusal 2 "Name one challenge" "$starjar" challenges --start

# A valid design, as JSON and as a share code.
compact=$solutions/circuits-60/compact.json
report=$("$starjar" measure "$compact" --challenge circuits-60 --json)
expect_equal "$(jq -c '[.valid, .reasons, .rates.circuit]' <<<"$report")" '[true,[],"60"]'
expect_equal "$(jq '.balanced - 0.4 - 0.2 * (2000 / (.cost | tonumber) + 50 / .footprint + 30 / .power)
    | fabs < 1e-9' <<<"$report")" true
"$starjar" blueprint encode "$compact" >code.txt
expect_contains "$("$starjar" measure code.txt --challenge circuits-60)" "Sixty Circuits: valid"

# One that is not valid still gets its whole report.
"$starjar" challenges circuits-60 --start |
    jq '.entities += [{type: "supply", x: 0, y: 0, item: "circuit"}, {type: "furnace", x: 0, y: 1}]' >cheat.json
expect_refusal 1 "Sixty Circuits: not valid" "$starjar" measure cheat.json --challenge circuits-60
report=$("$starjar" measure cheat.json --challenge circuits-60 --json 2>/dev/null || true)
expect_equal "$(jq -c '[.valid, (.reasons | length)]' <<<"$report")" '[false,3]'
expect_refusal 1 "No challenge is called" "$starjar" measure cheat.json --challenge nothing
expect_refusal 2 "leave out --pack" "$starjar" measure cheat.json --challenge circuits-60 --pack x

# A large design is judged without the search for bottlenecks.
report=$("$starjar" measure "$solutions/megafactory/science-blocks.json" --challenge megafactory)
expect_contains "$report" "--all raises it"
expect_contains "$report" "The search for bottlenecks was cut short"
expect_contains "$report" "at least 6,000"

# The plain tools know the workshop's parts, and the plain ratios are untouched by them.
expect_equal "$("$starjar" measure "$solutions/hot-metal/compact.json" --json | jq -r .rates.iron_plate)" 120
expect_equal "$("$starjar" ratio circuit 60 --json | jq -cS .machines)" \
    '{"circuit":"6","copper_cable":"9","copper_ore":"3","copper_plate":"9/2","iron_ore":"2","iron_plate":"3"}'

# A thousand a minute of each science takes about 300 large machines.
for color in red green gray blue purple gold; do
    "$starjar" ratio "${color}_science" 1000 --json \
        --machine={drill,furnace,manufactory,refinery_tower,reactor}
done >plans.json
machines=$(jq -s '[.[].machines[] | split("/") | map(tonumber) | .[0] / (.[1] // 1) | ceil] | add' plans.json)
((machines >= 270 && machines <= 330)) || fail "it takes $machines machines"

# A copy of the game, whose content can be edited.
mkdir game
cp "$starjar" game/
cp -r "$root/content" game/
score() { game/starjar measure "$compact" --challenge circuits-60 --json; }
cost() { game/starjar measure "$compact" --json | jq -r .cost; }
score_before=$(score)
cost_before=$(cost)
sed -i -E 's/(name: chest, .*cost: )[0-9]+/\1777/' game/content/base/*.yaml
[[ $(cost) != "$cost_before" ]] || fail "the career's prices were not tuned"
expect_equal "$(score)" "$score_before"

# The career can take up the industry as it is.
cat >quarry.yaml <<'PACK'
location:
  - name: Earth
    plot: {price: 1, width: 8, height: 8, deposit: [{item: stone, x: 0, y: 0}, {item: crude_oil, x: 1, y: 0},
           {item: iron_ore, x: 2, y: 0}, {item: copper_ore, x: 3, y: 0}, {item: coal, x: 4, y: 0}]}
PACK
"$starjar" lint "$root/content/workshop/industry.yaml" quarry.yaml

challenge=game/content/workshop/challenges/01-first-gears.yaml
sed -i 's/Plates come in/Plaits cmoe in/; s/item: iron_plate/item: coal/' "$challenge"
expect_refusal 1 "01-first-gears.yaml:5:10: Unknown spelling 'cmoe'" game/starjar lint game/content
expect_refusal 1 "The target gear_wheel can't be made" game/starjar lint game/content/workshop

rm -r game/content/base
expect_equal "$(score)" "$score_before"
