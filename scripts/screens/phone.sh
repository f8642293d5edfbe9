# shellcheck shell=bash disable=SC2154
# The compact layout, by taps alone.
[[ ${launcher[*]} == *STARJAR_TOUCH* ]] || return 0

# tapped NAME LABEL...: taps each, and takes the picture.
tapped() {
    local label
    for label in "${@:2}"; do
        window_click "$label"
        sleep 0.5
    done
    picture "$1"
}

play
tapped title 'Pick one'
tapped opening 'Start a career' '[jar]'
tapped actions •••
tapped settings Menu Settings

play
tapped academy Academy
tapped brief Play
tapped puzzle Build Miner

resume "$(bot_save 1.2)"
tapped kitchen Kitchen
tapped story Story
tapped chain × Chain
tapped market Market
tapped warehouse Warehouse
tapped routes Routes
tapped contracts Contracts
tapped map Map
tapped floor Factory
tapped plots Plots
tapped dashboard Dashboard
tapped fleets Fleet
tapped orders Orders
tapped formation Formation
tapped bank Bank
tapped ladder Career
tapped crafting Crafting
tapped research Research
tapped perks Perks
tapped goals Goals
