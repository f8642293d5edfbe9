#!/usr/bin/env bash
# What `scripts/package windows` made, from installing to uninstalling, under Wine. It is given a
# native build, for a server and to swap saves with. With SHOTS set to a folder, it leaves pictures.
# shellcheck disable=SC2016 # the dollars are money
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/support/server.sh
source "$root/tests/support/server.sh"
# shellcheck source=tests/e2e/rivals.sh
source "$root/tests/e2e/rivals.sh"
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

shot() { [[ -z ${SHOTS:-} ]] || import -window root "$SHOTS/$1.png"; }
# xdotool's keys for other scripts don't reach Wine, which also takes a moment to see a new clipboard.
try_paste() { window_press ctrl+v && PATIENCE=5 eventually window_shows "$1"; }
paste() {
    printf %s "$1" | xclip -selection clipboard
    eventually try_paste "$1" || window_fail "nothing came from the clipboard:"
}
answer() { window_type "$1" && window_press Return; }
click_script() { printf '{"event":"action.kitchen.click"}\n{"event":"query.kitchen.info"}\n'; }
setup=$(echo "$root"/build/packages/*-setup.exe)

# Wine names the profile's folder after USER, and links its Pictures into HOME.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$scratch/home/Pictures"
export HOME=$scratch/home USER='Zoë 玩家' PATIENCE=${PATIENCE:-120}
window_start_display 2560x1440
mkdir "$WINEPREFIX"
wineserver --persistent
at_exit 'wineserver --kill; wineserver --wait'
wineboot --init 2>/dev/null
wine winecfg -v win10
drive=$WINEPREFIX/drive_c
profile=$drive/users/$USER
installed=$profile/AppData/Local/Programs/Starjar
data=$profile/AppData/Roaming/Starjar
menu=$profile/AppData/Roaming/Microsoft/Windows/Start\ Menu/Programs/Starjar.lnk
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Starjar'
tool() { wine "$installed/starjar.exe" "$@"; }

step "The pinned career"
wine "$root/build/windows/pinned.exe"

step "A silent install"
wine "$setup" /S
[[ -f $menu && -f $installed/licences.txt ]] || fail "no Start menu entry, or no licences"
expect_contains "$(wine reg query "$entry")" UninstallString
expect_contains "$(file "$installed/starjar-window.exe")" '(GUI)'
expect_equal "$(tool --version)" "$("$starjar" --version)"

step "The tools, on paths with a drive, spaces and any script"
folder=$drive/Мои\ игры far='C:\Мои игры'
mkdir "$folder"
iconv -t UTF-16BE "$root/tests/solutions/first-gears/thrifty.json" >"$folder/歯車.json"
expect_equal "$(tool measure "$far\\歯車.json" --challenge first-gears --json)" \
    "$("$starjar" measure "$folder/歯車.json" --challenge first-gears --json)"
expect_equal "$(tool ratio Circuit 60)" "$("$starjar" ratio Circuit 60)"
for kind in png svg gif; do
    tool blueprint render "$far\\歯車.json" -o "$far\\a \`b'.$kind" >/dev/null
    expect_contains "$(file --mime-type "$folder/a \`b'.$kind")" "image/$kind"
done
echo 'commodity: [{name: Grain, title: Golden wheet}]' >"$folder/pack.yaml"
expect_contains "$(tool lint "$far\\pack.yaml" 2>&1 || true)" wheet
expect_refusal 1 'No such file' tool measure "$far\\none.json"
expect_refusal 1 'package starjar-server' tool serve

step "A save carried both ways"
"$starjar" bot --strategy mixed --hours 1 --seed 1 --save "$folder/ход.starjar" >/dev/null
cp "$folder/ход.starjar" "$scratch/native.starjar"
expect_equal "$(click_script | tool script --save "$far\\ход.starjar")" \
    "$(click_script | "$starjar" script --save "$scratch/native.starjar")"
expect_equal "$("$starjar" verify "$folder/ход.starjar" | grep -oE '[0-9a-f]{16}')" \
    "$(tool verify "$scratch/native.starjar" | grep -oE '[0-9a-f]{16}')"

step "The first minutes, with the player's own music"
mkdir -p "$data" "$folder/Музыка"
sox -n -r 22050 -c 1 "$folder/Музыка/1 音.ogg" synth 2 sine 400 gain -1 repeat 300
printf '%s\r\n' "music_folder = $far\\Музыка" >"$data/settings.conf"
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/heard.raw
has_tone() {
    tail -c 88200 "$SDL_DISKAUDIOFILE" | sox -t s16 -r 44100 -c 2 - -n remix 1 stat 2>&1 |
        awk '/^Rough/ { near = $3 > 375 && $3 < 425 } END { exit !near }'
}
start_game() { window_start wine "$installed/starjar-window.exe" "$@"; }
start_game
window_see "♪ 1 音"
eventually has_tone || fail "the tune is not heard"
paste 'Ада 玩家'
window_click 'Start a career'
window_see 'Sell for'
window_click '[jar]'
xdotool click --repeat 100 --delay 60 1
window_click 'Sell for'
window_click 'Upgrade for $100'
window_see_no 'Upgrade for $100'
shot kitchen
window_press F12
has_picture() { [[ $(find "$profile/Pictures/" -name 'starjar-*.png') ]]; }
eventually has_picture || fail "no screenshot was saved"

step "A kill that loses nothing"
save=$(echo "$data"/saves/*.starjar)
expect_refusal 1 'another' tool verify "$save"
kill -KILL "$window_pid"
wait "$window_pid" 2>/dev/null || true
eventually tool verify "$save" >/dev/null 2>&1 || fail "$(tool verify "$save" 2>&1)"
expect_upgrade_kept() {
    expect_equal "$(tool script --save "$save" <<<'{"event":"query.kitchen.info"}' |
        jq '.events[] | select(.event == "kitchen.info").upgrades.price_each.level')" 1
}
expect_upgrade_kept

step "An upgrade over an older install"
unset SDL_DISKAUDIOFILE
export SDL_AUDIODRIVER=dummy
older=$scratch/older
mkdir "$older"
cp -r "$root"/build/packaging/*-windows/{starjar.exe,content} "$older"
echo 'not: [a pack' >"$older/content/base/withdrawn.yaml"
"$root/packaging/windows/removals.sh" "$older" >"$scratch/removals.nsh"
makensis -V1 -NOCD -DVERSION=0.0.1 "-DGAME=$older" "-DREMOVALS=$scratch/removals.nsh" \
    "-DICON=$root/build/windows/starjar.ico" "-DOUTPUT=$scratch/older.exe" \
    -X'SetCompressor /FINAL zlib' "$root/packaging/windows/installer.nsi"
wine "$scratch/older.exe" /S
expect_refusal 1 withdrawn.yaml tool script </dev/null
echo mine >"$installed/notes.txt"
wine "$setup" /S
expect_upgrade_kept

step "HTTPS, on a dense screen"
openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
    -keyout "$scratch/key.pem" -out "$folder/ca.pem" 2>/dev/null
curl_options+=(--cacert "$folder/ca.pem")
server_start --tls-cert "$folder/ca.pem" --tls-key "$scratch/key.pem"
register Pip >/dev/null
rival Wren thrifty
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
start_game
expect_contains "$(xdotool getwindowgeometry "$window_id")" 1920x1080
window_click Community
window_see 'Community server'
answer "$url"
answer Pip
answer 'peanut butter'
window_see 'certificate is not trusted'
window_click 'Only for a server'
paste "$far\\ca.pem"
window_press Return
window_see Wren
shot board
! wine "$setup" /S || fail "it was installed over a running game"
wine taskkill /im starjar-window.exe >/dev/null # as by its close button
window_expect_exit

step "The uninstall"
wine "$installed/starjar-uninstall.exe" /S
is_gone() { [[ $(ls "$installed") == notes.txt && ! -e $menu ]] && ! wine reg query "$entry" &>/dev/null; }
eventually is_gone || fail "it left: $(ls "$installed")"

step "The portable zip, which finds the same saves"
unzip -q "$root"/build/packages/*-windows.zip -d "$folder"
installed=$(echo "$folder"/starjar-*-windows)
expect_upgrade_kept
