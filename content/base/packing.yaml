# Crates of each tier's peanut butter, and the machines that fill them. The prices of both are
# multiplied by their tier's factory_scale in ladder.yaml.
# Crates and ingredients fetch nothing as scrap, so markets bound what a factory earns.

words: [swirler]

commodity:
  - {name: sand, type: mineral, mean_price: 10, weight: 3, market_depth: 3000, shape: heap, color: E6D3A3}
  - {name: peanut_paste, type: spread, mean_price: 70, market_depth: 350, shape: paste, color: D9963F,
     bin: 6000, scrap: false}
  - {name: empty_jar, type: mineral, mean_price: 80, market_depth: 300, shape: jars, color: 7FD1DC,
     bin: 6000, scrap: false}
  - {name: regular_crate, type: spread, tier: 1, mean_price: 420, standard_deviation: 21,
     market_depth: 400, shop_stock: 15, shape: case1, color: C98A3C,
     bin: 6000, scrap: false}
  - {name: honey_crate, type: spread, tier: 2, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 15, shape: case2, color: F2B632,
     bin: 6000, scrap: false}
  - {name: storm_crate, type: spread, tier: 3, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 25, shape: case3, color: C8553D,
     bin: 6000, scrap: false}
  - {name: crunchy_crate, type: spread, tier: 4, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 40, shape: case4, color: 3F7FD0,
     bin: 6000, scrap: false}
  - {name: cocoa_crate, type: spread, tier: 5, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 55, shape: case5, color: 4FBFB8,
     bin: 6000, scrap: false}
  - {name: diamond_crate, type: spread, tier: 6, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 75, shape: case6, color: 7A8CF0,
     bin: 6000, scrap: false}
  - {name: vanilla_crate, type: spread, tier: 7, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 100, shape: case7, color: 9B86D8,
     bin: 6000, scrap: false}
  - {name: starjar_crate, type: spread, tier: 8, mean_price: 100, standard_deviation: 5,
     market_depth: 400, shop_stock: 100, shape: case8, color: C2306B,
     bin: 6000, scrap: false}

machine:
  - {name: packer, look: packer, tier: 1, cost: 1500, power: 4, length: 2,
     about: Fills 10 crates of Regular Peanut Butter a minute.}
  - {name: honey_roaster, look: roaster, tier: 2, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Honey Roast a minute.}
  - {name: storm_whisk, look: whisk, tier: 3, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Storm Whipped a minute.}
  - {name: cruncher, look: grinder, tier: 4, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Extra Crunchy a minute.}
  - {name: swirler, look: bottler, tier: 5, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Cocoa Swirl a minute.}
  - {name: polisher, look: laser, tier: 6, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Diamond Smooth a minute.}
  - {name: chiller, look: magnet, tier: 7, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Midnight Vanilla a minute.}
  - {name: jam_kettle, look: kiln, tier: 8, cost: 2500, power: 4, length: 2,
     about: Fills 10 crates of Starjar a minute.}

recipe:
  - {name: peanuts, machine: miner, seconds: 2, outputs: {peanuts: 1}}
  - {name: sand, machine: miner, seconds: 2, outputs: {sand: 1}}
  - {name: glass, machine: smelter, seconds: 3, inputs: {sand: 1}, outputs: {glass: 1}}
  - {name: peanut_paste, machine: assembler, seconds: 6, inputs: {peanuts: 3}, outputs: {peanut_paste: 2}}
  - {name: empty_jar, machine: smelter, seconds: 3, inputs: {glass: 1}, outputs: {empty_jar: 1}}
  - {name: regular_crate, machine: packer, seconds: 6,
     inputs: {peanuts: 2, glass: 1, Moon Salt: 1}, outputs: {regular_crate: 1}}
  - {name: honey_crate, machine: honey_roaster, seconds: 6,
     inputs: {peanuts: 2, glass: 1, Red Honey: 1}, outputs: {honey_crate: 1}}
  - {name: storm_crate, machine: storm_whisk, seconds: 6,
     inputs: {peanuts: 2, glass: 1, Storm Foam: 1}, outputs: {storm_crate: 1}}
  - {name: crunchy_crate, machine: cruncher, seconds: 6,
     inputs: {peanuts: 2, glass: 1, Ring Brittle: 1}, outputs: {crunchy_crate: 1}}
  - {name: cocoa_crate, machine: swirler, seconds: 6,
     inputs: {peanut_paste: 1, empty_jar: 1, Sideways Cocoa: 1}, outputs: {cocoa_crate: 1}}
  - {name: diamond_crate, machine: polisher, seconds: 6,
     inputs: {peanut_paste: 1, empty_jar: 1, Diamond Sugar: 1}, outputs: {diamond_crate: 1}}
  - {name: vanilla_crate, machine: chiller, seconds: 6,
     inputs: {peanut_paste: 1, empty_jar: 1, Midnight Vanilla: 1}, outputs: {vanilla_crate: 1}}
  - {name: starjar_crate, machine: jam_kettle, seconds: 6,
     inputs: {peanut_paste: 1, empty_jar: 1, Star Jam: 1}, outputs: {starjar_crate: 1}}
