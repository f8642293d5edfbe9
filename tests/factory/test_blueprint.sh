#!/usr/bin/env bash
# starjar blueprint, and share codes wherever a design is asked for.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

cat >line.json <<'END'
{"format":1,"name":"First line","author":"Zoë","entities":[
  {"type":"miner","x":0,"y":0,"recipe":"iron_ore"},
  {"type":"belt","x":1,"y":0,"dir":"east"},
  {"type":"smelter","x":2,"y":0,"recipe":"iron_plate"},
  {"type":"belt","x":3,"y":0},
  {"type":"chest","x":4,"y":0}]}
END
"$starjar" blueprint encode line.json >code.txt
[[ $(<code.txt) =~ ^SJ1([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$ ]] ||
    fail "not a share code alone: $(<code.txt)"
expect_equal "$("$starjar" blueprint decode - <code.txt)" "$(<line.json)"

fold -w 40 code.txt | sed 's/^/> /; s/$/\r/' | iconv -t UTF-16 >mail.txt
expect_equal "$("$starjar" blueprint encode mail.txt)" "$(<code.txt)"
expect_contains "$("$starjar" measure mail.txt --json)" '"rates":{"iron_plate":"20"}'

head -c 70 code.txt >short.txt
expect_refusal 1 "short.txt: The share code is cut short" "$starjar" measure short.txt
sed 's/^SJ1/SJ2/' code.txt >new.txt
expect_refusal 1 "newer version" "$starjar" blueprint decode new.txt
sed 's/"x":4/"x":2/' line.json >overlap.json
expect_refusal 1 "overlap.json: Entity 5 (chest at 2,0)" "$starjar" blueprint encode overlap.json
expect_refusal 2 "encode or decode" "$starjar" blueprint line.json

# A code that names its puzzle is measured by that puzzle's rules, with no more said.
solution=$root/tests/solutions/tar-pit/flare.json
"$starjar" blueprint encode "$solution" --challenge 'Tar Pit' >solution.txt
expect_equal "$("$starjar" blueprint decode solution.txt | jq -r .challenge)" tar-pit
"$starjar" measure "$solution" --challenge tar-pit --json >judged.json
expect_equal "$("$starjar" measure solution.txt --json)" "$(<judged.json)"
[[ $("$starjar" measure "$solution" --json | jq .cost) != "$(jq .cost judged.json)" ]] ||
    fail "the career's prices are the workshop's, so this shows nothing"
expect_equal "$("$starjar" measure solution.txt --seconds 60)" \
    "$("$starjar" measure "$solution" --challenge tar-pit --seconds 60)"
expect_refusal 1 "not valid for first-gears" "$starjar" measure solution.txt --challenge first-gears
"$starjar" challenges first-gears --start >start.json
expect_equal "$("$starjar" measure start.json --json | jq -c '[.challenge, .valid]')" '["first-gears",false]'
expect_refusal 1 "Did you mean tar-pit?" "$starjar" blueprint encode line.json --challenge tar-pt
jq '.challenge = "tar-pt"' line.json >unknown.json
expect_refusal 1 'unknown.json: The design'"'"'s "challenge" is not' "$starjar" measure unknown.json

# gzip's stream, with zlib's header in place of its own. The limit is passed before the checksum.
{ printf SJ1; { printf '\x78\x9c'; head -c 130M /dev/zero | gzip -1 | tail -c +11; } | base64; } >bomb.txt
expect_refusal 1 "inflates past the limit of 128 MB" "$starjar" blueprint decode bomb.txt
