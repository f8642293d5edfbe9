# shellcheck shell=bash disable=SC2154
# Every tab, well into a career.
# shellcheck source=tests/e2e/faked_clock.sh
source "$root/tests/e2e/faked_clock.sh"
launcher+=("${faked[@]}")

# Opens it five minutes on, so that there are messages.
return_to() {
    move_clock 300
    play --save "$1"
    see Continue
    step 'were away' Enter
    press Enter
}

# At home, since a far port may have no bank open.
save=$(bot_save 1.2)
"$starjar" script --save "$save" >/dev/null <<'END'
{"event":"action.ship.movement_attempt","destination":"Earth"}
{"event":"action.clock.advance","seconds":300}
END
return_to "$save"
screen kitchen 'Price each' F1
screen story Chapter i
press Escape

peek shelf 'In stock' h

screen chain 'Show me' '#'
screen chain-next 'Limit 2' n

screen market 'Best buyer' F2
screen market-table Norm z
press z
screen warehouse Warehouse w
screen routes Routes r
screen contracts Contracts k
screen news News n
screen ledger Ledger l
screen messages Messages m

screen map Destinations F3
screen other-star 'Jump: Sol' j

screen floor 'Show me' F4
screen plots Plots p
screen dashboard Record o
screen ratios Ratios c
screen flows Flows n

screen fleets 'Your fleets' F5 Down
screen orders Orders o
screen new-order 'New order' a
press Escape
screen formation Front g
screen port 'Cargo module' p
screen shipyard Mounts y
screen fights Fights l

screen bank Deposit F6
screen deposit afterwards Down d
press Escape

screen ladder Ladder F7
screen crates 'Build a line' c
screen research 'Research' r
screen research-trade Telescope t Down Right
screen perks 'For traders' p
screen income 'While on' i
screen achievements 'All ' a
screen help Help '?'
screen help-topic Help Right Right

# At its end, where the figures are longest.
return_to "$(bot_save 12)"
screen late-kitchen 'Price each' F1
screen late-chain 'Show me' '#'
screen late-market 'Best buyer' F2
screen late-warehouse Warehouse w
screen late-routes Routes r
screen late-ledger Ledger l
screen late-goods Made t
screen late-map Destinations F3
screen late-floor 'Show me' F4
screen late-plots Plots p
screen late-dashboard Record o
screen late-fleets 'Your fleets' F5 Down
screen late-shipyard Mounts y
screen late-bank Deposit F6
screen late-crates 'Build a line' F7 c
screen late-research Research r
screen late-perks 'Jam Session' p
screen late-income 'While on' i
screen finished Ladder l
screen milk-run 'Milk Run' g
