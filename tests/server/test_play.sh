#!/usr/bin/env bash
# The site at /play/, on a stand-in for it; and the API as a page on another origin finds it.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

site=$scratch/site
mkdir -p "$site/v-1"
cp "$root/src/browser/page/"{index.html,offline.js} "$site"
cp "$root/src/browser/page/main.js" "$site/v-1"
echo game | gzip >"$site/v-1/starjar.wasm.gz"
echo private >"$scratch/outside.txt"

# ask PATH [CURL OPTION...]: sets $status and $headers, and leaves the body in $scratch/body.
ask() {
    headers=$(curl "${curl_options[@]}" --dump-header - --output "$scratch/body" "${@:2}" "$url$1" |
        tr -d '\r')
    status=$(awk 'NR == 1 { print $2 }' <<<"$headers")
}
header() { sed -n "s/^$1: //ip" <<<"$headers"; }
from_own_browser() { ask "$@" -H 'Origin: https://games.example' -H 'Sec-Fetch-Site: cross-site'; }
from_page() { from_own_browser "$@" -H 'X-Forwarded-For: 203.0.113.5'; }
preflight() { from_page "$1" -X OPTIONS -H "Access-Control-Request-Method: $2"; }

server_start --site "$site" --trust-proxy 127.0.0.1

ask '/play?world=main'
expect_equal "$status $(header Location)" '301 play/?world=main'
ask /play/
expect_equal "$(header Content-Type), $(header Cache-Control)" 'text/html; charset=utf-8, no-cache'
expect_contains "$(<"$scratch/body")" '<meta name="starjar-server" content="..">'
ask /play/offline.js -H 'Accept-Encoding: gzip;q=0, br'
expect_equal "$(header Cache-Control)" no-cache
cmp "$scratch/body" "$site/offline.js"
ask /play/v-1/main.js --compressed
expect_equal "$(header Content-Type), $(header Content-Encoding)" 'text/javascript; charset=utf-8, gzip'
expect_contains "$(header Cache-Control)" immutable
cmp "$scratch/body" "$site/v-1/main.js"
ask /play/v-1/starjar.wasm.gz --compressed
cmp "$scratch/body" "$site/v-1/starjar.wasm.gz"
for path in v-2/main.js v-1 ../outside.txt ..%2Foutside.txt; do
    ask "/play/$path" --path-as-is
    expect_equal "$status" 404
done
api GET /challenges/first-gears
expect_status 200 "href='/play/#puzzle=first-gears'"

token=$(register Pip)
preflight /api/v1/me PATCH
expect_equal "$status $(header Access-Control-Allow-Origin)" '204 *'
expect_contains "$(header Access-Control-Allow-Methods)" PATCH
expect_equal "$(header Access-Control-Allow-Headers)" 'Authorization, Content-Type, Last-Event-ID'
from_page /api/v1/me -H "Authorization: Bearer $token"
expect_equal "$status $(header Access-Control-Allow-Origin)" '200 *'
expect_equal "$(header Access-Control-Allow-Credentials)" ''
expect_contains "$(header Access-Control-Expose-Headers)" Retry-After
from_page /api/v1/login --json '{"username":"Pip","password":"peanut butter"}'
expect_equal "$status $(header Set-Cookie)" '200 '

# Nothing that a browser sends by itself signs in, and a page can read why.
from_page /api/v1/me --cookie "token=$token" --user 'Pip:peanut butter'
expect_equal "$status $(header Access-Control-Allow-Origin)" '401 *'

# From this machine or a private network, only nearby pages get an answer that they can read.
while read -r client origin allowed; do
    ask /api/v1/info -H "X-Forwarded-For: $client" -H "Origin: $origin"
    expect_equal "$client $origin $(header Access-Control-Allow-Origin)" "$client $origin $allowed"
done <<'END'
127.0.0.1 https://games.example
::1 null
127.0.0.1 http://127.0.0.1:8472 *
192.168.1.5 https://games.example
172.31.0.5 http://localhost.games.example
fd00::5 https://203.0.113.9
10.0.0.5 null
10.0.0.5 http://localhost:8472 *
10.0.0.5 http://10.0.0.9:8000 *
fd00::5 http://[fd00::9]:8000 *
172.32.0.5 https://games.example *
END

# A site that the owner visits can neither read nor write. The server's own game can, by any name.
wren='{"username":"Wren","password":"peanut butter"}'
from_own_browser /api/v1/accounts --data "$wren"
expect_equal "$status $(header Access-Control-Allow-Origin)" '403 '
expect_contains "$(<"$scratch/body")" --allow-origin
ask /api/v1/accounts --data "$wren" -H 'Origin: https://jar.example' -H 'Sec-Fetch-Site: same-origin'
expect_equal "$status" 201

# This machine is trusted, but a page that is open on it is not.
ask /metrics
expect_equal "$status" 200
for sign in 'Origin: https://games.example' 'Sec-Fetch-Site: cross-site' 'Host: games.example:7420'; do
    ask /metrics -H "$sign"
    expect_equal "$sign $status" "$sign 403"
done
for path in /metrics /healthz /gallery /play/; do
    from_page $path
    expect_equal "$(header Access-Control-Allow-Origin)" ''
    preflight $path GET
    expect_equal "$status $(header Access-Control-Allow-Origin)" '405 '
done
server_stop

# Away from any built site.
mkdir -p "$scratch/bare/bin"
cp "$starjar" "$starjar-server" "$scratch/bare/bin"
ln -s "$root/content" "$scratch/bare/bin/content"
starjar=$scratch/bare/bin/starjar
server_start --address-rate 1 --allow-origin https://games.example
api GET /play/
expect_status 404 scripts/build-web
ask /api/v1/info -H 'Origin: https://games.example.org' -X OPTIONS
expect_equal "$status $(header Access-Control-Allow-Origin)" '405 '
from_page /api/v1/info
expect_equal "$status $(header Access-Control-Allow-Origin)" '200 https://games.example'
from_page /api/v1/info
expect_equal "$status" 429
ask /api/v1/info
expect_equal "$status" 200
server_stop

serve=("$starjar" serve --listen 127.0.0.1:0 --db "$db")
expect_refusal 1 'has no index.html' "${serve[@]}" --site "$scratch"
expect_refusal 1 'with no path' "${serve[@]}" --allow-origin https://games.example/starjar

# Nor can a site reach it by pointing a name of its own at this machine.
server_start
for row in 'games.example:7420 403' 'localhost.games.example 403' 'localhost:7420 200' '[::1] 200'; do
    ask /gallery -H "Host: ${row% *}"
    expect_equal "${row% *} $status" "$row"
done
server_stop
server_start --trust-proxy 127.0.0.1
ask /gallery -H 'Host: jar.example'
expect_equal "$status" 200
server_stop
