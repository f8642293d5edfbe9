# shellcheck shell=bash disable=SC2154
# The map, a landing, the fleet's pages and a fight.
resume "$(bot_save 12)"
if shows Chapter; then press Escape; fi
step Sells F3
sleep 3 # for the forecast that the ribbons come from
picture map
screen flight 'Flying to' Down Down Enter
if in_terminal; then press r; else screen landing 'Welcome to' r; fi
step 'Pirate bases' b
screen storm 'turn 1 of' d
screen turn 'turn 2 of' f
step 'meets pirates' l
sleep 8 # for the rest of the fight
screen verdict 'Carry on'
screen other-system 'Ceti Gate' Enter F3 j
screen fleets 'Your fleets' F5 f Down
screen orders 'Standing orders' o
screen formation 'If met' g
screen port 'The ship to fit' p
screen shipyard 'The shipyard' y Down Down Down
screen fights 'Pirates met' l
screen bases 'Pirate bases' e

# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"
ambushed_save "$scratch/ambushed"
resume "$scratch/ambushed"
screen ambush '% win'
screen victory Loot f f
