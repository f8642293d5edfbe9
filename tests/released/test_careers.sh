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
