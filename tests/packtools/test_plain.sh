#!/usr/bin/env bash
# A pack that gives no orbits, ratings, production or jumps can be flown to and traded in.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/packtools/trading.sh
source "$(dirname "$0")/trading.sh"

expect_profit "$root/tests/packtools/packs/plain.yaml" "Dried Kelp" Harbor "Vegan Luna"
