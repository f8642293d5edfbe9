# Neptune: presses spoil each other's work with their heat. Distance costs ground, and coolers cost
# power, which costs ground too, since there is no sun. Four cool presses keep one cutter busy.
# Costs and prices are multiplied by the tier's factory_scale in ladder.yaml.

rule:
  - {name: heat, kind: heat, machine: sugar_press, goal: Keep the presses cool,
     about: "There is no sun here, and presses heat each other unless coolers touch them."}

commodity:
  - {name: methane, type: fuel, tier: 6, mean_price: 8, shape: bubbles, color: 7FD6C2, half_made: true}
  - {name: diamond_rain, type: mineral, tier: 6, mean_price: 8, shape: rain, color: 9FB8FF, half_made: true}
  - {name: rough_sugar, type: mineral, tier: 6, mean_price: 30, shape: candy, color: C4D8F0, half_made: true}

machine:
  - {name: gas_turbine, kind: generator, look: turbine, tier: 6, cost: 30, power: 400, length: 2, width: 2,
     about: Burns 30 methane a minute to give 400 power.}
  - {name: cooler, kind: cooler, tier: 6, cost: 8, power: 30,
     about: Takes 20 heat from every press that it touches.}
  - {name: sugar_press, look: press, tier: 6, cost: 25, power: 80, length: 2, width: 2,
     about: "Squeezes diamond rain into 40 rough sugar a minute, if it is kept cool."}
  - {name: sugar_cutter, look: cutter, tier: 6, cost: 30, power: 60, length: 3, width: 2,
     about: Cuts 160 Diamond Sugar a minute. Only Ring Brittle is hard enough for the blade.}

recipe:
  - {name: methane, machine: miner, rule: heat, seconds: 2, outputs: {methane: 1}}
  - {name: burn_methane, machine: gas_turbine, rule: heat, seconds: 6, inputs: {methane: 3}}
  - {name: diamond_rain, machine: miner, rule: heat, seconds: 2, outputs: {diamond_rain: 1}}
  - {name: rough_sugar, machine: sugar_press, rule: heat, seconds: 3,
     inputs: {diamond_rain: 2}, outputs: {rough_sugar: 2}}
  - {name: Diamond Sugar, machine: sugar_cutter, rule: heat, seconds: 3,
     inputs: {rough_sugar: 8, Ring Brittle: 1}, outputs: {Diamond Sugar: 8}}

location:
  - name: Neptune
    plot:
      # Too small for four presses to keep their distance.
      - price: 100
        rule: heat
        legend: {d: diamond_rain, m: methane}
        ground: |
          ##.........###
          d...........##
          d...........==
          ............==
          d............#
          d............#
          #......#.....#
          ##....##......
          ########m....m
        layouts:
          - SJ1eJydkstqwzAQAH8l7NmHxmlp6mPpF7THUoRsL/aCLJvVisSE/HuN1DR2/Tj0KDQaZhddAK2QEDrIPi8gfYeQgfOVZtUxOgcJnCFLE+ghe0qgJB7uUTsZLhgLCjy3vqpVeAXXZF2zD5rDvzSFF0GOnpfgSdc8b6Sb1pa7j7mp60z/03JYjCHBZji9k612r0wiBseGosaA3QXTihFaMhkT0Yft9ZWxV7EmOzZU2inxnJPF6Dlue3LPVjUotbaT6GYQ8NhwXDMsPM7R3AZOtwcWby0aNcwQ8KX9zunWy7hsFZ9l/JInXCNjweMNtC1LPfkOnaH7p9ovLHdRG0uf/2i/rt9E6QSo
          - SJ1eJytlN9ugjAUxl/F9JoLQJ3K5bIn2C6XpUE4gSa1kPY00xjffaRFRaAVtl0Svu+X8+c7PRMQyJCBIsnnmeCpBpIQpYtU0lqCUiQgR5LEATmRZBmQnMnmP6QKmx8SMmb0stJFSY2LXAI3Zmkw679itgYT/k81v8NkGhGk5UShAUVXkKo0ll3SG0sPlcgXH0NWXfNTS7HlxL1yGMKh+Xpnoli8SobIoUvISjCyO+BxSR1pLhnnVhr695DbeqlMmfASormEIlUUtdwzAZazM5yNi7PXUtADYJkK8HKiyIBe5oI6LbXz27oQI27UQgCnTY+dKwldC8iqil8zs/ZLW3ATJCvfTCe3aXRq4WhOgO6BX4MzsstuSGvO7mGP/eJhj5Okm+nSeORMHNKxi/JOYvVosIfsdexmO6JeA9/g2aX/onvxW01S3zK188udlTsdw8pXc0d/M4hKPh3kyCP2JLZO8TC2k6TxyKPjpTqlj9W2r9nWlRHnbnqOr8sPz61ucA==
      # The eye of the storm. The rain falls in the middle, where the presses would like to be.
      - price: 200
        tier: 7
        rule: heat
        legend: {d: diamond_rain, m: methane}
        ground: |
          ####......####
          ##..........##
          #............#
          m.....##......
          .....d##d...==
          .....d##d...==
          m.....##......
          #............#
          ##..........##
          ####......####
        layouts:
          - SJ1eJydksFugzAMhl+l8pkD0HUDjlOfYDtWEwpgQSQIyHG0oqrvPpSyjTCg1Y5RPn/27+QCqFiyRA3J6QLcdwgJaFMKSjtCrcGDMySRBz0koQeFpOEehebhgjCXlqfWlFVqq+DqrWuCwHqe/+XJDTPSTRRbz9Oa5yhF06pi9/7X1HV1Pw6zt5LDTCIZm+H0JlW5eyXJXOPUkFdosV+BO8UELUjW9XR/81Y/8xa3eVMSUk0NpdApG8qkwrHlticzpNIGuRLKGboZBOPmfGvYrxkWijOsvwMvFS+TgUvq1nC1jPruEjfIyCVVS2tkEG6/zLz74YFEoUt+4hoZuX98I1DskluBfBe91/3lfqD4UXDsPSM/rl9A9Ue6
          - SJ1eJytlE1ugzAQha8Sec0iPxAIy6onaJdVZREYgSXHIHusBkW5exEkqUkwmCZLy+99nhk/+0RAIEMGisRfJ4J1BSQmSueJpJUEpYhHjiT2PVKTOPRIxmSzD4nCZkNCylq9LHVe0NZFzt4UZv0sZvcaTPhEU6lGBNlxVssW5F9BqtRYmKR3lhxKkS0+H1lVxesLZdNSgrtyGMKhWX0wkS/eJEPkYBLSAlrZH8DvAQxpJhnnnTQYPOpWb9bVS2XChIUQ/Y+QJ4qilnsmoOOsxzl7LQU9ABaJgFHOcqB3B47RUUfY2ggD5rQs+TUDXbJXttmb0sBdunOXXkJo1cKxTT7dA0fzCjfuBn8o5qOOoO8QpZxyRLMdu9lVrdbjDwW1EMBpk1yj7WBC3Rxr1mOVW8u5OX6g71AVZ8ZnMxBTh1vbzpho0Hc4TDSacJhB3Qz8uhbpdlxqy8IMw+XVhNbpPJYTuT/cO+n3+Rc8i0/J
