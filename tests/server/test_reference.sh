#!/usr/bin/env bash
# docs/openapi.yaml and the manual's options against the server itself.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

server_start --quick-check 10000 --journal-ms 5000
"$starjar" serve routes | python3 "$root/tests/server/reference.py" "$root" "$url"
server_stop

# Each option that the manual names exists, and has the default that it gives.
help=$("$starjar" serve help)
# shellcheck disable=SC2016
while read -r option usual; do
    grep -q -- "^  $option .*${usual:+(${usual//,/})}$" <<<"$help" || fail "$option is not $usual"
done < <(sed -nE 's/^\|[^|]*\| ([0-9,]*)[^|]*\| `(--[a-z-]+)` \|.*/\2 \1/p' "$root/docs/limits.md" "$root/docs/server.md" | grep .)
