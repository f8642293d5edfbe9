# shellcheck shell=bash
# For benchmarks that play many careers, and are given the build folder.
# Sets $starjar, and $REPORTS to a folder for the bots' reports unless the caller has named one.
export LC_ALL=C

# shellcheck disable=SC2034 # read by the benchmarks
starjar=$(realpath "$1")/starjar
if [[ -z ${REPORTS:-} ]]; then
    REPORTS=$(mktemp -d)
    trap 'rm -rf "$REPORTS"' EXIT
fi
mkdir -p "$REPORTS"
