#!/usr/bin/env bash
# enter.sh ROOT USER COMMAND...: runs it in that root, at the user's home, with none of this
# system's environment. What it mounts goes when it ends.
set -euo pipefail
if [[ ${1:-} != --unshared ]]; then
    exec unshare --mount "$0" --unshared "$@"
fi
jail=$2 user=$3
shift 3

# Programs find their own path in /proc, and sudo wants the root to be a mount.
mount --bind "$jail" "$jail"
mount -t proc proc "$jail/proc"
mount -t tmpfs tmpfs "$jail/dev/shm"
mount -t devpts -o newinstance,ptmxmode=0666 devpts "$jail/dev/pts"
mount --bind "$jail/dev/pts/ptmx" "$jail/dev/ptmx"

home=$(awk -F : -v user="$user" '$1 == user { print $6 }' "$jail/etc/passwd")
exec chroot --userspec="$user:$user" "$jail" env --ignore-environment --chdir="$home" \
    HOME="$home" USER="$user" PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 \
    TERM="${TERM:-dumb}" DEBIAN_FRONTEND=noninteractive "$@"
