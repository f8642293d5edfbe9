#!/usr/bin/env bash
# The dashboard, the ratio calculator and the chain view, on the README's circuit factory.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"

has_row() { grep -qE "$1" <<<"$(term_screen)"; }
see_row() { eventually has_row "$1" || term_fail "no row matches '$1':"; }

"$starjar" script --seed 7 --save "$scratch/save" <"$root/scripts/screens/first-hour.jsonl" >"$scratch/answers"
expect_equal "$(jq -s 'all(.ok)' "$scratch/answers")" true
move_clock 3600
term_start 80 24 "${faked[@]}" "$starjar" --ui terminal --save "$scratch/save"
term_see Continue
term_press Enter
term_see 'While you were away'
term_press Enter F4
term_see 'Copper cable assembler at capacity'

term_press o
see_row 'Circuit +6\.7 +7 +4[0-9][0-9] +100% +0'
see_row 'Copper cable +10 under'
term_see 'Next: Fast belt'
term_press r
term_see '1 h ago'

term_press c
see_row 'Copper plate +Smelter +9/2 +5 +9'
term_see '60 Iron ore, 90 Copper ore'
term_press g
see_row 'Circuit +Manufactory +1/2 +1 '
term_press Right
term_see '70 Iron ore, 105 Copper ore'

term_press n
see_row 'Merger 10,3 .*Iron plate +6\.67'
see_row 'Assembler 14,6 .*Circuit +6\.67 +67%'
term_press s
term_see 'Miner: blocked'
