#!/usr/bin/env bash
# A folder of src/ui includes only itself and those on earlier rows, so there are no circles and no
# tab includes another.
set -euo pipefail
cd "$(dirname "$0")/../../src/ui"

tabs=$(grep -oP 'X\(\w+, \K\w+(?=_tab,)' ../protocol/screens.h | xargs)
rows=(
    core
    'editor blueprints'
    community
    workshop
    "$tabs"
    academy
    play
    'links preferences ranked title worlds'
)

declare -A row_of
for row in "${!rows[@]}"; do
    for folder in ${rows[row]}; do
        row_of[$folder]=$row
    done
done

status=0
for folder in */; do
    folder=${folder%/}
    if [[ ! -v row_of[$folder] ]]; then
        echo "src/ui/$folder has no place in the order in $0"
        status=1
        continue
    fi
    while IFS=: read -r file line used; do
        if [[ $used != "$folder" ]] && ((${row_of[$used]:-${#rows[@]}} >= ${row_of[$folder]})); then
            echo "src/ui/$file:$line: $folder may not include $used"
            status=1
        fi
    done < <(grep -rnoP '^#include ["<](ui|\.\.)/\K[^/">]+' "$folder")
done
exit $status
