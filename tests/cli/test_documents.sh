#!/usr/bin/env bash
# The generated reference is current, the example for bots gives what it shows, and links lead somewhere.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

"$starjar" messages | diff - "$root/docs/messages.md" ||
    fail "docs/messages.md is out of date: run starjar messages > docs/messages.md"

answers=$(sed -n "/<<'END'/,/^END/{/^{/p}" "$root/docs/bots.md" | "$starjar" script --seed 1 | tail -n 2)
expect_equal "$answers" "$(grep '^{"ok"' "$root/docs/bots.md")"

for page in "$root"/README.md "$root"/docs/*.md; do
    while read -r target; do
        [[ -e $(dirname "$page")/$target ]] || fail "$page links to $target, which is missing"
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
done
