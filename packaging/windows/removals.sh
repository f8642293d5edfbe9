#!/usr/bin/env bash
# removals.sh FOLDER: NSIS commands that delete those files by name, so that the uninstaller leaves
# anything that a player has put among them.
set -euo pipefail
# shellcheck disable=SC2016 # for NSIS to expand
find "$1" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' \
    -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134'
