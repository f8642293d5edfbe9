#!/usr/bin/env bash
# The community at 80×24, against a real server that goes down and comes back.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/terminal.sh
source "$root/tests/support/terminal.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/e2e/rivals.sh
source "$root/tests/e2e/rivals.sh"

server_start
rival Wren thrifty
rival_publishes hot-metal/compact "Pocket forge" tiny
rival_publishes circuits-60/brisk "Circuit row" brisk

answer() { term_type "$1" && term_press Enter; }

# The terminal repaints on Ctrl+L, and must pass the key on too.
term_start 80 24 env XDG_DATA_HOME="$scratch/looker" XDG_CONFIG_HOME="$scratch/looker" \
    "$starjar" --ui terminal
term_see Community
term_press F5
term_see "Community server"
term_type "${url#http://}"
term_press C-l
term_see Wren

term_start 80 24 "$starjar" --ui terminal
term_see Community
term_press F5
term_see "Community server"
term_press C-n
answer "${url#http://}"
answer Pip
answer "crunchy secret"
term_see "**************"
term_hides crunchy || term_fail "the password shows:"
answer "crunchy secret"
term_see "Signed in as Pip"
grep -rq crunchy "$XDG_DATA_HOME" && fail "the password was stored"

# A rival's entry: watch it, vote for it, keep it, and befriend its maker.
term_see Wren
term_press Enter
term_see Efficiency
term_press v
term_see "1 vote"
term_press k
term_see "is now among your blueprints"
term_press Escape
term_see "Add friend"
term_press a
term_see "Wren is now among your friends"
term_press F4
term_see "Our boards"

# The gallery: search, and publish what was kept.
term_press F2
term_see "Designs: 2"
term_press /
answer pocket
term_see "Designs: 1"
term_press l
term_see "Copied $url/d/"
term_press Escape
term_see "Designs: 2"
term_press p
term_see "by Wren"
term_press Enter
term_see "Publish in the gallery"
term_press Tab Tab
answer "borrowed, gears"
term_see "Designs: 3"
api GET "gallery?tag=borrowed"
expect_equal "$(field '.designs[0].username')" Pip

# With the server down, a challenge is solved and submitted, and the game is closed.
server_stop "$server_pid"
term_press Escape
term_see Challenges
term_press F3 Enter
term_see "Parts:"
term_press Enter 1 Space Right Right Right 7 Space 1 Right Space Right Right Right Space
term_see "Gear wheel 10/20"
term_press Escape
term_see_no "Esc drop"
term_press Left Left Left u
term_see "Solved!"
term_press p
term_see "can't be reached"
term_press C-c
term_expect_exit

# It comes back, but the token has expired meanwhile.
sql "DELETE FROM tokens"
server_start --listen "${url#http://}"
term_start 80 24 "$starjar" --ui terminal
term_see "Your sign-in has expired"
board_has cost Pip && fail "it was taken without a token"
term_press F5
term_see "Nothing is lost"
answer "smooth secret"
term_see_no "Nothing is lost"
term_see_no "Asking the server"
term_press C-u
answer "crunchy secret"
eventually board_has cost Pip || term_fail "it was never sent:"
term_see "you match or beat"
term_press Escape
term_see Challenges
term_press F3 Up
term_see "of 2"
term_see "World: #"
