#!/usr/bin/env bash
# Exporting a picture from the blueprint library.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
export HOME=$scratch

mkdir -p "$XDG_DATA_HOME/starjar/blueprints"
jq '.name = "Gears"' "$root/tests/solutions/first-gears/compact.json" \
    >"$XDG_DATA_HOME/starjar/blueprints/gears.json"
term_start 80 24 "$starjar" --ui terminal
term_click Workshop
term_see "Test bench"
term_press b
term_see Gears

term_press e
term_see "/Gears.txt"
term_click SVG
term_see "/Gears.svg"
term_press Enter
term_see "Wrote $HOME/Gears.svg"
expect_contains "$(<"$HOME/Gears.svg")" "<title>Gears</title>"

term_press e
term_see "/Gears.txt"
term_press C-f C-f
term_see "/Gears.png"
term_press Home Delete
term_type /no/such/folder
term_press Enter
term_see "No picture was made. /no/such/folder/Gears.png"
