# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# What the gallery's and pages' tests share. Source it after support/server.sh.

markup="<marquee>'\"><img src=x onerror=alert(1)>&amp;"

solution() { echo "$root/tests/solutions/$1.json"; }

# publish TOKEN SOLUTION [JQ]: JQ adds fields, and may use $markup. Sets $id.
publish() {
    api POST gallery "$1" "$(jq --arg markup "$markup" "{blueprint: tojson} + ${3:-{\}}" "$(solution "$2")")"
    id=$(field .id)
}

# Three players solve a challenge and share designs, and one has a career and joins a world.
# Sets $shared_id to the design whose every text is markup.
populate() {
    local token name long
    long=$(printf 'W%.0s' {1..24})
    for name in thrifty compact busy; do
        token=$(register $name)
        api POST challenges/first-gears/solutions "$token" \
            "$(jq --arg name "$markup" '{blueprint: (.name = $name | tojson)}' "$(solution first-gears/$name)")"
        case $name in
        thrifty)
            api PATCH me "$token" '{"display_name":"<marquee>Zoë\u0027\"&lt;"}'
            publish "$token" circuits-60/compact \
                '{name: $markup, description: "\($markup)\n\("x" * 300)", tags: ["<marquee>&a=#"]}'
            shared_id=$id
            ;;
        compact)
            api PATCH me "$token" "{\"display_name\":\"$long\"}"
            publish "$token" hot-metal/steady '{name: ("W" * 60)}'
            publish "$token" long-haul/two-lanes '{blueprint: (.challenge = "long-haul" | tojson)}'
            ;;
        busy) publish "$token" tar-pit/flare '{name: "Flare stack"}' ;;
        esac
        expect_status 201
    done
    api POST worlds/main/messages "$token" '{"event":"action.kitchen.click","count":1}'
    expect_status 200
    api POST careers "$token" '{}'
    career=$(field .id)
    journal=$(field '{sequence, history, tick: 0, commands: [
        {event: "action.kitchen.click", count: 7}, {event: "action.kitchen.sell"}
        | {tick: 0, message: .}]}')
    eventually all_checked "$token" || fail "the solutions and the career were never checked"
}

all_checked() {
    api POST "careers/$career/journal" "$1" "$journal"
    [[ $status == 20[02] ]] || fail "the journal was refused: $body"
    [[ $status == 200 ]] && api GET challenges/first-gears/leaderboard && (($(field .total) == 3))
}
