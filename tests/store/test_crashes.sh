#!/usr/bin/env bash
# kill -9 at random moments of play. The save must open, pass its check, and hold all that was answered.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

# Each minute passed makes the game rewrite its whole state too.
play_for_ever() {
    yes '{"event":"action.kitchen.click","count":1}
{"event":"action.clock.advance","seconds":20}' || true
}
has_lines() { (($(wc -l <answers) >= $1)); }

RANDOM=${SEED:-13}
stored=0
for ((round = 0; round < ${ROUNDS:-8}; round++)); do
    : >answers
    "$starjar" script --save career < <(play_for_ever) >answers &
    pid=$!
    # Every other round falls while the save is being opened, or made.
    ((round % 2 == 0)) || eventually has_lines $((RANDOM % 20 + 1))
    sleep "0.$(printf %03d $((RANDOM % 150)))"
    kill -9 "$pid"
    wait "$pid" 2>/dev/null || true

    answered=$((stored + ($(grep -c '}$' answers || true) + 1) / 2))
    "$starjar" script --save career </dev/null || fail "round $round left a save that won't open"
    stored=$("$starjar" verify career --json | jq .commands)
    ((stored == answered || stored == answered + 1)) ||
        fail "round $round: $answered commands were answered, and $stored stored"
done
((stored > 0)) || fail "nothing was ever played"
