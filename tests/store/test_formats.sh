#!/usr/bin/env bash
# A save of each format version opens whole, and plays on.
# To add a version's: starjar bot --strategy mixed --hours 1 --seed 1 --save N.starjar, gzip it into
# fixtures/, and run this once with RECORD=1. Never remake a released one.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

ask() { printf '{"event":"query.%s"}\n' "${@:2}" | "$starjar" script --save "$1"; }

# What a player owns, which no later tuning may change.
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

earned() { ask "$1" career.info | jq -r ".events[0].income.$2"; }

"$starjar" script --save new.starjar </dev/null
newest=$(sqlite3 new.starjar 'PRAGMA user_version')
((newest >= 1)) || fail "a new save has no format version"

for ((version = 1; version <= newest; version++)); do
    fixture=$root/tests/store/fixtures/$version
    save=$version.starjar
    gzip -dc "$fixture.starjar.gz" >"$save"
    expect_equal "$(sqlite3 "$save" 'PRAGMA user_version')" "$version"

    [[ -z ${RECORD:-} || -e $fixture.jsonl ]] || possessions "$save" >"$fixture.jsonl"
    possessions "$save" | diff "$fixture.jsonl" - || fail "format $version lost something"
    expect_equal "$(sqlite3 "$save" 'PRAGMA user_version')" "$newest"

    before=$(earned "$save" trade)
    "$starjar" script --save "$save" <<<'{"event":"action.clock.advance","seconds":600}' >/dev/null
    [[ $(earned "$save" trade) != "$before" ]] || fail "format $version's fleets stand still"
    "$starjar" verify "$save" >/dev/null
done
