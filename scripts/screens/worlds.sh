# shellcheck shell=bash disable=SC2154
# A working floor on every world, and the largest floors from near and far. All but Bramble's and
# the last two are first plots, as the bot leaves them.
save=$(bot_save 12)
"$starjar" script --save "$save" <<<'{"event":"query.factory.plots"}' |
    jq -r '.events[] | select(.event == "factory.plots").plots[].location' >"$scratch/plots"
resume "$save"
step Plots F4

for world in Earth Luna Mars Jupiter Saturn Uranus Neptune Pluto; do
    step 'yours,' p Home
    for ((row = $(grep -nm1 "$world" "$scratch/plots" | cut -d: -f1); row > 1; row--)); do
        press Down
    done
    press Enter
    sleep 1 # for the limit to be found
    screen "${world,}" Belt
done
screen rates Belt % g
screen near Belt % + + + + + +

# solved CHALLENGE DESIGN KEY...: opens the challenge that the keys choose, with the design on it.
solved() {
    play
    see Academy
    step 'First gears' F3
    step 'Parts:' "${@:3}" Enter
    press Enter
    if in_terminal; then
        step 'Paste a code' F2
        term_paste "$("$starjar" blueprint encode "$root/tests/solutions/$1/$2" --challenge "$1")"
    else
        step Import b
        import_design "$1/$2"
        step 'Paste a code' y F2
        press i
    fi
    step Goal F1
    sleep 2 # for the judge
    if shows 'It works'; then step 'Solved!' Enter; fi
    if shows 'Solved!'; then press Escape; fi
}

solved hedge-trimmers compact.json End
screen bramble Goal
solved long-haul railway.json Down Down Down Down Down Down Down
screen long-haul Goal Home

play
see Workshop
step Import F4 b
import_design megafactory/science-blocks.json
screen megafactory Rewind x
screen megafactory-whole Rewind Home
