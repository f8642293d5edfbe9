#!/usr/bin/env bash
# A ranked career through the real game: offline play, an edited save, a fork, and going back.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
save=$XDG_DATA_HOME/starjar/saves/Pip.starjar

checked_commands() { sql "SELECT coalesce(max(sequence), 0) FROM ranked_careers"; }
has_checked() { (($(checked_commands) >= $1)); }
open_ranking() {
    term_press Escape
    term_see "Back to the title"
    term_press r
}
# The game's clock is faked, so the server must be told of each minute away.
pass_a_minute() { sql "UPDATE ranked_careers SET started = started - 60000"; }
resume() {
    pass_a_minute
    term_start 80 24 "${faked[@]}" "$starjar" --ui terminal
    term_see Continue
    come_back Enter
}
quit() {
    term_press C-c
    term_expect_exit
}
go_back() {
    open_ranking
    term_see "No longer ranked"
    term_see "$1"
    pass_a_minute
    term_press g
    term_see 'While you were away'
    term_press Enter
    term_see_no 'While you were away'
    open_ranking
    term_see "Your play is sent"
}

server_start
token=$(register Pip)
term_start 80 24 "$starjar" --ui terminal
term_see "Play online"
term_press F1
term_see "Ranked career"
term_press r
term_see "belongs to an account"
term_type "$url"
term_press Tab
term_type Pip
term_press Tab
term_type "peanut butter"
term_press Enter
term_see "You have none"
"$starjar" serve backup "$scratch/oldest.db" --db "$db" >/dev/null
term_press n
term_see jars
term_press Space s
open_ranking
term_press s
eventually has_checked 2 || term_fail "the play was never checked:"
term_see "Your play is sent"
api GET wealth
expect_equal "$(field '.entries[0].username')" Pip
quit

# The server is restored from a backup that is older than the career, and takes it back.
address=${url#http://}
server_stop
db=$scratch/oldest.db
server_start --listen "$address"
resume
eventually has_checked 2 || term_fail "the career was never taken back:"
pass_a_minute
open_ranking
term_see "Your play is sent"
quit
cp "$save" "$scratch/earlier"
"$starjar" serve backup "$scratch/backup.db" --db "$db" >/dev/null

# With the server down, play goes on and waits.
server_stop
resume
term_press Space
open_ranking
term_see "Waiting to be sent"
server_start --listen "$address"
term_press s
eventually has_checked 3 || term_fail "the play was never checked:"
quit

# The server is restored from its backup, and is sent what it lost.
server_stop
db=$scratch/backup.db
expect_equal "$(checked_commands)" 2
server_start --listen "$address"
resume
eventually has_checked 3 || term_fail "the play was never checked again:"
open_ranking
term_see "Your play is sent"
quit

# An older copy of the save, played differently.
cp "$scratch/earlier" "$save"
echo '{"event":"action.kitchen.click","count":7}' | "$starjar" script --save "$save"
resume
go_back forks
quit

# A richer career's state, under this one's ranking.
before=$(checked_commands)
sqlite3 "$save" '.mode insert ranking' 'SELECT * FROM ranking' >"$scratch/ranking.sql"
rm "$save"
for ((i = 0; i < before; i++)); do echo '{"event":"action.kitchen.click","count":5}'; done |
    "$starjar" script --save "$save"
sqlite3 "$save" <"$scratch/ranking.sql"
sqlite3 "$save" 'UPDATE ranking SET tick = 0'
sql "UPDATE ranked_careers SET tick = 0" # so that only the state can give it away
resume
open_ranking
term_see "not what its journal"
quit
expect_equal "$(checked_commands)" "$before"

# A withdrawn career has nothing to go back to.
api DELETE "careers/$(sql 'SELECT id FROM ranked_careers')" "$token"
resume
open_ranking
term_see "withdrawn"
term_see_no "Go back"
quit

expect_equal "$(sqlite3 "$scratch/earlier" 'SELECT refusal FROM ranking')" ""
expect_refusal 1 "can't take packs" "$starjar" script --save "$scratch/earlier" \
    --pack "$root/tests/packtools/packs/plain.yaml"
echo '{"event":"action.clock.advance","seconds":60}' | "$starjar" script --save "$scratch/earlier"
expect_contains "$(sqlite3 "$scratch/earlier" 'SELECT refusal FROM ranking')" "moved its clock"
server_stop
