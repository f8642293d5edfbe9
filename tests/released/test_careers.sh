#!/usr/bin/env bash
# Careers saved by a release open whole, and play on.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/possessions.sh
source "$root/tests/support/possessions.sh"
# shellcheck source=tests/released/unpack.sh
source "$root/tests/released/unpack.sh"
unpack careers
cd "$scratch/careers"

# Beyond possessions: research, banks, standing orders, and a digest of every floor's layout.
details() {
    ask "$1" research.info bank.info fleet.info | jq -cS '.events[0] |
        [.research[]? | select(.level > 0) | [.name, .level]] +
        [.banks[]? | select(.deposit + .loan != "00") | [.name, .deposit, .loan]] +
        [.fleets[]?.orders[] | [.location, .commodity]]'
    ask "$1" factory.plots |
        jq -c '.events[0].plots[] | select(.leased) | {event: "query.factory.floor", location, plot}' >floors
    "$starjar" script --save "$1" <floors | jq -cS '[.events[0].state.parts[].part] | sort' | sha256sum
}

for name in early middle finished killed; do
    save=$name.starjar
    expected=$root/tests/released/0d27c8a/careers/$name.txt
    { possessions "$save" && details "$save"; } >now
    [[ -z ${RECORD:-} || -e $expected ]] || cp now "$expected"
    diff "$expected" now || fail "the $name career lost something"
    expect_to_play_on "$save"
done
