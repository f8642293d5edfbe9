# Pluto: vines flower one minute in five, and the curing shed can work all five if buffers hold the
# harvest. The shed gives back half of the vines' water while they sleep. That needs a buffer too,
# and a gate to keep the spring from filling it first.
# Costs and prices are multiplied by the tier's factory_scale in ladder.yaml.

words: [meltwater]

rule:
  - {name: seasons, kind: seasons, machine: vanilla_vine, goal: Spread out the harvest,
     about: Vines flower for only one minute in five.}

commodity:
  - {name: meltwater, type: mineral, tier: 7, mean_price: 8, shape: puddle, color: 8FC8F0, half_made: true}
  - {name: vanilla_pod, type: crop, tier: 7, mean_price: 30, shape: flower, color: F4EBB8, half_made: true}

machine:
  - {name: gate, kind: gate, cost: 20,
     about: "Passes items while the buffer beside it holds more, or fewer, than a number."}
  - {name: vanilla_vine, look: vine, tier: 7, cost: 15, power: 1, length: 3,
     about: "Turns 30 meltwater into 120 pods in its one minute, and then sleeps for four."}
  - {name: curing_shed, look: silo, tier: 7, cost: 60, power: 16, length: 3, width: 3,
     about: "Cures 160 Midnight Vanilla a minute in Diamond Sugar, and drips meltwater on the same belt."}

recipe:
  - {name: meltwater, machine: miner, rule: seasons, seconds: 2, outputs: {meltwater: 1}}
  - {name: vanilla_pod, machine: vanilla_vine, rule: seasons, seconds: 2,
     inputs: {meltwater: 1}, outputs: {vanilla_pod: 4}}
  - {name: Midnight Vanilla, machine: curing_shed, rule: seasons, seconds: 3,
     inputs: {vanilla_pod: 8, Diamond Sugar: 1}, outputs: {Midnight Vanilla: 8, meltwater: 1}}

