# shellcheck shell=bash disable=SC2154 # common.sh sets the variables
# expect_profit PACK GOOD FROM TO: at normal prices, carrying ten of GOOD from FROM to TO pays.
expect_profit() {
    local answers
    cat >"$scratch/calm.yaml" <<YAML
career: {cash: 100000}
market: {news_percent: 0}
commodity: {name: $2, standard_deviation: 0}
YAML
    answers=$(jq -nc --arg good "$2" --arg from "$3" --arg to "$4" '
        def fly($port): {event: "action.ship.movement_attempt", destination: $port},
                        {event: "action.clock.advance", seconds: 600};
        def order($port; $buy): {event: "action.user.order",
            order: {location: $port, commodity: $good, buy: $buy, hold_quantity: 10}};
        {event: "query.user.info"} as $cash |
        if $from == "Earth" then empty else fly($from) end,
        $cash, order($from; true), fly($to), order($to; false), $cash' |
        "$starjar" script --seed 1 --pack "$1" --pack "$scratch/calm.yaml")
    expect_equal "$(jq -r 'select(.ok | not) | .error' <<<"$answers")" ""
    jq -se '[.[].events[] | select(.event == "user.info") | .cash | tonumber] | .[1] > .[0]' \
        <<<"$answers" >/dev/null || fail "$2 from $3 to $4 made no profit"
}
