# shellcheck shell=bash disable=SC2034,SC2154
# Servers on free loopback ports, on SQLite or a throw-away PostgreSQL. Source common.sh first.

db=$scratch/server.db
databases=0
servers=0
server_flags=(--trust-local) # every client of a test has this one address
curl_options=(--silent --noproxy '*' --max-time 60)

# PostgreSQL refuses to run as root.
as_postgres() {
    if ((EUID == 0)); then
        (cd / && runuser -u postgres -- "$@")
    else
        "$@"
    fi
}

# postgres_control start|stop|restart [OPTION...]. It listens only on a socket in its own folder.
postgres_control() {
    as_postgres "$postgres_bin/pg_ctl" --silent --wait -D "$cluster/data" -l "$cluster/log" \
        -o "-c listen_addresses= -k $cluster -c fsync=${POSTGRES_FSYNC:-off}" "$@"
}

postgres_start() {
    postgres_bin=$(find /usr/lib/postgresql -name pg_ctl -printf '%h\n' 2>/dev/null | sort -V | tail -1)
    [[ -n $postgres_bin ]] || postgres_bin=$(pg_config --bindir)
    [[ -x $postgres_bin/initdb ]] || fail "PostgreSQL's server is not installed"
    cluster=$(mktemp -d /tmp/starjar-postgres.XXXXXX)
    ((EUID != 0)) || chown postgres "$cluster"
    at_exit "postgres_control stop -m immediate 2>/dev/null; rm -rf '$cluster'"
    as_postgres "$postgres_bin/initdb" -D "$cluster/data" -U starjar -A trust -E UTF8 \
        --locale=C --no-sync >/dev/null
    postgres_control start
}

# server_database sqlite|postgres: sets $db to a new, empty one.
server_database() {
    databases=$((databases + 1))
    db=$scratch/server-$databases.db
    if [[ $1 == postgres ]]; then
        [[ -n ${cluster:-} ]] || postgres_start
        db="postgres://starjar@/postgres?host=$cluster"
        sql "CREATE DATABASE test$databases"
        db="postgres://starjar@/test$databases?host=$cluster"
    fi
}

# sql STATEMENT: runs it on $db, and prints rows with | between their values.
sql() {
    if [[ $db == postgres://* ]]; then
        "$postgres_bin/psql" -XqAt -v ON_ERROR_STOP=1 -d "$db" -c "$1"
    else
        python3 -c 'import sqlite3, sys
with sqlite3.connect(sys.argv[1], timeout=60) as db:
    for row in db.execute(sys.argv[2]):
        print(*row, sep="|")' "$db" "$1"
    fi
}

server_has_spoken() { grep -q 'serving at' "$server_log" || ! kill -0 "$server_pid" 2>/dev/null; }

# A test that fails shows what its servers logged.
server_clean_up() {
    kill -KILL "$1" 2>/dev/null && wait "$1" 2>/dev/null
    grep -E -A40 'Sanitizer|runtime error|database error|Assertion' "$2" >&2
}

# server_start [FLAG...]: on $db. Sets $url, $server_pid and $server_log.
server_start() {
    servers=$((servers + 1))
    server_log=$scratch/server-$servers.log
    : >"$server_log"
    "$starjar" serve --listen 127.0.0.1:0 --db "$db" "${server_flags[@]}" "$@" >>"$server_log" 2>&1 &
    server_pid=$!
    at_exit "server_clean_up $server_pid '$server_log'"
    eventually server_has_spoken || true
    url=$(sed -n 's/.*serving at //p' "$server_log")
    [[ -n $url ]] || fail "the server did not start: $(cat "$server_log")"
}

# server_stop [PID]: it must end cleanly, which under the sanitisers means with no leak.
server_stop() {
    kill -TERM "${1:-$server_pid}"
    wait "${1:-$server_pid}" || fail "the server exited $?"
}

server_kill() {
    kill -KILL "${1:-$server_pid}"
    wait "${1:-$server_pid}" 2>/dev/null || true
}

# api METHOD PATH [TOKEN [BODY]]: asks $url, and sets $status and $body. BODY may be @FILE. A PATH
# with no / before it is under /api/v1/.
api() {
    local path=$2 options=("${curl_options[@]}" -X "$1" -w '\n%{http_code}')
    [[ $path == /* ]] || path=/api/v1/$path
    [[ -z ${3:-} ]] || options+=(-H "Authorization: Bearer $3")
    (($# < 4)) || options+=(-H 'Content-Type: application/json' --data-binary "$4")
    body=$(curl "${options[@]}" "$url$path") || true
    status=${body##*$'\n'}
    body=${body%$'\n'*}
}

# expect_status STATUS [TEXT]: of the last answer.
expect_status() {
    [[ $status == "$1" ]] || fail "line ${BASH_LINENO[0]}: expected $1, got $status: $body"
    expect_contains "$body" "${2:-}"
}

# field FILTER: what jq makes of the last answer.
field() { jq -cr "$1" <<<"$body"; }

# register NAME: prints its token. Its password is "peanut butter".
register() {
    api POST accounts '' "{\"username\":\"$1\",\"password\":\"peanut butter\"}"
    expect_status 201
    field .token
}
