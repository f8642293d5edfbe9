#!/usr/bin/env bash
# Every relative link, anchor and source path in the Markdown files leads somewhere.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
cd "$root"

# shellcheck disable=SC2016 # the backticks are Markdown's
prose() { sed '/^```/,/^```/d' "$1"; }

# As GitHub makes them from headings.
anchors() { prose "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}'; }

links=0 paths=0 broken=()
declare -A anchors_of
while read -r page; do
    while IFS='#' read -r file anchor; do
        links=$((links + 1))
        target=${file:+$(dirname "$page")/$file}
        target=${target:-$page}
        if [[ ! -e $target ]]; then
            broken+=("$page links to $file, which is missing")
        elif [[ $anchor ]]; then
            : "${anchors_of[$target]:=$(anchors "$target")}"
            [[ $'\n'${anchors_of[$target]}$'\n' == *$'\n'"$anchor"$'\n'* ]] ||
                broken+=("$page links to $file#$anchor, which is no heading")
        fi
    done < <(prose "$page" | grep -oP '\]\(\K(?!https?:)[^)]+')

    # The changelog may name what is gone.
    [[ $page != ./CHANGELOG.md ]] || continue
    while read -r path; do
        paths=$((paths + 1))
        # A placeholder in capitals, as in tests/solutions/ID, ends the part that must exist.
        compgen -G "${path%%/[A-Z][A-Z]*}" >/dev/null || broken+=("$page names $path, which is missing")
    done < <(grep -oP '(?<![\w/.-])(src|tests|bench|scripts|content/(base|workshop)|packaging|examples|assets|cmake|docs)/[\w/.*-]*(?<!\.)' "$page")
done < <(find ./*.md assets docs tests -name '*.md')

((${#broken[@]} == 0)) || fail "$(printf '\n%s' "${broken[@]}")"
((links > 100 && paths > 20)) || fail "only $links links and $paths paths were found"
