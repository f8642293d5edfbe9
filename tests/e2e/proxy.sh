# shellcheck shell=bash disable=SC2034,SC2154
# A slow and unreliable way to the server at $url. Source it after server.sh.

# proxy_start DELAY_MS: sets $proxy_url.
proxy_start() {
    rm -f "$scratch/proxy"
    python3 "$root/tests/e2e/lossy_proxy.py" "${url##*:}" "$scratch/losing" "$1" >"$scratch/proxy" &
    at_exit "kill $! 2>/dev/null"
    eventually test -s "$scratch/proxy" || fail "the proxy did not start"
    proxy_url=http://127.0.0.1:$(<"$scratch/proxy")
}

# Requests still reach the server, but nothing comes back.
proxy_lose_answers() { touch "$scratch/losing"; }
proxy_mend() { rm "$scratch/losing"; }
