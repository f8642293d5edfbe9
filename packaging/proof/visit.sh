#!/usr/bin/env bash
# visit.sh URL DESIGN [--site]: makes a new server hash a password, measure a design, draw it and
# show it. With --site, it must also offer the browser's game, which ./play doesn't build.
set -euo pipefail
url=$1 design=$2
ask() { curl --silent --show-error --fail --noproxy '*' --max-time 600 "$url$1" "${@:2}"; }

token=$(ask /api/v1/accounts --json '{"username":"ada","password":"peanut butter"}' | jq -r .token)
link=$(jq '{blueprint: tojson}' "$design" |
    ask /api/v1/gallery --json @- --header "Authorization: Bearer $token" | jq -r .link)
[[ $(ask "$link/picture.png" --output /dev/null --write-out '%{content_type}') == image/png ]]
[[ $(ask /gallery) == *"$link"* ]]
echo "It shows a design at $link."
if [[ ${3:-} == --site ]]; then
    [[ $(ask /play/) == *starjar.wasm* ]]
    echo "It offers the game."
fi
