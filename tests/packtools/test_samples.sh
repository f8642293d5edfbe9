#!/usr/bin/env bash
# Stellar Magnate's real files, of each generation and of both, become packs that play.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/packtools/trading.sh
source "$(dirname "$0")/trading.sh"
need_shared
samples=$shared/samples/stellar-magnate
cd "$scratch"

counts() { jq -c '[.locations, .commodities, .events, .ships]' <<<"$1"; }

report=$("$starjar" import "$samples/stellar.yml" -o first --json)
expect_equal "$(counts "$report")" "[11,6,12,8]"
expect_contains "$report" "listed under words: plumment."
expect_contains "$report" "Laser Array"
expect_profit first Medicine Venus Luna

report=$("$starjar" import "$samples"/stellar-*.yml -o second --json)
expect_equal "$(counts "$report")" "[11,6,12,1]"
expect_profit second Iron "Mars Colony" Earth

expect_equal "$(counts "$("$starjar" import "$samples" -o both --json)")" "[21,6,17,9]"
expect_contains "$("$starjar" lint first second both)" "No problems"
