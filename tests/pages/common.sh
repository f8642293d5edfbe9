# shellcheck shell=bash disable=SC2034,SC2154
# What the gallery's and pages' tests share. Source it after support/server.sh.

export LSAN_OPTIONS=suppressions=$root/tests/window/library_leaks.txt:print_suppressions=0
markup="<marquee>'\"><img src=x onerror=alert(1)>&amp;"

solution() { echo "$root/tests/solutions/$1.json"; }

# publish TOKEN SOLUTION [JQ]: JQ adds fields, and may use $markup. Sets $id.
publish() {
    api POST gallery "$1" "$(jq --arg markup "$markup" "{blueprint: tojson} + ${3:-{\}}" "$(solution "$2")")"
    id=$(field .id)
}

# expect_listed NAMES [NAME=VALUE...]: the gallery lists just these, parted by commas.
expect_listed() {
    local wanted=$1 query
    shift
    query=$(jq -rn '$ARGS.positional | map(capture("(?<n>[^=]*)=(?<v>.*)") | "\(.n)=\(.v | @uri)")
        | join("&")' --args "$@")
    api GET "gallery?$query"
    expect_status 200
    [[ $(field '[.designs[].name] | join(",")') == "$wanted" ]] ||
        fail "$* listed $(field '[.designs[].name]'), not $wanted"
}
