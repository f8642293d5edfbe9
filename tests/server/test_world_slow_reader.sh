#!/usr/bin/env bash
# A stream that is not read is dropped once it has cost what docs/limits.md says.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"

server_start --pack "$still_pack"
held=$(python3 "$root/tests/server/slow_reader.py" "${url##*:}" "$(register Ada)")
echo "It held $held bytes for the slow reader."
((held > 200000 && held < 500000)) || fail "that is not 256 kB and a small socket buffer"
server_stop
