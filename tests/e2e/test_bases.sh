#!/usr/bin/env bash
# From the map to a pirate base, and its storming order by order: by keyboard, and by mouse.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"

# step TEXT KEY...
step() { term_press "${@:2}" && term_see "$1"; }
# click LABEL TEXT
click() { window_click "$1" && window_see "$2"; }

# The dice go by the clock, so the fort is sure to outlast two turns, and to fall within twelve.
printf '%s\n' 'career: {cash: 9000000}' 'ship: [{type: Corvette, armor: 5000, weaponmount: 12}]' \
    'pirate: [{name: Fort, fort: true, armor: 20, lasers: 1}]' \
    'combat: {ambush_percent: 0, turns: 12, order_seconds: 60, cleared_seconds: 2700}' \
    >"$scratch/bases.yaml"
"$starjar" script --seed 1 --save "$scratch/keys" --pack "$root/tests/careers/steady.yaml" \
    --pack "$scratch/bases.yaml" >/dev/null <<'END'
{"event":"action.user.login_attempt","username":"Ada"}
{"event":"action.shipyard.buy","type":"Corvette"}
{"event":"action.port.buy","equipment":"laser","quantity":12,"ship":2}
{"event":"action.ship.movement_attempt","destination":"Ceres"}
{"event":"action.clock.advance","seconds":200}
END
cp "$scratch/keys" "$scratch/mouse"

term_start 80 24 "$starjar" --ui terminal --delay 100 --save "$scratch/keys"
carry_on term Enter
step "Ceres ⚑" F3
step "Without orders: 100% win" F5 e
step "turn 1 of 12" d
step "Turn 1: you dealt 0 damage" a
step "turn 3 of 12" v
step "Skip to the end" l
step "Its lanes are clear for 45 min" Enter
step "clear for 4" Enter

window_start "$starjar" --delay 100 --save "$scratch/mouse"
window_resize 1024 640
carry_on window Return
click "Map" "Ceres ⚑"
click "Saturn ⚑" "Pirate base"
click "⚑ Pirate base" "Fly to Saturn"
click "Ceres" "Storm,"
click "Storm," "turn 1 of 12"
click "Evade" "turn 2 of 12"
click "Leave it to the crew" "Its lanes are clear"
window_close
window_expect_exit
expect_equal "$(saved "$scratch/mouse" fight.bases '.bases[0].falls')" 1
expect_contains "$("$starjar" verify "$scratch/mouse")" 'matches its journal'
