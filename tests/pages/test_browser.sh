#!/usr/bin/env bash
# The web pages in Chromium, at a phone's width and a desktop's.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/pages/common.sh
source "$root/tests/pages/common.sh"

server_start
populate
HOME=$scratch python3 -B "$root/tests/pages/visit.py" "$url" "$scratch/profile" "$markup"
server_stop "$server_pid"
