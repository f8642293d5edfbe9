#!/usr/bin/env bash
# Two terminals at 80×24 in one world. Ada's link is slow and drops, and the server is killed.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/support/worlds.sh
source "$root/tests/support/worlds.sh"
# shellcheck source=tests/e2e/proxy.sh
source "$root/tests/e2e/proxy.sh"

homes=$scratch
at_exit "scratch=$homes" # a failure may come from within `as`

# as NAME COMMAND...: in that player's own terminal.
as() {
    local scratch=$homes/$1
    "${@:2}"
}
start_as() {
    mkdir -p "$scratch/$1"
    at_exit "as $1 term kill-server 2>/dev/null"
    as "$1" term_start 80 24 env XDG_DATA_HOME="$scratch/$1" "$starjar" --ui terminal "${@:2}"
}
answer() { term_type "$1" && term_press Enter; }
# trade b|s QUANTITY: of grain.
trade() {
    term_press "$1"
    term_see "Grain at Earth"
    answer "$2"
}
shows_price() { [[ $(term_screen) =~ Grain\ +\$$1\  ]]; }
see_price() { eventually shows_price "$1" || term_fail "grain never cost \$$1:"; }
price_now() { grain "$ada" ask; }
holds() { [[ $(grain "$ada" hold) == "$1" ]]; }
times_told() { term_screen | grep -c ":[0-9][0-9] $1"; } # in the table of messages

# Dear enough that a small trade shows in whole dollars.
echo 'commodity: [{name: Grain, mean_price: 300}]' >"$scratch/dear.yaml"
worlds=(--pack "$still_pack" --pack "$scratch/dear.yaml" --world quiet)
server_start "${worlds[@]}"
proxy_start 100
ada=$(register Ada)

start_as Ada --server "$proxy_url"
as Ada term_see "Shared worlds use"
as Ada answer Ada
as Ada answer "smooth butter"
as Ada term_see "password is wrong"
as Ada term_press C-u
as Ada answer "peanut butter"
as Ada term_see "@ Players"
as Ada term_see "\$100.0M" # from the server's pack
as Ada term_see "at Earth"

# Bo comes by the title screen, and makes an account on the way.
start_as Bo
as Bo term_see "Play online"
as Bo term_press F1 w
as Bo term_see "Community server"
as Bo term_press C-n
for line in "$url" Bo "crunchy secret" "crunchy secret"; do as Bo answer "$line"; done
as Bo term_see_no "Community server"
as Bo term_see quiet
as Bo term_press Enter
as Bo term_see "@ Players"

# What one buys or sells moves the price on the other's screen.
for player in Ada Bo; do
    as $player term_press F2
    as $player term_click "♣ Grain"
done
usual=$(price_now)
as Bo see_price "$usual"
as Ada see_price "$usual"
as Bo trade b 30
as Bo term_see "Bought 30 Grain"
dear=$(price_now)
((dear > usual)) || fail "buying moved the price from $usual to $dear"
as Ada see_price "$dear"
as Ada trade b 20
as Ada term_see "Bought 20 Grain"
dearer=$(price_now)
((dearer > dear)) || fail "buying moved the price from $dear to $dearer"
as Bo see_price "$dearer"
as Bo trade s 30
as Bo term_see "Sold 30 Grain"
cheaper=$(price_now)
((cheaper < dearer)) || fail "selling moved the price from $dearer to $cheaper"
as Ada see_price "$cheaper"

# The order arrives but its answer is lost, so it is sent again and again.
as Ada term_press b
as Ada term_see "Grain at Earth"
as Ada term_type 7
as Ada term_see "Buy 7 (Enter)"
proxy_lose_answers
as Ada term_press Enter
as Ada term_see Reconnecting
eventually holds 27 || fail "the order never arrived"
# Meanwhile she does something from elsewhere, which this screen can hear of only by its stream.
must "$ada" "$(order true 3)"
proxy_mend
as Ada term_see "Connected again"
as Ada term_press m
as Ada term_see "Bought 3 Grain"
as Ada term_see "Bought 7 Grain"
expect_equal "$(as Ada times_told "Bought 3 Grain") $(as Ada times_told "Bought 7 Grain")" "1 1"
expect_equal "$(grain "$ada" hold)" 27

# The same, but now the server dies with the order stored and unanswered.
as Ada term_press p b
as Ada term_see "Grain at Earth"
as Ada term_type 5
as Ada term_see "Buy 5 (Enter)"
proxy_lose_answers
as Ada term_press Enter
eventually holds 32 || fail "the order never arrived"
server_kill "$server_pid"
proxy_mend
as Bo term_see "can't be reached"
as Ada term_see Reconnecting
server_start --listen "${url#http://}" "${worlds[@]}"
as Ada term_see_no Reconnecting
as Ada term_see "32 / 50"
as Bo term_see_no Reconnecting
expect_equal "$(grain "$ada" hold)" 32

# Ada builds, and Bo visits.
as Ada term_press F4
as Ada term_see "Lease for"
as Ada term_press Enter
as Ada term_see "Start with a miner"
as Ada term_press 5 Space 1 Space Right Right Right Right 6 Space 1 Space Right Right Right 8 Space
as Ada term_see "20 / min  Next unlock"
as Bo term_press F10
as Bo term_see "of 2"
as Bo term_click Ada
as Bo term_press Enter
as Bo term_see "Ada plot 1 on Earth"
as Bo term_see "Iron plate smelter at capacity"

# A revoked token stops play until the same player signs in again.
sql "DELETE FROM tokens"
as Bo term_see "Signed out"
as Bo term_press Enter
as Bo term_see "Nothing is lost"
as Bo answer "crunchy secret"
as Bo term_see_no "Community server"
as Bo term_press Escape F2
as Bo term_see "♣ Grain"
as Bo trade b 2
as Bo term_see "Bought 2 Grain"
as Bo term_press C-c
as Bo term_expect_exit

# The token was kept, so no password is asked for.
start_as Bo --server "$url" --world nowhere
as Bo term_see "No world is called nowhere"
as Bo term_see quiet
as Bo term_press Down Enter
as Bo term_see "@ Players"
as Bo term_press F10
as Bo term_see "The richest in quiet"
as Bo term_press Escape t
as Bo term_see "Play online"
