# shellcheck shell=bash disable=SC2034,SC2154
# Shared by scripts/build-web and scripts/package, whose programs carry their libraries inside them.
# Source it after setup.sh.

# Debian's source packages, which cmake/libraries compiles.
web_libraries=(cairo gmp jansson libpng1.6 libsodium libyaml pixman sqlite3 utf8proc xxhash zlib)
desktop_libraries=("${web_libraries[@]}" cgif curl fribidi harfbuzz hunspell libogg libsdl2
    libsdl2-mixer opus opusfile)
linux_libraries=("${desktop_libraries[@]}" mbedtls ncurses)
windows_libraries=("${desktop_libraries[@]}" musl)
copyleft_libraries=(cairo fribidi gmp hunspell)

# Installed packages, of which something is shipped.
desktop_extras=(fonts-inter fonts-dejavu-core hunspell-en-us libgcc-s1)

linux_packages=(libxext-dev libxcursor-dev libxrandr-dev libasound2-dev libpulse-dev xz-utils)
windows_packages=(g++-mingw-w64-x86-64-posix nsis zip icoutils librsvg2-bin)

# set_up_port PRESET 'LIBRARY...' PACKAGE...
set_up_port() {
    set_up release "${play_packages[@]}" dpkg-dev debian-archive-keyring make tcl "${@:3}"
    build release sprite_compiler
    # shellcheck disable=SC2086 # a list
    scripts/fetch-sources build/sources $2 cmocka
    if command -v ccache >/dev/null; then
        export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
    fi
    set_up "$1"
}

# licence NAME FILE
licence() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

# licences COMMAND 'LIBRARY...' PACKAGE...: of what that command builds.
licences() {
    local name file
    echo "Starjar, and what is built into it or comes with it."
    echo "Each library's source is Debian's source package of that name. In the game's source,"
    echo "\`$1\` builds it again with those in build/sources, changed or not."
    licence Starjar LICENSE
    for name in $2; do
        file=build/sources/$name/debian/copyright
        [[ -f $file ]] || file=build/sources/$name/COPYING
        licence "$name" "$file"
    done
    for name in libstb-dev "${@:3}"; do
        licence "$name" "/usr/share/doc/$name/copyright"
    done
    for name in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-1.1; do
        licence "$name, where it is named above" "/usr/share/common-licenses/$name"
    done
}
