#!/usr/bin/env bash
# The Fleet tab at 80×24, by keyboard alone.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"

# step TEXT KEY...
step() { term_press "${@:2}" && term_see "$1"; }

fleet_save "$scratch/rich"
term_start 80 24 "$starjar" --ui terminal --delay 100 --save "$scratch/rich"
carry_on term Enter
step "Your fleets" F5
step "Cargo module" p
step "Total cost" b
step "Buy 4" m
step "4 / 4" Enter
step "Ironclad" y
step "It joins Butter Knife" Down Down b
step "Put it to work" Enter
step "The best routes" t
term_see "Earth →"
step "first lap" Enter
step "can't be split" s
step "or less" o
step "New order" a
step "unload" u
term_press Enter
term_see_no "New order"
term_see "unload"
step "Near Ceres" g
step "Flee ✓" 2
step "put down" Space
step "[►Tug" Up Right Space
step "◆" F3

ambushed_save "$scratch/ambushed"
term_start 80 24 "$starjar" --ui terminal --save "$scratch/ambushed"
carry_on term Enter
term_see "% win"
step "Turn 1: you dealt" f Right
step "beat pirates on the way to Ceres. Loot:" Right Right Right Right Right
step "Pirates met: 1" Enter F5 l
