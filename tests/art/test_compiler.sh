#!/usr/bin/env bash
# A sheet that the game could not draw stops the build, and the error names the sprite.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

# refuses MESSAGE SED_SCRIPT: with that edit to the goods' sheet.
refuses() {
    cp -r "$root/assets/art" "$scratch"
    sed -i "$2" "$scratch/art/goods.svg"
    expect_refusal 1 "$1" "$build/sprite_compiler" "$scratch/art" "$scratch/tables.c"
    [[ ! -e $scratch/tables.c ]] || fail "it wrote its tables all the same"
}

# Puts shapes into each sprite, after its frame.
adding() { echo "/class=\"frame\"/a $1"; }
dot='<circle r="5" fill="red"'

refuses "sprite 'salt': nothing in the sheet has that id" 's/id="salt"/id="slat"/'
refuses "sprite 'ampoule': its first shape must be" '/class="frame"/d'
refuses 'a mask' "$(adding "<mask id=\"m\">$dot/></mask>$dot mask=\"url(#m)\"/>")"
refuses 'a filter' "$(adding "$dot filter=\"blur(2)\"/>")"
refuses 'a pattern' "$(adding "<pattern id=\"p\" width=\"1\" height=\"1\">$dot/></pattern>\
<circle r=\"9\" fill=\"url(#p)\"/>")"
refuses 'too far outside' "$(adding "$dot cx=\"300\"/>")"
refuses 'goods.svg' '/<\/svg>/d'

if ldd "$build/starjar-render" | grep librsvg; then fail "the game links librsvg"; fi
