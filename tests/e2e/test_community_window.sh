#!/usr/bin/env bash
# The community in the window, by mouse, over HTTPS with a certificate of the server's own.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/e2e/rivals.sh
source "$root/tests/e2e/rivals.sh"

openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test \
    -addext subjectAltName=IP:127.0.0.1 -keyout "$scratch/key.pem" -out "$scratch/ca.pem" 2>/dev/null
curl_options+=(--cacert "$scratch/ca.pem")
server_start --tls-cert "$scratch/ca.pem" --tls-key "$scratch/key.pem"
register Pip >/dev/null
rival Wren thrifty
rival_publishes hot-metal/compact "Pocket forge" tiny

answer() { window_type "$1" && window_press Return; }

window_start "$starjar" --ui window
window_click Community
window_see "Community server"
answer "$url"
answer Pip
answer "peanut butter"
window_see "certificate is not trusted"
window_click "Only for a server"
answer "$scratch/ca.pem"
window_see_no "Community server"
window_see Wren
window_click Watch
window_see Back
window_click Vote
window_see "1 vote"
window_click Back
window_click Gallery
window_see "Pocket forge"
window_click Keep
window_see "is now among your blueprints"
window_click Account
window_click "Display name"
window_see "Show me as"
answer "Captain Pip"
window_see "Captain Pip"
window_click "Sign out"
window_see "You are only looking"
window_close
window_expect_exit
[[ -e "$XDG_DATA_HOME/starjar/blueprints/Pocket forge.json" ]] || fail "the design was not kept"
