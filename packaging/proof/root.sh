# shellcheck shell=bash disable=SC2154
# Makes bare Debian roots, and runs commands in the one at $jail. Needs root, and $root.

enter=$root/packaging/proof/enter.sh
as_root() { "$enter" "$jail" root "$@"; }
as_player() { "$enter" "$jail" player "$@"; }

# make_root SUITE FOLDER: Debian's essential packages, apt, and a user. One that is whole is kept.
make_root() {
    local jail=$2
    [[ -d $jail/home/player ]] && return
    rm -rf --one-file-system "$jail"
    mkdir -p "$jail"
    debootstrap --variant=minbase "$1" "$jail" ${MIRROR:+"$MIRROR"} >/dev/null
    printf '127.0.0.1 localhost\n' >"$jail/etc/hosts"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$jail/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$jail/etc/dpkg/dpkg.cfg.d/throw-away"
    as_root useradd --create-home player
}
