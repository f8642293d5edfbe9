#!/usr/bin/env bash
# Lints 1,000 generated star systems, runs their layouts, and checks the way to every ingredient.
#   SEEDS=50    checks fewer
set -euo pipefail
"$(dirname "$0")/../../tests/generator/check_systems.sh" "$(realpath "$1")/starjar" "${SEEDS:-1000}"
