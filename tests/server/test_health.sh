#!/usr/bin/env bash
# /healthz while writes fail, though reads don't. A limit on file size stands in for a full disk.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

health_is() { api GET /healthz && [[ $status == "$1" ]]; }

server_start
health_is 200
prlimit --pid "$server_pid" --fsize=4096:
eventually health_is 503
expect_status 503 "is full"
api GET wealth
expect_status 200
prlimit --pid "$server_pid" --fsize=unlimited:
eventually health_is 200
server_stop

# Here the health check's own small write succeeds, and it is a player's that fails.
server_database postgres
server_start
health_is 200
sql "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER fill BEFORE INSERT ON accounts FOR EACH ROW EXECUTE FUNCTION fill();
    CREATE TRIGGER fill BEFORE INSERT ON health_trials FOR EACH ROW
        WHEN (length(NEW.padding) > 8192) EXECUTE FUNCTION fill()"
api POST accounts '' '{"username":"Pip","password":"peanut butter"}'
expect_status 503
api GET /healthz
expect_status 503 "is full"
sql "SET client_min_messages = warning; DROP FUNCTION fill CASCADE"
eventually health_is 200
server_stop
