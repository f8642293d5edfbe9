#!/usr/bin/env bash
# starjar blueprint render, with no display.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

render() { "$starjar" blueprint render "$@"; }
svg_text() { xmllint --xpath "string(/*/*[local-name()='$1'])" "$2"; }

jq -n '{format: 1, name: "</title><script>&\"]]> Zoë 工場 \uffff", entities: [
  {type: "miner", x: 0, y: 0, recipe: "iron_ore"}, {type: "belt", x: 1, y: 0},
  {type: "smelter", x: 2, y: 0, recipe: "iron_plate"}, {type: "belt", x: 3, y: 0},
  {type: "chest", x: 4, y: 0}]}' >line.json

if ldd "$starjar" | grep cairo; then fail "starjar links Cairo"; fi
if ldd "$build/starjar-render" | grep SDL; then fail "starjar-render links SDL"; fi

"$starjar" blueprint encode line.json | render - -o line.PNG --json >report.json
expect_equal "$(python3 -c 'import struct; png = open("line.PNG", "rb").read()
print(png[1:4].decode(), *struct.unpack_from(">II", png, 16), len(png))')" \
    "$(jq -r '"PNG \(.width) \(.height) \(.bytes)"' report.json)"

render line.json -o line.svg
expect_equal "$(svg_text title line.svg)" '</title><script>&"]]> Zoë 工場 �'
expect_contains "$(svg_text desc line.svg)" "Iron plate: 20 / min."

# Every kind of part must be shapes in an SVG, never a bitmap.
jq -n '{format: 1, entities: ["belt", "fast_belt", "express_belt", "tunnel_in", "tunnel_out",
    "splitter", "priority_splitter", "merger", "buffer", "miner", "smelter", "assembler",
    "advanced_assembler", "generator", "solar", "supply", "chest", "track", "station", "train"]
    | to_entries | map({type: .value, x: 0, y: .key})}' >parts.json
render parts.json -o parts.svg
expect_equal "$(svg_text title parts.svg)" "Untitled design"
if grep -q '<image' line.svg parts.svg; then fail "an SVG holds a bitmap"; fi

jq '.entities += [{type: "manufactory", x: 0, y: 2}]' line.json | render - -o dear.svg
[[ $(svg_text desc dear.svg) =~ Cost:\ .[0-9.]{1,5}[A-Z][a-z]?\. ]] ||
    fail "a great cost is not shortened: $(svg_text desc dear.svg)"

solution=$root/tests/solutions/circuits-60/compact.json
balanced=$("$starjar" measure "$solution" --challenge circuits-60 --json | jq .balanced)
render "$solution" --challenge circuits-60 -o solved.svg
expect_contains "$(svg_text desc solved.svg)" "Balanced: $(printf %.3f "$balanced")."
expect_contains "$(render line.json --challenge circuits-60 -o unsolved.svg 2>&1)" "not valid"
[[ $(svg_text desc unsolved.svg) != *Balanced* ]] || fail "an invalid design was given a score"

# A smelter takes 3 s over a plate, so that is one loop.
render line.json -o line.Gif
expect_contains "$(python3 "$root/tests/art/gif_facts.py" line.Gif)" " 300 moves loops"
(($(stat -c %s line.Gif) < 400000)) || fail "the GIF is $(stat -c %s line.Gif) bytes"

jq '.entities += [{type: "chest", x: -30000, y: 30000}, {type: "chest", x: 30000, y: -30000}]' \
    line.json >far.json
render far.json -o far.png --json | jq -e '.width < 1500 and .height < 1500'
jq -n '{format: 1, entities: [range(1001) | {type: "belt", x: ., y: 0}]}' >long.json
expect_refusal 1 "long.json: A picture can show up to 1000 tiles a side" render long.json -o no.png
expect_refusal 1 "A GIF can show up to 160 tiles a side" render long.json -o no.gif
expect_refusal 1 "Standard input: The design has no parts" \
    render - -o no.png <<<'{"format":1,"entities":[]}'
expect_refusal 2 ".png, .svg or .gif" render line.json -o no.jpg
expect_refusal 2 "-o design.png" render line.json
expect_refusal 1 "no/folder.png: No such file" render line.json -o no/folder.png

# A write that fails half way leaves the old file, and nothing else.
mkdir full
echo old >full/line.png
(
    ulimit -f 2
    expect_refusal 1 "File too large" render line.json -o full/line.png
)
expect_equal "$(ls full) $(<full/line.png)" "line.png old"
expect_equal "$(find . -name 'no*')" ""
