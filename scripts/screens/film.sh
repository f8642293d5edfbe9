# shellcheck shell=bash disable=SC2154
# The README's animation: a first line built by mouse, and a few hours on. Only for the window.
in_terminal && exit
# shellcheck source=tests/e2e/first_line.sh
source "$root/tests/e2e/first_line.sh"

# scene FUNCTION: films it, at about eight frames a second.
scene() {
    while :; do
        xwd -silent -root >"$scratch/frame" && mv "$scratch/frame" "$scratch/${EPOCHREALTIME/./}.xwd"
        sleep 0.11
    done &
    local camera=$!
    "$1"
    kill $camera
}

make_jars() {
    window_click '[jar]'
    xdotool click --repeat 12 --delay 140 1
}
build_line() {
    lay_first_line
    window_press Escape
    window_point 2 2
    sleep 1.5
}
watch() { sleep 1.6; }
draw_back() {
    sleep 1
    xdotool key --delay 160 minus minus minus minus
    sleep 1.2
}

late=$(bot_save 3)
resume "$late"
sleep 6 # for the news of the time away to go
scene make_jars

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"
play --save "$scratch/new" --pack "$scratch/rich.yaml"
write Ada
step Kitchen Enter
press F4
window_click "Lease for \$2,000"
see Miner
scene build_line

resume "$late"
step Plots F4
step 'Luna 1' p Home
window_click 'Luna 1'
if ! shows Belt; then press Enter; fi
step 'Moon Salt' + + + +
sleep 4
scene draw_back
step 'The limit' '#'
sleep 1
scene watch
step Sol F3
sleep 1
scene watch

convert -delay 12 "$scratch"/*.xwd -resize 800x +dither -colors 255 -fuzz 3% -layers Optimize \
    "$out/film.gif"