location:
  - name: Pluto
    plot:
      # The heart, which has one spring.
      - price: 100
        rule: seasons
        legend: {w: meltwater}
        ground: |
          ##....###....##
          #......#......#
          ...............
          w..............
          ...............
          ...............
          #.............#
          ##...........##
          ###.........###
          #####.===.#####
          ######===######
        layouts:
          - SJ1eJyVlMtugzAQRX8lmjULwjNl3W1XlbqpKkSwgZHAIGOSIsS/10AfthsIWYIPZ+7YgwegTKBA2kL0PoDoGwoRXBKGZZnEF2QULPiEyLGgh8i3gCCXAE1aIRc4TVH7oKkJjNaGx5s93oOetOPI8rgtKFk0/qwJ1jQvSBjmhTi8LT7V1XZNU/aLJpw1R9vwoKCVfHrGpKoZObx2ecK1OAWdOWk4zYYnTaCQhMvyC2nPpLsWuaKluCaCaoUajjVH0cdtU6KYFpWiJ0OVYTkRN7qf1rhkIuDTe7XCucuyH62nJ7xSvZdcplNBx6ifyr2Sk1QziAboGJmyOPaoGDIJxmfZqDpTztreGbT7EO3rdFt3otjAjzcO517wX5rVXJebod29MfztE/gDg71guBc8bYP6ALr6X/yvLVPrrW7VzQ3wd4v9vWJPvzDuioPHxOHa5JjecMfQhPqd8k1+jF84Hryh
          - SJ1eJytVstugzAQ/JXK5xyweYZzrz1V6qWqEAlOYokYZEweivLvdYBELGAHpz0Gz8zOzq6tXBDlkklGKxR/X5A8lxTF6JByludpcmCcogU6oRgv0BnFZIEyJhSgKmq5UyeCrhlglEWGrguDEGmE8F2IppV8SSdsdLx/0vH/rBPAvl4PCBMY9UxH61owvk2qHc06HWxO6INlnG138u2rFeyLVXVZ5udWJ2pklgMZJule/Xpn6b7g2dtnvU0FsLOjDe6RDBToITOhqrdIp0G6Osd7mstjKikoVApWCCbPSVXmTN4OGym/kQqH49iw/AaZ6P52JlS9GG1EwYHDVb3Z3HW9Rje46/JCKN0edqv8tUgXIu8O1ioudd8KjuILqnl2c0Ocq6acO3Xt+oMCTXsQPTIna85pnjDez4joBtP3EZqh9FQKWlXJSk2ovzV6450V9bnbVse2Asbz7ZOJxdLn4prRYyseJOhyfzQb2RZY2hLw1FWaE6ernVg/T0yegMf6DnyNZjAIZBzpsxZcM2HqrnjamY3l/Yn3VCsfmMEgTMeM1WXpWwzXlkBsCS4kzBivBxkzBhCYTU1katGAP/VcG+5wAPHDZRs8KZ0fLVwXaGj7CIUWeUa2JZa2hK5tGwa2bqOdXGSxehFkzK4x+A/zc/0FoeiBQg==
      # Mrs. Grout's cellar. The spring is at the far end from the door.
      - price: 200
        tier: 8
        rule: seasons
        legend: {w: meltwater}
        ground: |
          ##....#.....#.....##
          ....................
          ....................
          w.....#.....#.....==
          #.....#.....#.....==
          ....................
          ....................
          ##....#.....#.....##
        layouts:
          - SJ1eJyNlD1vgzAQhv9KdDMDEMgHc9dOlbpUFSKxgZPAIGOSooj/XgNpZTuOwwh+eO694+AGlAkUSDtIvm4ghpZCApeMYVVl6QUZBQ9+IAkCDwZIdh4Q5JKgWSfkCadn1J5oGwKj5xJtZ9H2T9Q1vShXmM49R1akXUnJXRTPouhZonckDItSbD4XoSrr+rathrvnaPWgoLW8esOsbhjZfPRFxrU8JZ25yXDQW5oNCkq4rL+gvoVUMte0EtdMUK1Sy7HhKIa0aysU0+FSda+7WMPnQeZYTYxlANMZlwUT4NN9tcapz/N/cWB7QwpcyIR31LdnOMuRyaVqGCQ36BmZ8oT+qDhy2Xl6ku1qovDZCE080PGHiAoa6uiV6maF3K4mIzdppnWvh+gZo1WKbKHDVbRseMH3btyI8mJTDfr4YhEeJmIsgh2NddQx5p2btKaN1q6Qr+OuxIGOPszBVEfuJAp50EmzQ+OLX3LE67c+XjuMyPJ3H7/HX8BM3LQ=
          - SJ1eJyllsuOgjAUhl/FdO2CclNZz3ZWk8xmMiEoFZpgIaWoxPDuU6hmKLSV6lL7n+9ce8oNIMIww6gG0c8NsLZCIALnhOCiSOIzJgiswRVE/hq0IPLWIMWUC+qyYTk/oeiAJYuqTEG3NoCgM5DCBwklNXsJtJEjepkD4QBy3wcFA8h5v0bbAbSxjOjQUEyyuM5Reg9INM3XcT5xSnCWs9W3AI5hdVNVRXvnbJUczNCJ//rAyakk6eqryRIqxZOjQfdPkJs1kqaU+xdSx9zWEyrYJWFI8lRRXFLM2riuCsz6Q+E1lFmkpENDjrjoNYoC9GeUO4wA7f8f+9g3x+MDLOoKH9wLkrPJeHxjoTNJ5sDLxa9cSUB0Aw1J+1hcpxsR0LWiqK7jPc9WkFwFyWjg2Roop9do4chleO4C2hq4soFo4IK0oUUWgbmZrCEEFTHnCHm4SI6JtO20KU/l0C4Y6FrqfbtwniSrGwlX2zD5gnqyetasSTi+YlEbkt2Z5ZNd4ZjVimEOn+SqG07tFlRG5GmrM95I0LMRB0/EimRVr60GP3ktltAdexNP8SYtScHXDfM4BVGgYDk8tDXYmA0mk7+1xe9kg1lBlaOml8/2iGcOaD4OocU12ckWSwZf/pzsfrs/bDBeaQ==
