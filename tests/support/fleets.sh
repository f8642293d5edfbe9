# shellcheck shell=bash disable=SC2154
# Saves for the tests of the Fleet tab. Source it after common.sh.

# fleet_save FILE [MESSAGE...]: a rich career, whose every laden flight to the outer worlds is
# slow, and meets pirates.
fleet_save() {
    printf '%s\n' 'career: {cash: 900000}' 'combat: {ambush_percent: 100}' \
        'travel: {dock_seconds: 3000}' >"$scratch/fleets.yaml"
    printf '%s\n' '{"event":"action.user.login_attempt","username":"Ada"}' "${@:2}" |
        "$starjar" script --seed 1 --save "$1" --pack "$root/tests/careers/steady.yaml" \
            --pack "$scratch/fleets.yaml" >"$scratch/answers"
    ! grep '"ok":false' "$scratch/answers" || fail "the save could not be prepared"
}

ambushed_save() {
    fleet_save "$1" \
        '{"event":"action.shipyard.buy","type":"Corvette"}' \
        '{"event":"action.port.buy","equipment":"laser","ship":2,"quantity":6}' \
        '{"event":"action.user.order","order":{"location":"Earth","commodity":"Medicine","buy":true,"hold_quantity":40}}' \
        '{"event":"action.ship.movement_attempt","destination":"Ceres"}' \
        '{"event":"action.clock.advance","seconds":1500}'
}

# carry_on term|window ENTER: from the title screen, past any report of the seconds since.
carry_on() {
    "$1_see" Continue
    "$1_press" "$2"
    "$1_see" "Bank" # this tab waits for an answer, and so for any report
    if "$1_shows" "While you were away"; then
        "$1_press" "$2"
        "$1_see_no" "While you were away"
    fi
}
