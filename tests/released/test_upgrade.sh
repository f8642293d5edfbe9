#!/usr/bin/env bash
# What a release stored comes whole through a change of tables and rules: see CMakeLists.txt.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/possessions.sh
source "$root/tests/support/possessions.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"
# shellcheck source=tests/released/unpack.sh
source "$root/tests/released/unpack.sh"
unpack careers
unpack server
cd "$scratch/careers"
today=$starjar
trial=$build/trial/starjar
starjar=$trial

# What the trial moves, before and after.
before='SELECT voyages, reserve FROM player; SELECT * FROM annex'
after='SELECT flights, reserve FROM player JOIN savings USING (player); SELECT * FROM extension'

for name in early middle finished; do
    save=$name.starjar
    moved=$(sqlite3 "$save" "$before")
    [[ $name != early ]] || sqlite3 "$save" 'CREATE TABLE notes (line TEXT)' # a player's own
    { possessions "$save" && details "$save"; } 2>said | diff "$root/tests/released/0d27c8a/careers/$name.txt" - ||
        fail "the $name career lost something"
    expect_equal "$(<said)" ''
    expect_equal "$(sqlite3 "$save" "$after")" "$moved"
    expect_equal "$(sqlite3 "$save.backups/format-1.starjar" "$before")" "$moved"
    expect_to_play_on "$save"
done
expect_refusal 1 'from a newer version' "$today" verify early.starjar

# The digest is checked before anything is changed.
cp early.starjar.backups/format-1.starjar forged.starjar
sqlite3 forged.starjar 'UPDATE player SET voyages = voyages + 1'
expect_refusal 1 "doesn't match its hash" "$trial" script --save forged.starjar </dev/null

# The killed career's last command buys grain, which the trial's prices put out of its reach.
"$trial" script --save killed.starjar </dev/null 2>said
expect_contains "$(<said)" 'your last 4 commands ran again under new rules'
[[ $(<said) != *"can't be done"* ]] || fail "a command was lost: $(<said)"
expected=$root/tests/released/0d27c8a/careers/killed.txt
{ possessions killed.starjar && details killed.starjar; } | diff <(sed -E '1s/"cash":"[0-9]+"/"cash":"0"/' "$expected") - ||
    fail "the killed career lost more than the grain's price"
"$trial" verify killed.starjar >/dev/null
# The copy that is kept has those commands too.
starjar=$today possessions killed.starjar.backups/format-1.starjar | diff <(head -6 "$expected") -

# play_and_kill SAVE MESSAGE...: today's game answers them all. They are written with ' for ".
play_and_kill() {
    local message answer
    coproc game { exec "$today" script --seed 1 --pack "$still_pack" --save "$1"; }
    local pid=$!
    for message in "${@:2}"; do
        echo "${message//\'/\"}" >&"${game[1]}"
        read -r answer <&"${game[0]}"
        expect_contains "$answer" '{"ok":true'
    done
    kill -KILL "$pid"
    wait "$pid" 2>/dev/null || true
}
# deal PLACE BUY QUANTITY PRICE
deal() {
    echo "{'event':'action.user.order','id':'$1-$2','order':{'location':'$1','commodity':'Grain'," \
        "'buy':$2,'hold_quantity':$3,'price':$4}}"
}

# The trial's rules refuse all but the flights and the boost, each for another cause.
play_and_kill harsh.starjar \
    "$(deal Earth true 10 100)" \
    "{'event':'action.ship.movement_attempt','destination':'Luna'}" \
    "{'event':'action.clock.advance','seconds':20}" \
    "$(deal Luna false 10 1)" \
    "{'event':'action.ship.refuel'}" \
    "{'event':'action.kitchen.boost'}" \
    "{'event':'action.ship.movement_attempt','destination':'Earth'}" \
    "{'event':'action.ship.rush'}"
# Opened for the title screen and never played, it still has its news the next time, and only then.
term_start 80 24 "$trial" --ui terminal --save harsh.starjar
term_see Continue
term_press C-c
term_expect_exit
"$trial" script --save harsh.starjar </dev/null 2>said
expect_equal "$("$trial" script --save harsh.starjar </dev/null 2>&1)" ''
expect_contains "$(<said)" 'your last 7 commands'
expect_contains "$(<said)" "1 can't be done any more, starting with action.ship.refuel: The tank is full."
expect_equal "$(sqlite3 harsh.starjar 'SELECT port, destination, flights FROM ship, player')" 'Earth||2'
expect_equal "$(sqlite3 harsh.starjar 'SELECT bought, sold FROM good_totals')" $'10|0\n0|9'
expect_contains "$(deal Earth true 10 100 | tr \' \" | "$trial" script --save harsh.starjar)" command.repeated

# add_to_journal ENTRY: as the last thing that the world did before a crash.
add_to_journal() {
    sql "INSERT INTO world_journal SELECT 'main', max(number) + 1,
         json_array(json_set('$1', '$.tick', (SELECT tick + 6000 * max(number) FROM worlds)))
         FROM (SELECT number FROM world_journal UNION SELECT number FROM world_checkpoints)"
}
sign_in() {
    api POST login '' "{\"username\":\"$1\",\"password\":\"peanut butter\"}"
    token=$(field .token)
    eventually answers "$token"
}
expect_cash() {
    must "$token" "{'event':'query.user.info'}"
    expect_equal "$(field '.events[0].cash')" "$1"
}

# The server as the release left it, with two commands in its world's journal.
server_database sqlite
cp "$scratch/server/sqlite.db" "$db"
server_start
sign_in Pip
expect_cash 9
must "$token" "{'event':'query.kitchen.info'}"
expect_equal "$(field '.events[0].clicks.total')" 11

# The ranked career's board has closed, and the career can still be fetched and played.
api GET careers "$token"
expect_equal "$(field '[.careers[].open]')" '[false]'
api GET "careers/$(field '.careers[0].id')" "$token"
ranked=$(field '.state | "\(.player[0].cash)|\(.kitchen[0].clicks)|\(.player[0].reserve)"')
"$build/trial/go_back" ranked.starjar <<<"$body"
"$trial" script --save ranked.starjar </dev/null
expect_equal "$(sqlite3 ranked.starjar 'SELECT cash, clicks, reserve FROM player, kitchen, savings')" "$ranked"
"$trial" verify ranked.starjar >/dev/null
stamp='SELECT content_hash FROM state_stamp'
expect_equal "$(sqlite3 ranked.starjar "$stamp")" "$(sqlite3 early.starjar.backups/format-1.starjar "$stamp")"
server_stop

# Today's server stores Pip's career to make room, as in a full world. Under the trial Pip returns,
# and had bought grain before the crash.
server_database sqlite
cp "$scratch/server/sqlite.db" "$db"
add_to_journal '{"join":"Ada","account":99,"place":0}'
starjar=$today server_start
sign_in Wren
server_stop
expect_equal "$(journal_rows)" 0
add_to_journal '{"join":"Pip","account":2,"place":0}'
add_to_journal "{\"player\":0,\"message\":$(deal Earth true 1 100 | tr \' \")}"
server_start
sign_in Pip
must "$token" "{'event':'query.kitchen.info'}"
expect_equal "$(field '.events[0].clicks.total')" 11
expect_equal "$(grain "$token" hold)" 1
server_stop
server_start # from the trial's own checkpoint
sign_in Pip
expect_cash 0
server_stop
