# shellcheck shell=bash disable=SC2154
# Signing in, the community, a ranked career and a shared world, on a server of its own.
# shellcheck source=tests/e2e/rivals.sh
source "$root/tests/e2e/rivals.sh"
answer() { write "$1" && press Enter; }

echo 'career: {cash: 50000}' >"$scratch/rich.yaml"
server_start --pack "$scratch/rich.yaml"
rival Juno busy
rival_publishes two-cultures/thrifty 'Two cultures' science
rival_publishes long-haul/railway 'Night freight' trains
rival Ozzie compact
rival_publishes circuits-100/compact 'A hundred circuits' dense
rival Wren thrifty
rival_publishes hot-metal/compact 'Pocket forge' tiny
rival_publishes circuits-60/brisk 'Circuit row' brisk
# Wren builds the first hour's factory in the shared world, for a visit.
while read -r message; do
    api POST worlds/main/messages "$token" "$message"
    expect_status 200 '"ok":true'
done < <(grep action.factory "$root/scripts/screens/first-hour.jsonl")

play
see Community
screen sign-in 'Community server' F5
press C-n
answer "${url#http://}"
answer Pip
answer 'crunchy secret'
screen register 'Once more'
answer 'crunchy secret'
step 'Signed in as'
screen boards Wren
screen challenge-list 'Hot Metal' c
step 'Add friend' Escape
screen watch Efficiency Enter
step 'Add friend' Escape
step 'among your friends' a
screen gallery 'Designs: 5' F2
screen friends 'Our boards' F4
screen add-friend Cancel a
press Escape
screen outbox Outbox F5
screen account answering F6
peek password Cancel p
peek display-name Cancel n

step 'Play online' Escape
step 'Ranked career' F1
screen no-ranked-careers 'You have none' r
step Energy n
step 'Back to the title' Space s Escape
screen ranking 'Your play' r s
step 'Back to the title' Escape Escape
step Community t
step 'Ranked career' F1
screen ranked-careers 'New career' r
peek go-back 'kept as a' g
peek withdraw 'server forgets' w
step 'Play online' Escape
screen wealth Pip F5 F3

step 'Play online' Escape
step 'Shared world' F1
screen worlds Join w
screen world-kitchen Energy Enter
screen players Wren F10
screen visit 'at capacity' End Enter
server_kill "$server_pid"
screen connection-lost Reconnecting
server_start --listen "${url#http://}" --pack "$scratch/rich.yaml"
see 'Connected again'

play
see Workshop
step Blueprints F4
step Import b
import_design circuits-100/compact.json
screen publish 'Publish in the gallery' u
press Enter
step 'Play online' Escape
step 'Add friend' F5
step 'Designs: 6' F2
step 'Designs: 1' m
peek take-down 'Take it down' d

play
see Challenges
step 'First gears' F3
step 'Parts:' Enter
screen challenge-world Wren Enter F4

server_kill "$server_pid"
play
see Workshop
step Blueprints F4
step Import b
import_design two-cultures/brisk.json
step 'Publish in the gallery' u
press Enter
step 'Play online' Escape
screen server-away "can't be reached" F5
screen outbox-waiting Discard F5
peek discard 'Discard it' d
