# shellcheck shell=bash disable=SC2154
# Other players for a server's boards and gallery. Source it after server.sh.

# rival NAME SOLUTION: registers, submits that solution of first-gears, and sets $token.
rival() {
    local code
    token=$(register "$1")
    code=$("$starjar" blueprint encode "$root/tests/solutions/first-gears/$2.json")
    api POST challenges/first-gears/solutions "$token" "{\"blueprint\":\"$code\"}"
    [[ $status == 20? ]] || fail "the rival's solution got $status: $body"
}

# rival_publishes SOLUTION NAME TAG: as the last rival.
rival_publishes() {
    local code
    code=$("$starjar" blueprint encode "$root/tests/solutions/$1.json")
    api POST gallery "$token" "{\"blueprint\":\"$code\",\"name\":\"$2\",\"tags\":[\"$3\"]}"
    expect_status 201
}

board_has() {
    api GET "challenges/first-gears/leaderboard?metric=$1"
    [[ $(field '[.entries[].username] | join(" ")') == *"$2"* ]]
}
