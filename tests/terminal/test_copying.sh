#!/usr/bin/env bash
# A copy under GNU screen goes in pieces that it passes on, and to a file.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"

term_start 80 24 env STY=1.main "$starjar" --ui terminal
term_see Starjar
term pipe-pane "cat >$(printf %q "$scratch/sent")"
term_press F4
term_see Smelter
term_press 6 Space v Enter
term_see copied.txt
eventually grep -aq $'\eP\a' "$scratch/sent" || fail "the copy was never ended"

pieces=$(grep -aoP '\eP\K[^\e\a]+' "$scratch/sent")
(($(wc -L <<<"$pieces") <= 76)) || fail "a piece is too long: $pieces"
expect_equal "$(base64 -d <<<"$pieces")" "$(<"$XDG_DATA_HOME/starjar/copied.txt")"
expect_contains "$(<"$XDG_DATA_HOME/starjar/copied.txt")" SJ1
term_press C-c
term_expect_exit 0
