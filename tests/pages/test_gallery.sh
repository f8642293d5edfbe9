#!/usr/bin/env bash
# The gallery's routes, on both databases.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/pages/common.sh
source "$root/tests/pages/common.sh"

# expect_listed NAMES [NAME=VALUE...]: the gallery lists just these, parted by commas.
expect_listed() {
    local wanted=$1 pair query=()
    shift
    for pair in "$@"; do query+=(--data-urlencode "$pair"); done
    body=$(curl "${curl_options[@]}" --fail --get "${query[@]}" "$url/api/v1/gallery")
    [[ $(field '[.designs[].name] | join(",")') == "$wanted" ]] ||
        fail "$* listed $(field '[.designs[].name]'), not $wanted"
}

publishing() {
    publish '' first-gears/thrifty
    expect_status 401
    publish "$ada" first-gears/thrifty '{name: "Draft", scores: {cost: "1"}, votes: 99}'
    expect_status 201
    expect_equal "$(field '[.scores | .throughput, .cost, .footprint, .power] + [.votes]')" \
        '["20","340",13,4,0]'
    thrifty=$id
    publish "$ada" first-gears/thrifty \
        '{name: " ÉTOILE ", description: "Straße\r\nЗавод", tags: ["Früh", "FRÜH"]}'
    expect_status 200
    expect_equal "$id $(field '[.name, .description, .tags[0], .tags[1], .mine]')" \
        "$thrifty "'["ÉTOILE","Straße\nЗавод","früh","gear wheel",true]'
    expect_contains "$(field .blueprint | "$starjar" blueprint decode -)" '"name":"ÉTOILE"'

    publish "$ada" first-gears/compact '{name: "100% full!"}'
    compact=$id
    publish "$ada" first-gears/busy
    expect_status 409 "up to 2 designs"
    publish "$bo" first-gears/busy '{name: "a_b", description: "it\u0027s \"q\" \\"}'
    busy=$id
}

refusals() {
    local status_wanted text fields
    while IFS='|' read -r status_wanted text fields; do
        publish "$bo" first-gears/compact "$fields"
        expect_status "$status_wanted" "$text"
    done <<'END'
422|up to 60 characters|{name: ("é" * 61)}
422|up to 1000 characters|{description: ("x" * 1001)}
422|control characters|{name: "a\u001b[2J"}
422|up to 8 tags|{tags: [range(9) | tostring]}
422|up to 24 characters|{tags: ["x" * 25]}
400|list of strings|{tags: [1]}
400|must be a string|{name: 7}
422|share code|{blueprint: "SJ1eJw="}
422|no parts|{blueprint: ({format: 1, entities: []} | tojson)}
END
    api GET 'gallery?sort=id'
    expect_status 400
    api GET 'gallery?q=1+2+3+4+5+6+7+8+9'
    expect_status 400 "8 words"
}

searching() {
    local word
    for word in etoile étoile STRASSE зАВОД 'ada früh'; do expect_listed ÉTOILE "q=$word"; done
    for word in % '!' '0%'; do expect_listed '100% full!' "q=$word"; done
    for word in _ "'" '"q"' "\\"; do expect_listed a_b "q=$word"; done
    expect_listed '' q=f_ll
    expect_listed '' 'q=etoile full'
    expect_listed ÉTOILE tag=FRÜH
    expect_listed '' tag=frü
    expect_listed a_b username=BO
    expect_listed '' username=nobody
    expect_listed 'ÉTOILE,a_b,100% full!' sort=cost
    expect_listed 'a_b,100% full!,ÉTOILE' sort=throughput
    expect_listed 'ÉTOILE' sort=footprint offset=1 limit=1
    expect_equal "$(field .total)" 3
    api GET gallery/tags
    expect_equal "$(field '.tags[0]')" '{"tag":"gear wheel","count":3}'
}

voting() {
    local voters=()
    api PUT "gallery/$thrifty/vote" "$ada"
    expect_status 403
    for _ in 1 2 3 4; do
        api PUT "gallery/$thrifty/vote" "$bo" &
        voters+=($!)
    done
    wait "${voters[@]}"
    api GET "gallery/$thrifty" "$bo"
    expect_equal "$(field '[.votes, .voted, .mine]')" '[1,true,false]'
    expect_listed 'ÉTOILE,a_b,100% full!'
    api PUT "gallery/$busy/vote" "$ada"
    api DELETE "gallery/$busy/vote" "$ada"
    expect_equal "$(field '[.votes, .voted]')" '[0,false]'
}

picture_status() {
    curl "${curl_options[@]}" -o "$scratch/picture" -w '%{http_code}' \
        "$url/api/v1/gallery/$1/picture.png"
}

pictures() {
    expect_equal "$(picture_status "$busy") $(picture_status "$busy")" "200 200"
    expect_equal "$(head -c 4 "$scratch/picture" | tail -c 3)" PNG
    api GET /metrics
    expect_status 200 $'\nstarjar_pictures_drawn_total 1\n'
}

taking_down() {
    api DELETE "gallery/$thrifty" "$bo"
    expect_status 403
    "$starjar" serve ban bo --db "$db" >/dev/null
    expect_listed '100% full!,ÉTOILE'
    expect_equal "$(field '[.designs[].votes]') $(picture_status "$busy")" '[0,0] 404'
    "$starjar" serve unban bo --db "$db" >/dev/null
    expect_listed 'ÉTOILE,a_b,100% full!'

    "$starjar" serve remove design "$compact" --db "$db" >/dev/null
    publish "$ada" first-gears/compact
    expect_status 403 "operator removed"
    api DELETE "gallery/$thrifty" "$ada"
    expect_status 200
    expect_listed a_b
    expect_equal "$(sql 'SELECT count(*) FROM gallery_votes')" 0
}

for kind in sqlite postgres; do
    server_database $kind
    server_start --gallery-designs 2
    ada=$(register ada) bo=$(register bo)
    publishing
    refusals
    searching
    voting
    pictures
    taking_down
    server_stop "$server_pid"
done
