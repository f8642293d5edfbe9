#!/usr/bin/env bash
# Records the real window with SDL's disk driver: the player's own files, and then a factory.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/window.sh
source "$root/tests/support/window.sh"
# shellcheck source=tests/e2e/first_line.sh
source "$root/tests/e2e/first_line.sh"

recording=$scratch/recording.raw
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$recording
second=$((44100 * 4))

# figure NAME FILE: one of sox's statistics. Amplitudes are in thousandths of full scale.
figure() {
    sox -t s16 -r 44100 -c 2 "$2" -n remix 1 stat 2>&1 |
        awk -v name="$1" '$1 == name && /amplitude|frequency/ { print int(/freq/ ? $3 : $3 * 1000) }'
}
has_recorded() { (($(stat -c %s "$recording") >= $1)); }

# hear NAME: that figure for the next half second.
hear() {
    local from=$(($(stat -c %s "$recording") / 4 * 4))
    eventually has_recorded $((from + second / 2)) || fail "the recording stopped"
    dd if="$recording" of="$scratch/piece" iflag=skip_bytes,count_bytes skip=$from \
        count=$((second / 2)) bs=64K status=none
    figure "$1" "$scratch/piece"
}
hears() {
    local heard
    heard=$(hear "$1")
    ((heard >= $2 && heard <= $3))
}
expect_tone() {
    eventually hears Rough $(($1 - 25)) $(($1 + 25)) || fail "no tone of $1 Hz: $(hear Rough)"
}
expect_silence() { eventually hears RMS 0 0 || fail "not silent: $(hear RMS)"; }
expect_breeze() { eventually hears RMS 3 22 || fail "not Earth's ambience alone: $(hear RMS)"; }

music="$scratch/My música"
mkdir -p "$music/more" "$scratch/bad" "$XDG_CONFIG_HOME/starjar"
tone() { sox -n -r "$3" -c "$4" -t "$5" "$music/$1" synth 2 sine "$2" gain -1 repeat 30; }
tone "1 100% %s.OGG" 400 22050 1 ogg
tone "3 -café 音.Mp3" 800 16000 1 mp3
tone "more/10 last.flac" 1200 8000 2 flac
echo "not music" >"$music/2 broken.mp3"
echo "cover" >"$music/cover.jpg"
ln -s .. "$music/more/loop"
: >"$scratch/bad/empty.ogg"
# Within its first block: cut after that, SDL_mixer 2.6 refuses it too, but leaks 19 kB.
head -c 30 "$music/more/10 last.flac" >"$scratch/bad/cut.flac"
mkfifo "$scratch/bad/pipe.mp3"
printf '%s = 100\n' volume music_volume effects_volume factory_volume \
    >"$XDG_CONFIG_HOME/starjar/settings.conf"
echo "music_folder = $music" >>"$XDG_CONFIG_HOME/starjar/settings.conf"

echo 'career: {cash: 5000}' >"$scratch/rich.yaml"
window_start "$starjar" --save "$scratch/save" --pack "$scratch/rich.yaml"
window_see "♪ 1 100% %s"
expect_tone 400
window_press F9
window_see "Skipped 2 broken.mp3"
window_see "♪ 3 -café 音"
expect_tone 800
window_click "▶❚"
window_see "♪ 10 last"
expect_tone 1200
window_click "❚❚"
expect_silence
# The title screen leaves the music its key.
window_press F8
window_see "❚❚"
window_press F8
window_see_no "❚❚"

window_press F6 Up Return
window_see "Your music"
window_press End
xdotool key --repeat 9 BackSpace
window_type bad
window_press Return
window_see "3 found, "
window_press F8
window_see "3 found, 3 skipped"
window_see "empty.ogg, cut.flac."
window_see "♪ The First Jar"
eventually hears RMS 20 500 || fail "our tune is not heard"
window_press F8 Escape
window_see_no "3 found"

window_type Ada
window_press Return
window_see Kitchen
window_press F4
window_click "Lease for \$2,000"
window_see Miner
expect_breeze
lay_first_line
# Long enough that the sounds of building can't pass for the hum.
for _ in 1 2 3; do eventually hears RMS 30 500 || fail "no hum: $(hear RMS)"; done
window_click_tile 3 3 3
window_click_tile 3 3 3
expect_breeze
window_close
window_expect_exit

(($(figure Maximum "$recording") <= 890 && $(figure Minimum "$recording") >= -890)) ||
    fail "the recording went over the limit"
