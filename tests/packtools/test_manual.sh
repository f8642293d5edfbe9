#!/usr/bin/env bash
# Every example in the manual is a pack with no problems.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$scratch"

awk '/^```/ { file = $0 == "```yaml" ? "example" ++count ".yaml" : ""; next }
     file { print >file }' "$root/docs/packs.md"
expect_contains "$("$starjar" lint example*.yaml)" "No problems"
