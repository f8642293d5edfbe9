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

for name in early middle finished killed; do
    save=$name.starjar
    expected=$root/tests/released/0d27c8a/careers/$name.txt
    { possessions "$save" && details "$save"; } >now
    [[ -z ${RECORD:-} || -e $expected ]] || cp now "$expected"
    diff "$expected" now || fail "the $name career lost something"
    expect_to_play_on "$save"
done

# A finished one goes on to today's ladder by a new run, and is itself kept whole.
before=$(possessions finished.starjar)
printf '%s\n' '{"event":"action.career.new_run"}' '{"event":"query.kitchen.info"}' '{"event":"query.career.runs"}' |
    "$starjar" script --save finished.starjar >answers
expect_equal "$(jq -sc '[.[0].ok, .[1].events[0].shelf_rules.levels, .[2].events[0].run]' answers)" '[true,10,2]'
expect_equal "$(possessions 'finished (run 1).starjar')" "$before"
"$starjar" verify finished.starjar >/dev/null
