# shellcheck shell=bash disable=SC2034,SC2154
# Playing in a shared world with curl. Source common.sh and server.sh first.

world=main
# Everyone starts with cash, and markets take so long to refill that a test sees only its own trades.
still_pack=$scratch/still.yaml
cat >"$still_pack" <<'YAML'
career: {cash: 100000000}
market: {refill_seconds: 86400, step_seconds: 3600, cycle_seconds: 86400, news_seconds: 86400}
commodity: [{name: Grain, market_depth: 100}]
YAML

# say TOKEN MESSAGE: the message is written with ' for ". Sets $status and $body.
say() { api POST "worlds/$world/messages" "$1" "${2//\'/\"}"; }
must() {
    say "$@"
    [[ $status == 200 && $body == '{"ok":true'* ]] || fail "line ${BASH_LINENO[0]}: $status $body"
}
answers() { say "$1" "{'event':'query.user.info'}" && [[ $status == 200 ]]; }

# order BUY QUANTITY [ID]: for grain at Earth, through the warehouse.
order() {
    echo "{'event':'action.user.order',${3:+"'id':'$3',"}'order':{'location':'Earth'," \
        "'commodity':'Grain','buy':$1,'warehouse_quantity':$2}}"
}
# grain TOKEN FIELD: from Earth's market.
grain() {
    must "$1" "{'event':'query.market.Earth.info'}"
    field ".events[0].goods[] | select(.commodity == \"Grain\") | .$2"
}

# listen TOKEN [LAST_ID]: follows the stream into the file $heard, until `kill $listener`.
listen() {
    heard=$(mktemp "$scratch/stream.XXXXXX")
    curl "${curl_options[@]}" --max-time 200 -N -H "Authorization: Bearer $1" \
        ${2:+-H "Last-Event-ID: $2"} "$url/api/v1/worlds/$world/events" >"$heard" &
    listener=$!
    at_exit "kill $listener 2>/dev/null"
    hears "$heard" ': heartbeat'
}
has_heard() { (($(grep -c "$2" "$1") >= ${3:-1})); }
# hears FILE TEXT [TIMES]
hears() { eventually has_heard "$@" || fail "line ${BASH_LINENO[0]}: no $2 in: $(cat "$1")"; }
last_id() { sed -n 's/^id: //p' "$1" | tail -1; }

# keep_buying TOKEN FILE: buys one grain at a time, each with its own id, until the server fails it.
# The file gets a line for each that was answered.
keep_buying() {
    local number=1
    while say "$1" "$(order true 1 "$(basename "$2")-$number")" && [[ $status == 200 ]]; do
        expect_contains "$body" market.Earth.purchased
        echo $((number++)) >>"$2"
    done
}

# expect_none_lost TOKEN FILE: after keep_buying was cut off.
expect_none_lost() {
    local answered held
    answered=$(wc -l <"$2")
    held=$(grain "$1" warehouse)
    ((held == answered || held == answered + 1)) || fail "$answered answered, but $held are held"
    must "$1" "$(order true 1 "$(basename "$2")-$answered")"
    expect_contains "$body" command.repeated
    must "$1" "$(order true 1 "$(basename "$2")-$((answered + 1))")"
    expect_equal "$(grain "$1" warehouse)" $((answered + 1))
}

journal_rows() { sql "SELECT count(*) FROM world_journal WHERE world = '$world'"; }
