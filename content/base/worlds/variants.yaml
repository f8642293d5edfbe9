# Second rules, which a generated world may have as well as its own. They are listed here, and not
# by each system, so that a blueprint made under one opens in every run.

rule:
  - {name: spoiling, kind: foam, item: nectar, tiles: 8,
     about: "Nectar goes off after 8 tiles of belt. It's the climate."}
  - {name: brambles, kind: hedges, about: "Brambles have got in, and their roots stop tunnels."}
  - {name: cracks, kind: islands, about: "The ground has cracked, and only trains cross a crack."}
