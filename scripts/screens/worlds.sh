# shellcheck shell=bash disable=SC2154
# A working floor on Earth, and on each world with a rule that the bot has built on.
resume "$(bot_save 12)"
step 'Show me' F4
screen plots 'leased once' p

# Opens the plots one by one, down the list, as far as that one.
walk_to() {
    local tries
    for ((tries = 0; tries < 12; tries++)); do
        press Down Enter
        sleep 0.3
        shows "$1" && return
        step 'leased once' p
    done
}

for world in Earth Luna Mars Jupiter Saturn Uranus Neptune Pluto; do
    walk_to "$world 1"
    screen "${world,}" "$world 1"
    step 'leased once' p
done
