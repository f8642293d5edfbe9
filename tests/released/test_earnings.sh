#!/usr/bin/env bash
# Careers saved by a release earn exactly what they would have earned in it.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/possessions.sh
source "$root/tests/support/possessions.sh"
# shellcheck source=tests/released/unpack.sh
source "$root/tests/released/unpack.sh"
unpack careers
cd "$scratch/careers"

# Some play, and a night away.
play_on() {
    "$starjar" script --save "$1" <<'END' | jq -c .ok | paste -s
{"event":"action.clock.advance","seconds":301}
{"event":"action.kitchen.stock_pantry"}
{"event":"action.kitchen.boost"}
{"event":"action.kitchen.click","count":7}
{"event":"action.clock.advance","seconds":95}
{"event":"action.kitchen.sell"}
{"event":"action.kitchen.upgrade","upgrade":"batch_size"}
{"event":"action.clock.advance","seconds":32400}
END
}

for name in early middle finished; do
    expected=$root/tests/released/0d27c8a/careers/$name.later.txt
    { play_on $name.starjar && possessions $name.starjar; } >now
    [[ -z ${RECORD:-} || -e $expected ]] || cp now "$expected"
    diff "$expected" now || fail "the $name career earns otherwise"
done

# A pack is laid over the career's own base game, and not over today's.
echo 'career: {ship_name: Cheese Knife}' >knife.yaml
expect_contains "$("$starjar" script --save early.starjar --pack knife.yaml <<<'{"event":"query.ship.info"}')" 'Cheese Knife'
base_of() { sqlite3 "$1" "SELECT text FROM pack_data WHERE pack = 'base'" | sha256sum; }
expect_equal "$(base_of early.starjar)" "$(base_of early.starjar.backups/format-1.starjar)"
