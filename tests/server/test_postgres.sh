#!/usr/bin/env bash
# The tests that run on SQLite by themselves, again on PostgreSQL; and what only it can do wrong.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

server_database postgres
sql "ALTER ROLE starjar SET synchronous_commit = off"
for subject in database accounts archive challenges limits queue; do
    STARJAR_TEST_POSTGRES=$cluster "$build/test_server_$subject"
done

serve() { timeout 60 "$starjar" serve --listen 127.0.0.1:0 "$@"; }
sql "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0"
expect_refusal 1 "need UTF8" serve --db "postgres://starjar@/latin?host=$cluster"
expect_refusal 1 "session is read-only" serve --db "$db&options=-cdefault_transaction_read_only%3Don"
for address in "starjar:secret@/missing?host=$cluster" "starjar:secret%zz@/test1?host=$cluster"; do
    for command in "" "backup $scratch/copy"; do
        # shellcheck disable=SC2086
        said=$(serve $command --db "postgres://$address" 2>&1) && fail "$address was taken"
        [[ $said == *PostgreSQL* && $said != *secret* ]] || fail "it said: $said"
    done
done

# While the database is away the server says so, and afterwards it goes on by itself.
is_healthy() { api GET /healthz && [[ $status == 200 ]]; }
server_start
pip=$(register Pip)
postgres_control stop -m fast
api GET /healthz
expect_status 503
api GET me "$pip"
expect_status 503 "its database"
api GET /metrics
expect_status 200 "starjar_database_up 0"
postgres_control start
eventually is_healthy
api PATCH me "$pip" '{"display_name":"Pippin"}'
expect_status 200 Pippin
server_stop
