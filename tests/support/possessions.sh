# shellcheck shell=bash disable=SC2154
# Reads a save through `starjar script`. Source it after common.sh.

# ask SAVE TOPIC...
ask() { printf '{"event":"query.%s"}\n' "${@:2}" | "$starjar" script --save "$1"; }

# possessions SAVE: what a player owns, which no later tuning may change.
possessions() {
    ask "$1" user.info career.info kitchen.info factory.plots fleet.info warehouse.list |
        jq -cS '.events[0] | {
            "user.info": {username, cash, location},
            "career.info": {tier, income},
            "kitchen.info": {jars, levels: (.upgrades // {} | map_values(.level))},
            "factory.plots": [.plots[]? | select(.leased) | [.location, .plot, .parts]],
            "fleet.info": [.fleets[]? | [.name, (.ships, .orders | length), [.cargo[].quantity]]],
            "warehouse.list": [.warehouses[]? | [.location, .filled_space]]
        }[.event]'
}

# expect_to_play_on SAVE: its fleets go on earning, and it still matches its journal.
expect_to_play_on() {
    local before
    before=$(trade_income "$1")
    "$starjar" script --save "$1" <<<'{"event":"action.clock.advance","seconds":600}' >/dev/null
    [[ $(trade_income "$1") != "$before" ]] || fail "the fleets of $1 stand still"
    "$starjar" verify "$1" >/dev/null
}
trade_income() { ask "$1" career.info | jq -r .events[0].income.trade; }

# details SAVE: research, banks, standing orders, and a digest of every floor's layout.
details() {
    ask "$1" research.info bank.info fleet.info | jq -cS '.events[0] |
        [.research[]? | select(.level > 0) | [.name, .level]] +
        [.banks[]? | select(.deposit + .loan != "00") | [.name, .deposit, .loan]] +
        [.fleets[]?.orders[] | [.location, .commodity]]'
    ask "$1" factory.plots |
        jq -c '.events[0].plots[] | select(.leased) | {event: "query.factory.floor", location, plot}' >"$scratch/floors"
    "$starjar" script --save "$1" <"$scratch/floors" |
        jq -cS '[.events[0].state.parts[].part] | sort' | sha256sum
}
