#!/usr/bin/env bash
# An installation of this build works after it has been moved, and its manual is true.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"

prefix="$scratch/moved here"
cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$prefix"
cp "$root/tests/solutions/first-gears/thrifty.json" "$scratch/design.json"
cd "$scratch"
ln -s "$prefix/bin/starjar" link
starjar=$scratch/link

programs_find_their_content_and_each_other() {
    expect_contains "$("$starjar" script --seed 1 <<<'{"event":"action.kitchen.click"}')" '"ok":true'
    "$starjar" blueprint render design.json --challenge first-gears -o design.png >/dev/null
    expect_contains "$(file design.png)" 'PNG image'
    SDL_VIDEODRIVER=none expect_refusal 1 'window' "$starjar" --ui window </dev/null
    server_start --job-threads 1
    api GET /challenges
    expect_status 200 first-gears
    server_stop "$server_pid"
    if grep -rlI -e "$scratch" -e "$root/" "$prefix"; then fail "those files hold a path"; fi
}

the_terminal_game_needs_no_display() {
    if ldd "$starjar" | grep -E 'lib(X|xcb|SDL|cairo|pq|microhttpd)'; then
        fail "starjar links those"
    fi
}

manual() { MANWIDTH=200 man --manpath "$prefix/share/man" --warnings "$1" 2>>man.log; }

# Whatever --help shows is accepted, and whatever is accepted is in --help and in the manual.
the_manual_has_every_option() {
    local page help options flag name usage
    page=$(manual starjar-window)
    help=$("$starjar" --help)
    options=${page#*$'\nOPTIONS'} options=${options%EXIT STATUS*}
    while read -r flag; do
        grep -qe "$flag\b" <<<"$options" || fail "packaging/man/starjar.6.in lacks $flag"
        grep -qe "${flag/--output/-o}\b" <<<"$help --help" || fail "no usage line shows $flag"
    done < <(grep -rhoP '"\K[a-z-]+(?=", (required|no)_argument)' "$root/src/cli" | sed 's/^/--/')

    while read -r name; do
        usage=$("$starjar" "$name" --help)
        expect_contains "$page" "starjar $name"
        while read -r flag; do
            expect_refusal 2 'no option --unheard-of' "$starjar" "$name" "$flag" --unheard-of
        done < <(grep -oP -e '--[a-z-]+(?=\])' <<<"$usage")
        while read -r flag; do
            expect_refusal 2 "$flag needs a value" "$starjar" "$name" "$flag"
        done < <(grep -oP -e '[ []\K--?[a-z-]+(?= [^|])' <<<"${usage%$'\n'*}")
    done < <(grep -oP '^  starjar \K\S+' <<<"$help")

    page=$(manual starjar-server)
    while read -r name; do
        (($(grep -cE -e "^ {5,7}$name( |$)" <<<"${page#*COMMANDS}") == 1)) ||
            fail "the server's manual should list $name once"
    done < <("$starjar" serve help | grep -oP '^  \K\S+')
    expect_equal "$(<man.log)" ''
}

the_desktop_entry_leads_somewhere() {
    local entry=$prefix/share/applications/starjar.desktop
    expect_equal "$(desktop-file-validate "$entry")" ''
    [[ -x $prefix/bin/$(sed -n 's/^Exec=//p' "$entry") ]] || fail "its program is missing"
    xmllint --noout "$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"
}

every_file_is_in_a_package() {
    local pattern
    cp -rs "$prefix" "$scratch/usr"
    mkdir -p usr/share/starjar/web # which only scripts/build-web makes
    # Debian's libraries are one folder deeper.
    while read -r pattern _; do
        # shellcheck disable=SC2086 # it is a pattern
        rm -r ${pattern/lib\/\*/lib*}
    done < <(grep -h '^usr' "$root"/packaging/debian/{*.install,not-installed})
    expect_equal "$(find usr ! -type d)" ''
}

a_missing_part_is_named() {
    rm -r "$prefix"/bin/starjar-* "$prefix/share/starjar/content/base"
    expect_refusal 1 'package starjar-server' "$starjar" serve
    expect_refusal 1 'package starjar-window' "$starjar" --ui window
    expect_refusal 1 'package starjar-window' env DISPLAY=:0 "$starjar" </dev/null
    expect_refusal 1 'package starjar-render' "$starjar" blueprint render design.json -o design.png
    expect_refusal 1 'share/starjar/content/base' "$starjar" script </dev/null
}

programs_find_their_content_and_each_other
the_terminal_game_needs_no_display
the_manual_has_every_option
the_desktop_entry_leads_somewhere
every_file_is_in_a_package
a_missing_part_is_named
