# Orbits have their real radii. Periods are real up to Mars, with a year as an hour, and squeezed
# beyond it so that the outer worlds can be seen to move.
# A plot's price is multiplied by its tier's factory_scale in ladder.yaml.

system:
  - name: Sol
    possessive: Solar
    color: FFD66B

    planetoid:
      - {name: Mercury, type: rocky, look: cratered, orbit_radius: 0.387, orbit_seconds: 867, orbit_start: 200, color: B5A79A}
      - {name: Venus, type: rocky, look: clouded, orbit_radius: 0.723, orbit_seconds: 2215, orbit_start: 290, color: E8C98A}
      - name: Earth
        type: oxygen
        look: continents
        orbit_radius: 1
        orbit_seconds: 3600
        orbit_start: 20
        color: 5DA9E9
        moon:
          - {name: Luna, type: rocky, look: maria, orbit_radius: 0.003, orbit_seconds: 270, orbit_start: 60, color: D5D8DE}
      - {name: Mars, type: rocky, look: dusty, orbit_radius: 1.524, orbit_seconds: 6770, orbit_start: 55, color: E0704A}
      - {name: Ceres, type: icy, look: rubble, orbit_radius: 2.767, orbit_seconds: 11000, orbit_start: 130, color: 9C968C}
      - name: Jupiter
        type: gas giant
        look: banded
        orbit_radius: 5.203
        orbit_seconds: 16000
        orbit_start: 335
        color: DDB184
        moon:
          - {name: Europa, type: oceanic, look: cracked, orbit_radius: 0.004, orbit_seconds: 180, orbit_start: 140, color: CFE0E8}
      - name: Saturn
        type: gas giant
        look: ringed
        orbit_radius: 9.537
        orbit_seconds: 24000
        orbit_start: 215
        color: E8D49A
        moon:
          - {name: Titan, type: methane, look: hazy, orbit_radius: 0.008, orbit_seconds: 320, orbit_start: 20, color: E0A040}
      - {name: Uranus, type: gas giant, look: tilted, orbit_radius: 19.19, orbit_seconds: 36000, orbit_start: 100, color: 9FE0E0}
      - {name: Neptune, type: gas giant, look: stormy, orbit_radius: 30.07, orbit_seconds: 48000, orbit_start: 165, color: 5B7FE8}
      - {name: Pluto, type: icy, look: frosted, orbit_radius: 39.48, orbit_seconds: 58000, orbit_start: 300, color: CDB8A5}
      - {name: Sol Gate, type: icy, look: gate, orbit_radius: 46, orbit_seconds: 64000, orbit_start: 325, color: C58CF0}

    location:
      - name: Mercury
        type: underground
        about: Mines and furnaces, kept in the cellar because the upstairs is on fire.
        population: 2
        industry: 7
        agriculture: 0
        mining: 9
        production: {glass: 6, copper_plate: 4, Nickel: 5, Solar Cells: 7}
        consumption: {Water Ice: 10, Grain: 7, Potatoes: 8, Coffee: 8, Acid: 9, gear_wheel: 6,
                      Drill Rigs: 9, regular_crate: 9, honey_crate: 9}
        plot:
          - price: 4000
            tier: 2
            width: 40
            height: 24
            deposit:
              - {item: copper_ore, x: 1, y: 1, width: 5, height: 10}
              - {item: iron_ore, x: 1, y: 14, width: 4, height: 8}

      - name: Venus
        type: orbital
        about: A city hung from balloons. The view is lovely, and the rain dissolves it.
        population: 5
        industry: 8
        agriculture: 2
        mining: 2
        production: {Fertilizer: 7, Acid: 8, copper_cable: 2, Umbrellas: 8, regular_crate: 1,
                     honey_crate: 1, storm_crate: 1, crunchy_crate: 1, cocoa_crate: 1,
                     diamond_crate: 1, vanilla_crate: 1, starjar_crate: 1}
        consumption: {glass: 8, Nickel: 8, Helium-3: 7, Moon Cheese: 7, Water Ice: 7,
                      copper_plate: 6, peanuts: 6, Canal Boats: 9, Robot Butlers: 9, Hammocks: 9}
        plot:
          - price: 1000
            tier: 2
            width: 28
            height: 18
            deposit:
              - {item: iron_ore, x: 1, y: 1, width: 4, height: 12}
              - {item: peanuts, x: 23, y: 1, width: 4, height: 7}
              - {item: sand, x: 23, y: 10, width: 4, height: 7}
          - price: 4000
            tier: 6
            width: 72
            height: 40
            deposit:
              - {item: peanuts, x: 1, y: 1, width: 4, height: 18}
              - {item: sand, x: 1, y: 21, width: 4, height: 18}
              - {item: crude_oil, x: 67, y: 1, width: 4, height: 11}
              - {item: stone, x: 67, y: 14, width: 4, height: 11}
              - {item: coal, x: 67, y: 27, width: 4, height: 11}
              - {item: iron_ore, x: 38, y: 1, width: 6, height: 6}
              - {item: copper_ore, x: 38, y: 30, width: 6, height: 7}

      - name: Earth
        type: surface
        look: home
        about: Home. Has everything, and would like some more.
        population: 10
        industry: 7
        agriculture: 9
        mining: 3
        surface_to_orbit: counter-gravity
        production: {Grain: 9, peanuts: 7, Socks: 7, Coffee: 6, Medicine: 7, Top Hats: 7}
        consumption: {iron_plate: 6, copper_plate: 6, component: 6, Moon Salt: 6, Moon Cheese: 4,
                      Potatoes: 4, glass: 5, Helium-3: 2, Fertilizer: 6, Solar Cells: 4,
                      Canal Boats: 6, Platinum: 7, Robot Butlers: 8, Blind Caviar: 6,
                      Wedding Rings: 7, Gyroscopes: 8, Deep Blue Paint: 7, Planet Certificates: 7,
                      Red Honey: 4, Storm Foam: 4, Ring Brittle: 4, Sideways Cocoa: 4,
                      Diamond Sugar: 4, Midnight Vanilla: 4, Star Jam: 4, starjar_crate: 9}
        plot:
          - price: 2000
            width: 24
            height: 14
            deposit:
              - {item: iron_ore, x: 1, y: 1, width: 3, height: 5}
              - {item: copper_ore, x: 1, y: 9, width: 3, height: 4}
              - {item: coal, x: 20, y: 11, width: 3, height: 2}
              - {item: peanuts, x: 11, y: 0, width: 3, height: 7}
              - {item: sand, x: 11, y: 9, width: 3, height: 5}
          - price: 30000
            width: 36
            height: 20
            deposit:
              - {item: iron_ore, x: 1, y: 1, width: 4, height: 8}
              - {item: copper_ore, x: 1, y: 12, width: 4, height: 7}
              - {item: coal, x: 31, y: 16, width: 4, height: 3}
              - {item: peanuts, x: 31, y: 1, width: 4, height: 7}
              - {item: sand, x: 31, y: 10, width: 4, height: 4}
          - price: 2000
            tier: 2
            width: 44
            height: 26
            deposit:
              - {item: iron_ore, x: 1, y: 1, width: 6, height: 16}
              - {item: copper_ore, x: 1, y: 20, width: 4, height: 5}
              - {item: coal, x: 39, y: 22, width: 4, height: 3}
              - {item: peanuts, x: 39, y: 1, width: 4, height: 11}
              - {item: sand, x: 39, y: 14, width: 4, height: 6}
          - price: 2000
            tier: 3
            width: 56
            height: 32
            deposit:
              - {item: iron_ore, x: 2, y: 2, width: 5, height: 12}
              - {item: copper_ore, x: 2, y: 18, width: 5, height: 12}
              - {item: coal, x: 49, y: 26, width: 5, height: 4}
              - {item: peanuts, x: 49, y: 2, width: 5, height: 9}
              - {item: sand, x: 49, y: 13, width: 5, height: 5}
              - {item: stone, x: 49, y: 20, width: 5, height: 4}
          - price: 4000
            tier: 5
            width: 96
            height: 48
            deposit:
              - {item: iron_ore, x: 2, y: 2, width: 4, height: 8}
              - {item: copper_ore, x: 2, y: 36, width: 4, height: 8}
              - {item: coal, x: 44, y: 42, width: 8, height: 4}
              - {item: iron_ore, x: 86, y: 2, width: 8, height: 20}
              - {item: copper_ore, x: 86, y: 26, width: 8, height: 20}
              - {item: peanuts, x: 20, y: 2, width: 12, height: 5}
              - {item: sand, x: 36, y: 2, width: 8, height: 5}
              - {item: stone, x: 52, y: 2, width: 8, height: 5}
              - {item: crude_oil, x: 64, y: 2, width: 8, height: 5}
          - price: 4000
            tier: 7
            width: 80
            height: 44
            deposit:
              - {item: peanuts, x: 1, y: 1, width: 4, height: 20}
              - {item: sand, x: 1, y: 23, width: 4, height: 20}
              - {item: iron_ore, x: 75, y: 1, width: 4, height: 12}
              - {item: copper_ore, x: 75, y: 15, width: 4, height: 12}
              - {item: coal, x: 75, y: 29, width: 4, height: 12}
              - {item: crude_oil, x: 44, y: 1, width: 6, height: 7}
              - {item: stone, x: 44, y: 33, width: 6, height: 8}

      - name: Luna
        type: dome
        look: carpark
        about: Earth's spare room. Grows nothing, and has heard all the cheese jokes.
        population: 6
        industry: 4
        agriculture: 1
        mining: 7
        surface_to_orbit: elevator
        production: {Water Ice: 5, Moon Salt: 9, glass: 5, Moon Cheese: 8, Helium-3: 4,
                     empty_jar: 4}
        consumption: {Grain: 10, peanuts: 7, Potatoes: 6, Socks: 7, Coffee: 4, Solar Cells: 7,
                      Fertilizer: 5, circuit: 7, Liquid Hydrogen: 6, Drill Rigs: 7,
                      regular_crate: 9, honey_crate: 9, crunchy_crate: 9, vanilla_crate: 9}

      - name: Mars
        type: dome
        look: apiary
        about: Red dust, potato farms and bees the size of teacups.
        population: 6
        industry: 5
        agriculture: 5
        mining: 8
        production: {iron_ore: 7, Potatoes: 9, iron_plate: 3, Canal Boats: 8, Drill Rigs: 7,
                     Red Honey: 8, peanut_paste: 4}
        consumption: {Grain: 10, Water Ice: 9, peanuts: 8, Socks: 9, Coffee: 8, Fertilizer: 9,
                      Medicine: 7, Helium-3: 8, Moon Salt: 7, gear_wheel: 9, circuit: 8,
                      Platinum: 9, Blind Caviar: 9, Tinsel: 9, regular_crate: 9, honey_crate: 9,
                      storm_crate: 9, cocoa_crate: 9}

      - name: Ceres
        type: underground
        about: The biggest rock in the belt, and a little smaller every year.
        population: 2
        industry: 3
        agriculture: 0
        mining: 10
        pirates: 2
        surface_to_orbit: elevator
        production: {iron_ore: 8, copper_ore: 8, Water Ice: 8, Nickel: 7, Platinum: 8}
        consumption: {crop: 8, Medicine: 9, Acid: 8, Solar Cells: 9, Socks: 8, Liquid Hydrogen: 8,
                      Drill Rigs: 9, storm_crate: 9}
        plot:
          - price: 1000
            tier: 3
            width: 64
            height: 36
            deposit:
              - {item: iron_ore, x: 2, y: 2, width: 8, height: 14}
              - {item: copper_ore, x: 2, y: 20, width: 8, height: 14}
              - {item: stone, x: 56, y: 2, width: 6, height: 14}

      - name: Jupiter
        type: orbital
        look: whisk
        about: Shipyards above a storm that has been about to blow over for centuries.
        population: 6
        industry: 9
        agriculture: 2
        mining: 6
        pirates: 1
        production: {Liquid Hydrogen: 9, Robot Butlers: 8, Spirit Levels: 8, Hot Water Bottles: 8,
                     Storm Foam: 9}
        consumption: {metal: 8, component: 9, Coffee: 9, Umbrellas: 10, Wedding Rings: 9, Tinsel: 9,
                      Gyroscopes: 9, Bottled Wind: 9, Superconductors: 9, Antimatter: 9,
                      storm_crate: 9, crunchy_crate: 9, diamond_crate: 9}

      - name: Europa
        type: underwater
        about: A fishing village under twelve miles of ice. Nobody has seen the fish, or the reverse.
        population: 3
        industry: 2
        agriculture: 8
        mining: 2
        pirates: 2
        production: {Water Ice: 10, Blind Caviar: 8}
        consumption: {Medicine: 10, Socks: 10, Moon Salt: 10, glass: 9, Helium-3: 9, Postcards: 8,
                      Umbrellas: 9, diamond_crate: 9}
        plot:
          - price: 4000
            tier: 3
            width: 48
            height: 28
            deposit:
              - {item: peanuts, x: 1, y: 1, width: 4, height: 12}
              - {item: sand, x: 1, y: 15, width: 4, height: 12}
              - {item: coal, x: 43, y: 1, width: 4, height: 26}
              - {item: iron_ore, x: 34, y: 1, width: 4, height: 5}
              - {item: copper_ore, x: 34, y: 21, width: 4, height: 4}
          - price: 2000
            tier: 6
            width: 72
            height: 40
            deposit:
              - {item: iron_ore, x: 2, y: 2, width: 6, height: 16}
              - {item: copper_ore, x: 2, y: 22, width: 6, height: 16}
              - {item: crude_oil, x: 30, y: 2, width: 6, height: 14}
              - {item: stone, x: 30, y: 28, width: 6, height: 10}
              - {item: peanuts, x: 66, y: 2, width: 4, height: 18}
              - {item: sand, x: 66, y: 22, width: 4, height: 16}

      - name: Saturn
        type: orbital
        look: hotels
        about: Honeymoon hotels, all facing the same way. Pirates work the lane, for the brittle.
        population: 7
        industry: 4
        agriculture: 4
        mining: 5
        pirates: 6
        production: {Liquid Hydrogen: 5, Wedding Rings: 8, Hard Hats: 8, Ring Brittle: 9}
        consumption: {delicacy: 9, Postcards: 8, Top Hats: 10, Spirit Levels: 6, Hammocks: 9,
                      Bottled Wind: 10, Planet Certificates: 9, Singing Crystals: 9,
                      crunchy_crate: 9, cocoa_crate: 9, vanilla_crate: 9}

      - name: Titan
        type: dome
        about: Lakes of fuel under an orange sky. No smoking.
        population: 3
        industry: 8
        agriculture: 1
        mining: 7
        pirates: 5
        pirate_world: true
        production: {coal: 9, Fertilizer: 8, Tinsel: 8}
        consumption: {crop: 9, Medicine: 9, gear_wheel: 10, Top Hats: 9}
        plot:
          - price: 4000
            tier: 4
            width: 56
            height: 32
            deposit:
              - {item: peanuts, x: 1, y: 1, width: 4, height: 14}
              - {item: sand, x: 1, y: 17, width: 4, height: 14}
              - {item: stone, x: 51, y: 1, width: 4, height: 14}
              - {item: coal, x: 51, y: 17, width: 4, height: 14}
              - {item: iron_ore, x: 38, y: 1, width: 5, height: 6}
          - price: 1000
            tier: 4
            width: 80
            height: 44
            deposit:
              - {item: coal, x: 2, y: 2, width: 8, height: 12}
              - {item: iron_ore, x: 2, y: 18, width: 6, height: 10}
              - {item: copper_ore, x: 2, y: 32, width: 6, height: 10}
              - {item: crude_oil, x: 70, y: 2, width: 8, height: 16}
              - {item: stone, x: 70, y: 24, width: 8, height: 12}
          - price: 4000
            tier: 5
            width: 64
            height: 36
            deposit:
              - {item: peanuts, x: 1, y: 1, width: 4, height: 16}
              - {item: sand, x: 1, y: 19, width: 4, height: 16}
              - {item: crude_oil, x: 59, y: 1, width: 4, height: 16}
              - {item: coal, x: 59, y: 19, width: 4, height: 16}
              - {item: iron_ore, x: 36, y: 1, width: 5, height: 6}
              - {item: copper_ore, x: 36, y: 28, width: 5, height: 5}

      - name: Uranus
        type: orbital
        look: sideways
        about: The planet lies on its side, and the locals insist that everyone else is crooked.
        population: 4
        industry: 6
        agriculture: 5
        mining: 4
        pirates: 4
        production: {Helium-3: 9, Gyroscopes: 8, Hammocks: 8, Sideways Cocoa: 9}
        consumption: {circuit: 10, Spirit Levels: 10, Hard Hats: 8, Deep Blue Paint: 9,
                      cocoa_crate: 9, vanilla_crate: 9}

      - name: Neptune
        type: orbital
        look: tower
        about: It rains diamonds here, sideways, at the speed of sound. Bring a hat.
        population: 3
        industry: 5
        agriculture: 3
        mining: 8
        pirates: 5
        production: {Helium-3: 6, Bottled Wind: 8, Deep Blue Paint: 8, Diamond Sugar: 10, Socks: 2}
        consumption: {Hard Hats: 10, Hot Water Bottles: 10, Superconductors: 9, diamond_crate: 9}

      - name: Pluto
        type: dome
        look: icebox
        about: Population 212. A sign at the dock says PLANET, and you would do well to agree.
        population: 1
        industry: 3
        agriculture: 4
        mining: 4
        pirates: 7
        production: {Water Ice: 9, Superconductors: 10, Planet Certificates: 10,
                     Midnight Vanilla: 10}
        consumption: {Socks: 10, Coffee: 10, Postcards: 10, Hot Water Bottles: 10,
                      Spare Gravity: 10}

      - name: Sol Gate
        type: jump
        about: A hole in space, with a gift shop.
        population: 2
        industry: 4
        agriculture: 0
        mining: 0
        pirates: 6
        jump: [Ceti Gate]
        production: {Postcards: 9, Planet Certificates: 6, Socks: 2}
        consumption: {Coffee: 10}

    financial_institution:
      - {name: The Syndicate, type: mafia}
      - {name: Solar Mutual, type: system}
      - {name: Old Earth Bank and Trust, type: capital}
      - {name: Mercury Penny Savings, type: planetary, place: Mercury}
