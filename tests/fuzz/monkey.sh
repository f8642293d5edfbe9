# shellcheck shell=bash disable=SC2154,SC2034
# Random keys, clicks and resizes for the real game. Source it after common.sh and a front end's
# helpers, define the functions below for that front end, and call monkey_run.
#   monkey_start ARGUMENT...   starts the game
#   monkey_burst               sends MONKEY_BURST random events, and then F12
#   monkey_has_ended, monkey_stop
: "${MONKEY_SEED:=1}" "${MONKEY_ROUNDS:=1}" "${MONKEY_BURSTS:=3}" "${MONKEY_BURST:=20}"
: "${MONKEY_SCENES:=new career workshop}"

# It may type anything into a field for a file or a server. So its files land in the scratch
# folder, and a proxy that can't be used fails each request before any name is looked up.
export HOME=$scratch XDG_PICTURES_DIR=$scratch all_proxy=none://none
unset {http,https,no}_proxy {HTTP,HTTPS,NO,ALL}_PROXY
mkdir "$scratch/Starjar"
cd "$scratch" || exit

# No dot, slash, colon or tilde, which could spell a path or an address outside.
characters=({a..z} {0..9} {1..9} + - '=' '?' '[' ']' ',' % R Z é 花)
# By X's names. Those that move about and confirm are listed twice.
named_keys=(Return Return Return Tab Tab Down Down Up Left Right Right space Escape BackSpace
    Delete End Next Prior F{1..10} ctrl+{a,d,u,v,x,y})

# These set `picked`, since a subshell would lose the place in the random sequence.
pick() {
    shift $((RANDOM % $#))
    picked=$1
}
pick_key() {
    if ((RANDOM % 2)); then pick "${named_keys[@]}"; else pick "${characters[@]}"; fi
}

prepare_career() {
    printf '%s\n' 'career: {cash: 900000}' 'combat: {ambush_percent: 50}' >"$scratch/rich.yaml"
    "$starjar" script --seed 1 --save "$scratch/prepared" --pack "$scratch/rich.yaml" \
        <"$root/tests/fuzz/career.jsonl" >"$scratch/answers"
    ! grep '"ok":false' "$scratch/answers" || fail "the career could not be prepared"
}

# enter_scene term|window ENTER SCENE
enter_scene() {
    local see=$1_see press=$1_press
    rm -rf "$scratch"/save* "$XDG_CONFIG_HOME" # the last monkey may have rebound the keys
    [[ $3 == career || $3 == factory ]] && cp "$scratch/prepared" "$scratch/save"
    monkey_start --save "$scratch/save"
    "$see" Workshop
    case $3 in
    new) "$press" A d a "$2" && "$see" Kitchen ;;
    career) "$press" "$2" && "$see" Kitchen ;;
    factory) "$press" "$2" && "$see" Ada && "$press" "$2" F4 ;;
    academy) "$press" F2 "$2" ;;
    challenges) "$press" F3 "$2" ;;
    workshop) "$press" F4 && "$see" Belt ;;
    title) ;;
    *) fail "there is no scene called $3" ;;
    esac
}

# F12 leaves a screenshot, which shows that the game has got through all that came before it.
has_caught_up() { compgen -G "$scratch/Starjar/starjar-*" >/dev/null || monkey_has_ended; }

# monkey_run term|window ENTER
monkey_run() {
    local seed scene burst events=0
    prepare_career
    for ((seed = MONKEY_SEED; seed < MONKEY_SEED + MONKEY_ROUNDS; seed++)); do
        for scene in $MONKEY_SCENES; do
            echo "MONKEY_SEED=$seed MONKEY_SCENES=$scene"
            enter_scene "$1" "$2" "$scene"
            RANDOM=$((seed * 100 + ${#scene}))
            for ((burst = 0; burst < MONKEY_BURSTS; burst++)); do
                rm -f "$scratch"/Starjar/starjar-*
                monkey_burst
                eventually has_caught_up || "$1_fail" "the game stopped answering:"
                monkey_has_ended && break # by Quit, or else the next lines say how
                events=$((events + MONKEY_BURST))
            done
            monkey_stop
            "$1_expect_exit"
            [[ ! -s $scratch/save ]] || "$starjar" verify "$scratch/save" >/dev/null ||
                fail "the save fails its check"
        done
    done
    echo "$events events"
    ((events)) || fail "every game ended at once"
}
