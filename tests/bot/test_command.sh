#!/usr/bin/env bash
# `starjar bot` as a program, and the example bot.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

bot() { "$starjar" bot --strategy mixed "$@"; }

# The same seed gives the same report, saved or not.
bot --hours 0.15 --seed 7 --json --save career >first.json
bot --hours 0.15 --seed 7 --json >second.json
cmp first.json second.json
expect_equal "$(jq -c '[.seed, .minutes == 9, .finished, .tiers[0].tier, (.tiers[0].minutes | type)]' first.json)" \
    '["7",true,false,2,"number"]'

# The save is sound, and a person can carry on from it.
"$starjar" verify career >/dev/null
expect_equal "$("$starjar" script --save career <<<'{"event":"query.career.info"}' |
    jq -c '.events[0] | [.tier, .wealth]')" "$(jq -c '[2, .wealth]' first.json)"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
term_start 80 24 "$starjar" --save career
term_see Continue
term_press Enter
term_see 'F2 Market'
term_press C-c
term_expect_exit 0

# The report for people has a chart.
cat >short.yaml <<'END'
tier: [{name: Honey Roast, price: 2000}]
END
report=$(bot --hours 0.05 --pack short.yaml)
expect_contains "$report" 'mixed stopped in tier 2, Honey Roast'
expect_contains "$report" '####'

expect_refusal 1 'already holds a career' bot --hours 1 --save career
expect_refusal 1 "can't be made" bot --hours 1 --transcript first.json
expect_refusal 2 'mixed, kitchen, trader, industrialist, casual, hands_off or guided' bot --hours 1 --strategy best
for hours in 0 -1 nan 1e9 2h ''; do expect_refusal 2 '--hours must be' bot --hours "$hours"; done

# It takes the perk that it is told to, in place of the one that suits it.
bot --hours 0.2 --seed 1 --perks 'slow cooker, Pit Crew' --transcript perks.json >/dev/null
expect_equal "$(jq -r 'select(.event == "action.perk.choose").perk' perks.json)" 'Slow Cooker'
expect_refusal 1 'No perk is called Hagler' bot --hours 1 --perks Hagler
expect_refusal 1 'of the same tier' bot --hours 1 --perks 'Haggler,Slow Cooker'

# It goes from run to run, and counts each from its own start.
price=0
{
    echo tier:
    for name in 'Honey Roast' 'Storm Whipped' 'Extra Crunchy' 'Cocoa Swirl' 'Diamond Smooth' 'Midnight Vanilla' Starjar; do
        echo "  - {name: $name, price: $((++price)), delivery: {}}"
    done
} >free.yaml
bot --hours 0.05 --seed 1 --pack free.yaml --runs 2 --handicap 'one plot' --json >runs.json
expect_equal "$(jq -c '[.runs[0].finished, .runs[0].minutes == .minutes, .runs[1].handicap,
    .runs[1].minutes <= 3, .runs[1].heirlooms_bought > 0]' runs.json)" '[true,true,"One Plot",true,true]'
expect_refusal 2 '--runs must be' bot --hours 1 --runs 0
expect_refusal 2 'needs --runs 2' bot --hours 1 --handicap 'One Plot'
expect_refusal 1 'No handicap is called' bot --hours 1 --runs 2 --handicap Blindfold

# The example works, and the manual shows it as it is.
expect_contains "$(python3 "$root/examples/bot.py" "$starjar" script --seed 1 --pack short.yaml)" \
    'Bought the second tier'
# shellcheck disable=SC2016
sed -n '/^```python/,/^```$/{/^```/!p}' "$root/docs/bots.md" | diff - "$root/examples/bot.py"
