# shellcheck shell=bash disable=SC2154
# The first plot on Earth, and on each world with a rule, as the bot leaves them.
save=$(bot_save 12)
"$starjar" script --save "$save" <<<'{"event":"query.factory.plots"}' |
    jq -r '.events[] | select(.event == "factory.plots").plots[].location' >"$scratch/plots"
resume "$save"
step 'Show me' F4

for world in Earth Luna Mars Jupiter Saturn Uranus Neptune Pluto; do
    step 'leased once' p Home
    for ((row = $(grep -nm1 "$world" "$scratch/plots" | cut -d: -f1); row > 1; row--)); do
        press Down
    done
    screen "${world,}" Splitter Enter
done
