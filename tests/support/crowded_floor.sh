# shellcheck shell=bash disable=SC2154
# A career whose one plot is covered in full, moving belts. Source it after common.sh.

# crowded_save FILE: 42 lines, each of a miner, 80 tiles of belt and a chest.
crowded_save() {
    cat >"$scratch/crowded.yaml" <<'END'
career: {cash: 1e12}
factory: {free_power: 1000, warehouse_space: 1e6}
machine: {name: miner, speed: 2}
system:
  name: Sol
  location:
    name: Earth
    plot:
      price: 1
      width: 82
      height: 42
      deposit:
        - {item: iron_ore, x: 0, y: 0, width: 1, height: 14}
        - {item: copper_ore, x: 0, y: 14, width: 1, height: 14}
        - {item: coal, x: 0, y: 28, width: 1, height: 14}
END
    jq -nc '{event: "action.user.login_attempt", username: "Ada"},
        {event: "action.factory.lease", location: "Earth"},
        {event: "action.factory.edit", location: "Earth", edits: [range(42) as $y | range(82) as $x
            | {build: {type: ({"0": "miner", "81": "chest"}["\($x)"] // "belt"), $x, $y}}]},
        {event: "action.clock.advance", seconds: 120}' |
        "$starjar" script --seed 1 --save "$1" --pack "$scratch/crowded.yaml" >"$scratch/answers"
    ! grep '"ok":false' "$scratch/answers" || fail "the save could not be prepared"
}
