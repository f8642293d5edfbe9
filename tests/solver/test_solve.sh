#!/usr/bin/env bash
# starjar solve: its report, its files, its refusals, and stopping it early.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"
PATH=$build:$PATH

# A design that it gives names its puzzle, and scores as it said.
starjar solve first-gears --effort 20 --json --save front >report.json
jq '.solutions[0].design' report.json >first.json
scores='[.throughput, .cost, .footprint, .power, .balanced]'
for design in first.json front/first-gears-1.json; do
    expect_equal "$(starjar measure "$design" --json | jq -c "select(.valid) | $scores")" \
        "$(jq -c ".solutions[0] | $scores" report.json)"
done

# A second search keeps what is in the folder.
mkdir again
echo mine | tee again/first-gears-1.json >again/first-gears-2.json
expect_contains "$(starjar solve first-gears --effort 20 --save again)" 'from first-gears-3.json on'
expect_equal "$(cat again/first-gears-[12].json)" $'mine\nmine'
cmp front/first-gears-1.json again/first-gears-3.json

expect_refusal 1 'first-gears' starjar solve first-gear
expect_refusal 2 'Name one puzzle' starjar solve
expect_refusal 2 'from 1 to 3600000' starjar solve first-gears --effort 0
echo '{"entities": []}' >empty.json
expect_refusal 1 'empty.json is not a solution' starjar solve first-gears --with empty.json

# Stopped, it gives what it has. It makes the folder only once it is listening for signals.
starjar solve first-gears --effort 3600000 --json --save stopped --with first.json >stopped.json &
solver=$!
at_exit "kill -KILL $solver 2>/dev/null || true"
eventually test -d stopped
kill -INT "$solver"
wait "$solver"
expect_equal "$(jq -c '[.finished, (.solutions | length > 0)]' stopped.json)" '[false,true]'
