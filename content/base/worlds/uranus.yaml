# Uranus: belts run only east and west, and cocoa grows from a cutting of itself, so every line is
# a loop that has to turn by tunnel. Four trees, one bench and one mill are in ratio.
# Costs and prices are multiplied by the tier's factory_scale in ladder.yaml.

rule:
  - {name: sideways, kind: sideways, goal: Think sideways,
     about: "Belts run only east and west here, and tunnels only north and south."}

commodity:
  - {name: slush, type: mineral, tier: 5, mean_price: 8, shape: slush, color: 4A7FD9, half_made: true}
  - {name: cocoa_cutting, type: crop, tier: 5, mean_price: 15, shape: sprig, color: 6FBF5A, half_made: true}
  - {name: cocoa_pod, type: crop, tier: 5, mean_price: 30, shape: pod, color: C9773A, half_made: true}

machine:
  - {name: cocoa_tree, look: sapling, tier: 5, cost: 20, power: 2, length: 2, width: 2,
     about: Grows 45 pods a minute from slush and cuttings. Each new tree comes with two cuttings.}
  - {name: potting_bench, look: planter, tier: 5, cost: 10, power: 1,
     about: "Turns a pod into two cuttings, enough for eight trees."}
  - {name: cocoa_mill, look: conche, tier: 5, cost: 30, power: 6, length: 3, width: 2,
     about: Grinds pods and a pinch of Moon Salt into 150 Sideways Cocoa a minute.}

recipe:
  - {name: slush, machine: miner, rule: sideways, seconds: 2, outputs: {slush: 1}}
  - {name: cocoa_pod, machine: cocoa_tree, rule: sideways, seconds: 4, primed: 2,
     inputs: {cocoa_cutting: 1, slush: 1}, outputs: {cocoa_pod: 3}}
  - {name: cocoa_cutting, machine: potting_bench, rule: sideways, seconds: 1,
     inputs: {cocoa_pod: 1}, outputs: {cocoa_cutting: 2}}
  - {name: Sideways Cocoa, machine: cocoa_mill, rule: sideways, seconds: 4,
     inputs: {cocoa_pod: 10, Moon Salt: 1}, outputs: {Sideways Cocoa: 10}}

location:
  - name: Uranus
    plot:
      # The landlady's allotment. Boulders break the long runs.
      - price: 100
        rule: sideways
        legend: {s: slush}
        ground: |
          ##......#......#
          s...............
          s..........#....
          .....#..........
          ..............==
          #.............==
          .........#......
          s...............
          s...#.........##
          ##..#.......####
        layouts:
          - SJ1eJyNk7FugzAQhl8lupkhBNIS1s6ZMlYVIuZULBkb4bNSFOXdS3FD7Yi4HtF9/8dvfFwBJXHiqKF8vwKNPUIJTDFVVzQgQgJfUL4mMEK5S6DhwzTGWtM0GJBxB+9VA7dkcfSKiMvP6oySta7mENYwM+dclR10XAjrSdNZlN1FWhlqXdOJN3ipR715+0m6Km36Xoy/mnzW5A99OGE3PR2VkptTLchr0uLM/KX3XtpBOy5xsOg2/Pm0MLp1o2cU95esJFfBXSyYxYJ5LLiPBV9iwYN/vc/BdBsmyUiJoprWw13A5cKlGqhd4bm0eOHjds3Wi2Q+esGnlbPw2jxUsI2L/xovJyx8PlC58H9G2/jj9g1ZgToQ
          - SJ1eJyllUlvgzAQhf9K5DOHsJjt2nNPOVZVRMmoWCI2wkYJivLfS4FQzOJFPSK+9/w8nrEfCKggggBH6ccDibYClKKc5Sw7ixoAOeiO0tBBLUqPDrqQuvsNGRfdjxpyMsMrdkFPR+MR/cvD6z3cf3m4vUdg5VExIQj9Pn8BzYv5djQ2edPr1nGupCzHOEe10Ylc4Ja1/PD2K5w78aaqynZ0CXoXvHAhAq7d1ztj9HDKSiEFKaBn/tRyhhl6JRTqAT2qT5GXDS+U0t3DW0nhXtXAeVf0csyJN9pwXpCqJEK8lnM3llO6B7LgBrJANJRCeWaNFGbCKauFJn6sTjQuQOhAJzLNu4ULBT5s19PhU/xA5lfxl3xoxr/iRJZxhvi+6W49OzyQcV340AyfwkdmaSY+0fDr1vHlAV32ptz5gRremysLQWQrSNQXzFrg+rYKf+MGNJj3XcGiJ7BM6zouNMMXLYSNWy7R8LsVxab324CHpjODzfDFfRKa1jOytB+f1X3BRoE2njalwLMV+LaCQC2Qxx7busdqweZ7FBmfwFCd2HgCsIbfq39imN+XaYOGwGr/tSC0FUS2gthWkFjVaJyaZZE+nz9Vu8av
      # Terraces. Only tunnels pass the ledges, and the slush is all on the top one.
      - price: 200
        tier: 7
        rule: sideways
        legend: {s: slush}
        ground: |
          #s.....ss.....s#
          ................
          ................
          ................
          ####..######..##
          ................
          ................
          ................
          ##..######..####
          ................
          #.............==
          ##............==
        layouts:
          - SJ1eJyNkkFvgzAMhf9K5TOH0q7bynXnnXqcJkTBG5ZCEhGjFlX978sIRQkj7S6RiL/37OdwAZRMTGgg+7gA9xohg1KVqsi5RYQEzpCl6wR6yOxZUWvrWBi2lRZL8nitKrgmk4lWzCS/8yPKsh59toNPet+n7Aah7+UKDQkxGqXOKDrRgSo8Fb1Zvf0qfSvTaS360WbnbOYDEWNjv96VkqtDITgYpcaB8eThFB7bkMTWsa/3N2hEZ2pfekQxdtkvKBfBdBNu94QhyZ2UKHKSwQ43N9yojusF3l4HrzcJpGofCFyHXbTDl82SewEc/xyLarQg5ttGx7hReh53G+Kx6Sfe2b/8fz1OsI8KvKBPD36cv+jsVT+vP23SImQ=
          - SJ1eJytls1ugzAQhF+l8pkDDhASrj33lGNVRZSsiiXHtrBRgqK8eykhCPNntu0xYb7ZWa9tuBEQhhkGmiTvN2IqBSQhmcxkejQFAPHIlSR045GKJFuPnFhRP4dUm/pJARnr6ZU8kbs3b0IbE/9PJv8RJPhFDiWNYeLr+Akiy61FCZZ9srIBx3nOjPPWyG+M6GyiAzvBJa30y+sP2bfSpVK8am3CaRtm4Fz/epNSvBxSbqwoOTSaHk4tvKc9MwGFpZ0NrHmp8zkWicJVFaB1vfLc9PeAP5dzDEQ2cAEX0E4EUYIGyzVMKQTwIxP9ReiWWsvS5BPy+u9+B51eyGJZ/9xSLqDLE64L9NQ/5Ju18siWO9P4SD3FxQnsgzuSj8cb2sRwulpxZsxzh0fL4rH7FgvEWGCHBfaYhtt5IezbiWGIYJkYbonHJRGuPmGtf7j+iDX6aHWBAKlvO3ACXceDAu4GQkeBiSFMvH0XKoS23N0ydQATiQY13BvpAcTYtwcC2GKBGAvssMB+GZi+f2PMHKiNzBzP4QtqjykRDL5vVl8aw2+aj/s3jrZlyg==
