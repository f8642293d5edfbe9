# shellcheck shell=bash disable=SC2154
# The Contracts page at each port that has its own picture, and at some that are made from parts.

# land_at PORT: on the Contracts page there, at the end of a career.
land_at() {
    local save=$scratch/$1.starjar
    mv "$(bot_save 12)" "$save"
    "$starjar" script --save "$save" >/dev/null <<END
{"event":"action.ship.movement_attempt","destination":"$1"}
{"event":"action.clock.advance","seconds":900}
END
    resume "$save"
    if shows Chapter; then press Escape; fi
    step Contracts F2
    screen "$(tr 'A-Z ' 'a-z-' <<<"$1")" Grout k
}

land_at Saturn
in_terminal && return
screen table Outlook a
peek face Chapter a F1 i Left
for port in Earth Luna Mars Jupiter Uranus Neptune Pluto Bramble Mercury Venus Europa Titan 'Sol Gate'; do
    land_at "$port"
done
