# shellcheck shell=bash disable=SC2154
# Source it after common.sh.

# unpack FOLDER: of what 0d27c8a stored, into $scratch/FOLDER.
unpack() {
    cp -R "$root/tests/released/0d27c8a/$1" "$scratch"
    gunzip --recursive "$scratch/$1"
}
