#!/usr/bin/env bash
# A save of each format version opens whole, and plays on.
# To add a version's: starjar bot --strategy mixed --hours 1 --seed 1 --save N.starjar, gzip it into
# fixtures/, and run this once with RECORD=1. Never remake a released one.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/possessions.sh
source "$root/tests/support/possessions.sh"
cd "$scratch"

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
    expect_to_play_on "$save"
done
