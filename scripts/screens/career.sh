# shellcheck shell=bash disable=SC2154
# Every tab, well into a career.
resume "$(bot_save 1.2)"
screen kitchen 'Price each' F1
screen story Chapter i
press Escape

screen market 'Best buyer' F2
screen warehouse Warehouse w
screen routes Routes r
screen news News n
screen ledger Ledger l
screen messages Messages m

screen map Destinations F3
screen other-star 'Jump: Sol' j

screen floor 'Show me' F4
screen plots Plots p
screen dashboard Record o
screen ratios Ratios c
screen chain Chain n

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
screen income 'While on' i
screen help Help '?'
screen help-topic Help Right Right

resume "$(bot_save 12)"
screen finished Ladder F7
screen ending 'Play on' e
