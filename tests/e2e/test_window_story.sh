#!/usr/bin/env bash
# A new player's first hour in the window, by mouse.
# With SHOTS set to a folder, it leaves screenshots there.
# shellcheck disable=SC2016 # the dollars are money
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"

# step TEXT LABEL...: clicks each label, and waits to see the text.
step() {
    local label
    for label in "${@:2}"; do window_click "$label"; done
    window_see "$1"
}
come_back_after() {
    window_close
    window_expect_exit
    move_clock "$1"
    window_start "${faked[@]}" "$starjar"
    step 'Jars made' Continue
}
carry_on() { window_click 'Carry on' && window_see_no 'Jars made'; }
fly() { step DESTINATIONS Map && step 'Open the market' "$1" "Fly to $1" 'Land now'; }
# build PART X: its ghost shows over the empty tile first.
build() {
    window_click "$1"
    window_point_at_tile "$2" 3
    window_see "$1 facing"
    window_click_tile "$2" 3
}

window_start "${faked[@]}" "$starjar" --seed 1
window_see Starjar
window_type Ada
step 'Regular Peanut Butter' 'Start a career'
step 'Buy an upgrade' '[jar]' '[jar]' '[jar]' '[jar]' '[jar]' 'Sell for'

come_back_after 7200
window_see '2 h'
carry_on
step '$7,2' 'Sell for'
step '+$8/s' 'Upgrade for $100' 'Upgrade for $200' 'Upgrade for $300'

step 'Best buyer' Market
step 'Bought 50 Grain' Grain Buy 'MAX 50' 'Buy 50'
fly Luna
step 'Best buyer' Market
step 'Sold 50 Grain' Sell 'MAX 50' 'Sell 50'
fly Earth

step 'Start with a miner' Factory 'Lease for $2,000'
build Miner 13
build Belt 14
build Assembler 15
build Belt 17
build Chest 18
window_point_at_tile 16 8
window_press Escape

# Paste, far redder than a belt, comes up to the chest and goes in.
paste_is_on_belt() {
    local x y width height
    read -r x y width height <<<"$(window_find '[tile]')"
    local box=$((width / 2 - 4))x$((height / 4))
    box+=+$((x + 17 * width + width / 2))+$((y + 3 * height + 3 * height / 8)) # between the rails
    xwd -silent -id "$window_id" >"$scratch/frame.xwd"
    [[ $(convert "$scratch/frame.xwd" -crop "$box" +repage -channel RB -separate +channel \
        -compose MinusSrc -composite -format '%[fx:maxima>0.25]' info:) == 1 ]]
}
belt_is_bare() { ! paste_is_on_belt; }
for sight in belt_is_bare paste_is_on_belt belt_is_bare; do
    eventually $sight || window_fail "never saw that $sight:"
    [[ -z ${SHOTS:-} ]] || convert "$scratch/frame.xwd" "$SHOTS/window-$sight.png"
done

come_back_after 600
window_see 'Peanut paste'
[[ -z ${SHOTS:-} ]] || window_screenshot "$SHOTS/window-report.png"
carry_on
step '+$10/s' Kitchen
window_close
window_expect_exit
expect_story_in "$XDG_DATA_HOME/starjar/saves/Ada.starjar"
