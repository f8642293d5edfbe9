#!/usr/bin/env bash
# Every placeholder in the game's texts names an action. The compiler can't check those.
set -euo pipefail
cd "$(dirname "$0")/../.."

names=$(grep -rhoP '(?<!\w)\{\K[a-z]+(_[a-z0-9]+)+(?=\})' src/ui src/protocol/guide content \
    --include='*.c' --include='*.yaml' | sort -u)
status=0
for name in $names; do
    if ! grep -qF "\"$name\"" src/base/actions.h; then
        echo "{$name} names no action in src/base/actions.h"
        status=1
    fi
done
exit $status
