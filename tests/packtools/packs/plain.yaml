# A pack with no more than the plainest format has: no orbits, ratings, production or jumps.
system:
  - name: Vega
    possessive: Vegan
    planetoid:
      - name: Anvil
        type: rocky
      - name: Lull
        type: oxygen
        moon:
          - name: Pip
            type: rocky
      - name: Bellows
        type: gas giant
    location:
      - name: Anvil Works
        place: Anvil
        type: dome
      - name: Harbor
        place: Lull
        type: surface
      - name: Luna
        place: Pip
        type: dome
      - name: High Dock
        place: Bellows
        type: orbital
commodity:
  - name: Dried Kelp
    type: food
    mean_price: 1500
    standard_deviation: 90
    depreciation_rate: 0.3
    space: 1
  - name: Tin
    type: metal
    mean_price: 240
    standard_deviation: 20
    depreciation_rate: 0
    space: 2
  - name: Pocket Watches
    type: low bulk machine
    mean_price: 12500
    standard_deviation: 800
    depreciation_rate: 1.5
    space: 1
financial_institution:
  - name: Harbor Savings
    type: planetary
event:
  - msg: The tide went out and took the harvest with it.
    affects:
      - commodity_name: Dried Kelp
        adjustment: 400
        adjustment_type: offset
      - commodity_type: metal
        adjustment: 90
        adjustment_type: percent
ship:
  - type: Sloop
    mean_price: 80000
    standard_deviation: 1000
    depreciation_rate: 1
    holdspace: 120
    weaponmount: 2
