#!/usr/bin/env bash
# `starjar script` and `starjar verify`, as programs.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

click='{"event":"action.kitchen.click"}'
kitchen='{"event":"query.kitchen.info"}'
advance() { echo "{\"event\":\"action.clock.advance\",\"seconds\":$1}"; }
jars_in() { "$starjar" script --save "$1" <<<"$kitchen" | jq -r '.events[0].jars'; }

# One answer a line, whatever the line holds, and play goes on.
{
    printf '\xEF\xBB\xBF%s\r\n' "$click"
    printf '\n   \nsell\n{"event":\n\0\n\xFF\xFE\n\e[2J\n'
    printf '%3000s\n' '' | tr ' ' '['
    head -c 5000000 /dev/zero | tr '\0' x
    printf '\n%s\n%s' "$click" "$kitchen"
} | "$starjar" script >answers
expect_equal "$(jq -r 'if .ok then "y" elif .error != "" then "n" else "?" end' answers | xargs)" \
    'y n n n n n n n n n y y'
expect_equal "$(tail -n 1 answers | jq -r '.events[0].jars')" 2
expect_equal "$(ls -A)" answers

# UTF-16 is read when it has its mark. Without one, as for a blank line, the answer names the cause.
for encoding in UTF-16LE UTF-16BE; do
    expect_equal "$(printf '\uFEFF%s\r\n' "$click" | cat - <(echo "$kitchen") | iconv -t $encoding |
        "$starjar" script | jq -r '.events[0].jars' | tail -n 1)" 1
    expect_contains "$(iconv -t $encoding <<<"$click" | "$starjar" script)" 'as UTF-16 does'
done
expect_contains "$(printf ' \r\n' | "$starjar" script)" 'This line is blank'

# Usage.
expect_refusal 2 '--seed must be' "$starjar" script --seed -1
expect_refusal 2 '--seed must be' "$starjar" script --seed 18446744073709551616
expect_refusal 2 '--save' "$starjar" script --save
expect_refusal 2 '--sav3' "$starjar" script --sav3 x
expect_refusal 2 'standard input' "$starjar" script moves.jsonl
expect_refusal 2 'Name one save' "$starjar" verify
expect_refusal 2 'window or terminal' "$starjar" --ui telegraph
expect_refusal 1 'starjar script' "$starjar" </dev/null
expect_refusal 1 'nowhere/x' "$starjar" script --save nowhere/x </dev/null
expect_refusal 1 'absent.yaml' "$starjar" script --save new --pack absent.yaml </dev/null
expect_refusal 1 'absent' "$starjar" verify absent
[[ ! -e new && ! -e absent ]] || fail "a refusal left a file behind"
to_full_disk() { "$@" >/dev/full; }
expect_refusal 1 'No space left' to_full_disk "$starjar" script <<<"$click"

# A command that was answered is in the save, however the program ends.
coproc game { exec "$starjar" script --save career; }
# shellcheck disable=SC2154 # set by coproc
pid=$game_PID
at_exit "kill $pid 2>/dev/null"
for message in "$click" "$(advance 100)" "$click" "$(advance 5)" "$click"; do
    echo "$message" >&"${game[1]}"
    read -r -t 60 answer <&"${game[0]}"
    expect_contains "$answer" '"ok":true'
done
expect_refusal 1 'career is already open' "$starjar" script --save career </dev/null
kill -9 "$pid"
wait "$pid" 2>/dev/null || true
expect_equal "$("$starjar" verify career --json | jq -c '[.ok, .commands, .ticks, .clock_moved]')" \
    '[true,3,6300,true]'
expect_equal "$(jars_in career)" 108

# A full disk gets a refusal in place of the answer, and loses nothing that was answered.
cp career cramped
status=0
(
    trap '' XFSZ
    ulimit -f 400
    for _ in {1..200}; do echo "$click" && advance 1; done | "$starjar" script --save cramped
) >answers 2>errors || status=$?
expect_equal "$status $(tail -n 1 answers | jq .ok)" '1 false'
expect_contains "$(<errors)" cramped
answered=$(grep -c '"ok":true' answers)
((answered > 0)) || fail "the disk was full from the start"
jars=$(jars_in cramped)
((jars == 108 + answered || jars == 109 + answered)) || fail "$answered answers left $jars jars"

# Money past 64 bits is saved whole.
echo 'kitchen: {price_each: 999983, batch_size: 999979}' >rich.yaml
{ advance 1000000009 && echo '{"event":"action.kitchen.sell"}'; } |
    "$starjar" script --save rich --pack rich.yaml >/dev/null
rm rich.yaml
expect_equal "$("$starjar" script --save rich <<<'{"event":"query.user.info"}' |
    jq -r '.events[0].cash')" 999962009356658003213

# An upgrade's base content is taken up with a new checkpoint.
mkdir upgraded
cp "$starjar" upgraded/
cp -RL "$build/content" upgraded/
sed -i 's/ship_name: .*/ship_name: Cheese Knife/' upgraded/content/base/rules.yaml
expect_contains "$(upgraded/starjar script --save career <<<'{"event":"query.ship.info"}')" 'Cheese Knife'
expect_equal "$(sqlite3 career 'SELECT content_hash FROM checkpoint')" \
    "$(sqlite3 career 'SELECT content_hash FROM state_stamp')"
expect_contains "$("$starjar" verify career)" '0 commands'
expect_equal "$(jars_in career)" 108

sqlite3 career "UPDATE kitchen SET jars = '109'"
expect_refusal 1 'career fails the check: table kitchen' "$starjar" verify career
expect_refusal 1 'career is damaged' "$starjar" script --save career </dev/null
