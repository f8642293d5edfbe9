# shellcheck shell=bash disable=SC2154
# An ambush, the fight, and what a change of the clock brings.
# shellcheck source=tests/support/fleets.sh
source "$root/tests/support/fleets.sh"
ambushed_save "$scratch/ambushed"
resume "$scratch/ambushed"
screen ambush '% win'
screen turn 'Turn 1' f Right

# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
save=$(bot_save 1.2)
move_clock $((8 * 3600))
launcher+=("${faked[@]}")
play --save "$save"
see Continue
screen away 'were away' Enter

move_clock $((-5 * 3600))
play --save "$save"
see Continue
screen clock-back 'The clock has gone back' Enter

# A century takes long enough to be seen.
move_clock $((100 * 365 * 24 * 3600))
play --save "$save"
see Continue
screen catching-up 'Cut short' Enter
screen cut-short 'were away' c
