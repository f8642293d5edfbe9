# The system beyond the gate. The star is real; its worlds are ours.

system:
  - name: Tau Ceti
    possessive: Cetian
    color: FFB35C

    planetoid:
      - {name: Kiln, type: rocky, look: molten, orbit_radius: 0.24, orbit_seconds: 700, orbit_start: 80, color: F0683C}
      - name: Bramble
        type: oxygen
        look: jungle
        orbit_radius: 0.7
        orbit_seconds: 2400
        orbit_start: 220
        color: B0508F
        moon:
          - {name: Crumb, type: rocky, look: rubble, orbit_radius: 0.004, orbit_seconds: 240, orbit_start: 0, color: D9B98A}
      - {name: Dumpling, type: gas giant, look: swirled, orbit_radius: 4.1, orbit_seconds: 13000, orbit_start: 310, color: EFE3C8}
      - {name: Ceti Gate, type: icy, look: gate, orbit_radius: 9, orbit_seconds: 22000, orbit_start: 150, color: 6FE0C0}

    location:
      - name: Ceti Gate
        type: jump
        about: The other end of the hole. The gift shop is the same gift shop.
        population: 2
        industry: 4
        agriculture: 0
        mining: 0
        pirates: 7
        population_origin: [Tau Ceti, Sol]
        production: {Postcards: 7}
        consumption: {Antimatter: 8}

      - name: Kiln
        type: underground
        about: They make antimatter here, very carefully, and nobody slams a door.
        population: 2
        industry: 10
        agriculture: 0
        mining: 6
        pirates: 8
        production: {glass: 9, Antimatter: 8}
        consumption: {Water Ice: 10, Spare Gravity: 8}

      - name: Bramble
        type: surface
        look: hedge
        about: One hedge, the size of a world, and always in fruit.
        population: 6
        industry: 2
        agriculture: 10
        mining: 1
        pirates: 7
        surface_to_orbit: elevator
        production: {Potatoes: 6, Star Jam: 8}
        consumption: {Grain: 10, peanuts: 10, glass: 10, Fertilizer: 8, Singing Crystals: 8,
                      starjar_crate: 9}

      - name: Crumb
        type: dome
        about: A small moon that hums. The miners have asked it to stop.
        population: 3
        industry: 2
        agriculture: 1
        mining: 9
        pirates: 10
        pirate_world: true
        production: {copper_ore: 9, Singing Crystals: 8}
        consumption: {Spare Gravity: 9}
        plot:
          - price: 4000
            tier: 8
            width: 128
            height: 64
            deposit:
              - {item: iron_ore, x: 2, y: 2, width: 10, height: 24}
              - {item: copper_ore, x: 2, y: 36, width: 10, height: 24}
              - {item: coal, x: 114, y: 52, width: 12, height: 10}
              - {item: peanuts, x: 114, y: 2, width: 12, height: 24}
              - {item: sand, x: 114, y: 30, width: 12, height: 16}

      - name: Dumpling
        type: orbital
        about: A giant with more gravity than it needs. The surplus is sold by the box.
        population: 5
        industry: 8
        agriculture: 1
        mining: 5
        pirates: 8
        production: {Liquid Hydrogen: 8, Spare Gravity: 8}
        consumption: {Singing Crystals: 8, Antimatter: 9, starjar_crate: 9}
