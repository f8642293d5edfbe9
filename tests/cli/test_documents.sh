#!/usr/bin/env bash
# The generated reference is current, and the example for bots gives what it shows.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

"$starjar" messages | diff - "$root/docs/messages.md" ||
    fail "docs/messages.md is out of date: run starjar messages > docs/messages.md"

answers=$(sed -n "/<<'END'/,/^END/{/^{/p}" "$root/docs/bots.md" | "$starjar" script --seed 1 | tail -n 2)
expect_equal "$answers" "$(grep '^{"ok"' "$root/docs/bots.md")"
