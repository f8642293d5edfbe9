#!/usr/bin/env bash
# What shows only on a real connection: TLS, proxies, and clients that are slow or send too much.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

# ask PATH [CURL_OPTION...]: prints the status, which is 000 if there was no answer.
ask() { curl "${curl_options[@]}" -o "$scratch/answer" -w '%{http_code}' "${@:2}" "$url$1" || true; }
connect() { exec {socket}<>"/dev/tcp/127.0.0.1/${url##*:}"; }
# Prints what the server says until it hangs up.
hear() { timeout 60 cat <&"$socket" 2>/dev/null || (($? != 124)) || fail "it never hung up"; }

for name in right wrong; do
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -keyout "$scratch/$name.key" -out "$scratch/$name.pem" 2>/dev/null
done
serve() { timeout 60 "$starjar" serve --listen 127.0.0.1:0 --db "$db" "$@"; }
expect_refusal 1 "go together" serve --tls-cert "$scratch/right.pem"
expect_refusal 1 "and match" serve --tls-cert "$scratch/right.pem" --tls-key "$scratch/wrong.key"

server_start --tls-cert "$scratch/right.pem" --tls-key "$scratch/right.key"
expect_equal "$(ask /healthz --cacert "$scratch/right.pem")" 200
expect_equal "$(ask /healthz --cacert "$scratch/wrong.pem")" 000
expect_equal "$(url=${url/https/http} ask /healthz)" 000
# A client cannot choose its own address.
expect_equal "$(ask /metrics --cacert "$scratch/right.pem" -H 'X-Forwarded-For: 127.0.0.1')" 403
expect_refusal 1 "Can't listen" serve --listen "${url#https://}"
server_stop

# By default this machine is a client like any other, since it may be a proxy that adds no header.
echo 0123456789abcdef >"$scratch/token"
echo short >"$scratch/short"
expect_refusal 1 "at least 16" serve --metrics-token "$scratch/short"
server_flags=()
server_start --address-rate 6 --registrations 1 --metrics-token "$scratch/token"
expect_equal "$(ask /metrics)" 403
expect_equal "$(ask /metrics -H 'Authorization: Bearer 0123456789abcde')" 403
expect_equal "$(ask /metrics -H 'Authorization: Bearer 0123456789abcdef')" 200
register Pip >/dev/null
api POST accounts '' '{"username":"Wren","password":"peanut butter"}'
expect_status 429 "accounts an hour"
is_limited() { [[ $(ask /api/v1/info) == 429 ]]; }
eventually is_limited
server_stop
server_start --address-connections 1
connect
expect_equal "$(ask /healthz)" 000
exec {socket}<&-
server_stop
server_flags=(--trust-local)

# Behind a proxy each client has its own limit, whatever it puts before the proxy's word.
server_start --trust-proxy 127.0.0.1 --address-rate 1 --timeout 2
expect_equal "$(ask /api/v1/info -H 'X-Forwarded-For: 192.0.2.1')" 200
expect_equal "$(ask /api/v1/info -H 'X-Forwarded-For: 192.0.2.9, 192.0.2.1' -D "$scratch/head")" 429
expect_contains "$(<"$scratch/head")" "Retry-After: "
expect_equal "$(ask /metrics -H 'X-Forwarded-For: 192.0.2.2')" 403
expect_equal "$(ask /healthz --head)" 200
for path in /healthz/ /api/v1/challenges/first-gears/front/ /gallery/ '/challenges/first-gears/?metric=cost'; do
    expect_equal "$(ask "$path")" 200
done

# A body that is too large is refused unread, or cut off if it has no stated length.
connect
printf 'POST /api/v1/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n' >&"$socket"
expect_contains "$(hear)" "the limit here is 16384 bytes"
expect_equal "$(head -c 5000000 /dev/zero | ask /api/v1/login --data-binary @- -H Expect:)" 413
expect_equal "$(head -c 100000 /dev/zero | ask /api/v1/login -X POST -T -)" 413
expect_equal "$(ask /healthz -H "Cookie: $(printf '%040000d' 0)")" 431
expect_equal "$(ask "/healthz?$(printf 'a&%.0s' {1..1500})")" 400

connect
printf 'GET /healthz HTTP/1.1\r\nno colon\r\n\r\n' >&"$socket"
expect_contains "$(hear)" "HTTP/1.1 400"

# One that trickles in is never idle, and is dropped all the same.
connect
(while printf G && sleep 0.2; do :; done 1>&"$socket") 2>/dev/null &
at_exit "kill $! 2>/dev/null"
expect_equal "$(ask /healthz)" 200
said=$(hear)
expect_equal "$said" ""
server_stop

# With no options at all but a free port, it makes its own database.
server_log=$scratch/plain.log
"$starjar" serve --listen 127.0.0.1:0 >"$server_log" 2>&1 &
server_pid=$!
at_exit "server_clean_up $server_pid '$server_log'"
eventually server_has_spoken
server_stop
[[ -s $XDG_DATA_HOME/starjar/server.db ]] || fail "it made no database"
