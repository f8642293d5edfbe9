# shellcheck shell=bash
# Shared by ./play and ./check: installs what is missing, and builds. All output goes to stderr.

# Of "a|b", either will do, and the first is installed if neither is.
play_packages=(
    gcc libc6-dev cmake ninja-build pkgconf
    libyaml-dev libjansson-dev libsqlite3-dev libxxhash-dev libutf8proc-dev libstb-dev libgmp-dev
    zlib1g-dev libsodium-dev libncurses-dev ncurses-term libhunspell-dev hunspell-en-us
    'libsdl2-dev|libsdl2-compat-dev' libsdl2-mixer-dev libdecor-0-plugin-1-cairo
    libx11-dev libcairo2-dev libpango1.0-dev librsvg2-dev libcgif-dev
    'libcurl4-gnutls-dev|libcurl4-openssl-dev|libcurl4-nss-dev' ca-certificates
    libmicrohttpd-dev libpq-dev
    fonts-inter fonts-dejavu-core fonts-noto-core fonts-noto-color-emoji fonts-wqy-microhei
)

# shellcheck disable=SC2034 # read by scripts/build-web
web_packages=(emscripten woff2 python3)

# shellcheck disable=SC2034 # read by ./check
browser_test_packages=(chromium chromium-driver chromium-sandbox firefox-esr python3-selenium)

# shellcheck disable=SC2034 # read by ./check
wine_test_packages=(wine wine64 unzip xclip)

# shellcheck disable=SC2034 # read by ./check
check_packages=(
    "${play_packages[@]}"
    libcmocka-dev clang time
    tmux xvfb weston xdotool x11-apps imagemagick jq sqlite3 libfaketime procps
    curl openssl postgresql chromium chromium-sandbox python3 python3-yaml python3-jsonschema
    sox libsox-fmt-mp3 libxml2-utils
    libclang-rt-dev file wrk desktop-file-utils man-db zsh fish
)

# Versions of clang-format disagree, so this is one that both Debian 12 and 13 have.
# shellcheck disable=SC2034 # read by ./check
lint_packages=(clang-format-19 clang-tidy shellcheck flake8 mypy)

step() { echo "== $* (at $SECONDS s)" >&2; }

is_installed() {
    local name
    for name in ${1//|/ }; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$name" 2>/dev/null) == installed* ]] && return
    done
    return 1
}

# ./play asks for root here and nowhere else.
install_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("${package%%|*}")
    done
    ((${#missing[@]})) || return 0

    echo "Starjar needs these packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update </dev/null >&2 ||
        echo "Could not refresh every package list; trying with those at hand." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-remove --no-install-recommends "${missing[@]}" </dev/null >&2 && return
    echo "Starjar never removes a package. If apt wants to, see which: apt-get -s install ${missing[*]}" >&2
    return 1
}

# set_up PRESET PACKAGE...: leaves build/PRESET configured.
set_up() {
    local preset=$1 log
    shift
    if command -v apt-get >/dev/null; then
        install_packages "$@" || return
    fi
    [[ -f build/$preset/build.ninja ]] && return
    log=$(cmake --preset "$preset" 2>&1) && return
    echo "$log" >&2
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Install its equivalents of these Debian packages:" >&2
        printf '  %s\n' "${@%%|*}" >&2
    fi
    return 1
}

# Passes on what the compiler says. Ninja's count keeps to one line of a terminal, or to every
# hundredth step in a log.
show_progress() {
    local line count='^\[([0-9]+)/([0-9]+)\]' wipe=''
    while IFS= read -r line; do
        if [[ $line =~ ^ninja:\ (Entering|no\ work)|Re-checking\ globbed ]]; then
            continue
        elif [[ ! $line =~ $count ]]; then
            printf '%s%s\n' "$wipe" "$line"
        elif [[ -t 1 ]]; then
            wipe=$'\r\e[K'
            printf '%sBuilding Starjar: %d of %d' "$wipe" "${BASH_REMATCH[@]:1}"
        elif ((BASH_REMATCH[1] % 100 == 1)); then
            printf 'Building Starjar: %d of %d\n' "${BASH_REMATCH[@]:1}"
        fi
    done
    printf %s "$wipe"
}

# build PRESET [TARGET...]: silent when there is nothing to do.
build() {
    local preset=$1
    shift
    ninja -C "build/$preset" "$@" </dev/null | show_progress >&2
}
