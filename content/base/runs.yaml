# The Milk Run: what spoons buy, and the handicaps whose prizes they can't.

heirloom:
  - name: Star Chart
    about: Drawn on a tea towel. You know every port without flying there first.
    spoons: 3
    gives: {atlas: 1}
  - name: Biscuit Tin
    about: It was never for biscuits. Every run starts with enough for the first plots.
    spoons: 4
    gives: {start_cash: 250000}
  - name: Egg Timer
    about: Each tier begins with a quarter of an hour's boost, which takes no energy.
    spoons: 5
    gives: {tier_boost: 900}
  - name: Marge's Ladle
    about: Nobody has ever seen the bottom of it. Jars fetch five times as much.
    spoons: 6
    gives: {jar_price: 400}
  - name: Good Name
    about: Your word is half as good as a crate. Each tier's delivery starts half done.
    spoons: 8
    gives: {delivery: 50}
  - name: Old Apron
    about: There is something in every pocket. A new tier no longer clears the whole kitchen.
    spoons: 10
    gives: {kept_levels: 3}
  - name: Postcards
    about: Aunt Marge has been everywhere. A world opens with its tier, without a landing.
    spoons: 12
    gives: {no_landing: 1}
  - name: Larder Key
    about: Each shelf opens with a stock waiting at home, so it runs before your first delivery.
    spoons: 14
    gives: {larder: 300}
  - name: Crystal Set
    about: It picks up the market news, so no price that you know is ever out of date.
    spoons: 16
    gives: {live_prices: 1}
  - name: Spare Keys
    about: Each tier leaves its roomiest ship on the doorstep, free.
    spoons: 18
    gives: {tier_ships: 1}
  - name: Grocer's Slate
    about: Bought goods take a shelf one level higher before it wants them home-made.
    spoons: 20
    gives: {bought_levels: 1}
  - name: Pell's Receipt Book
    about: A chapter's task pays ten minutes of jars, at the rate of the moment you finish it.
    spoons: 25
    gives: {task_pay: 10}
  - name: Oil Can
    about: Ships cost nothing to run and never age, so the longest haul is worth flying.
    spoons: 28
    gives: {upkeep: -100, ageless_ships: 1}
  - name: Hay Box
    about: It cooks best with the lid on. Leave the kitchen alone and batches double.
    spoons: 32
    gives: {slow_cooking: 100}
  - name: Starting Handle
    about: Cranking the ship shakes the kitchen too, so hurry everywhere.
    spoons: 36
    gives: {rush_boost: 1}
  - name: Canteen of Cutlery
    about: Leaving a run earns half as many spoons again.
    spoons: 40
    gives: {spoons: 50}
  - name: Doilies
    about: Even a bare shelf looks well stocked, so you can leave a hard world for later.
    spoons: 45
    gives: {empty_shelf: 15}
  - name: Ship in a Bottle
    about: Every ship that you own is an advertisement, working or not.
    spoons: 50
    gives: {price_per_ship: 2}
  - name: Marginal Notes
    about: Aunt Marge had worked most of it out already.
    spoons: 55
    gives: {science_cost: -50}
  - name: Deed Box
    about: Every plot that you lease raises the price of a jar, built on or not.
    spoons: 65
    gives: {price_per_plot: 4}
  - name: Cousins
    about: There are a great many, and they all want to help.
    spoons: 75
    gives: {hands: 20}
  - name: Thermos
    about: Energy comes back three times as fast, so there is always some to spend.
    spoons: 85
    gives: {energy_speed: 200, energy_max: 10}
  - name: Kitchen Clock
    about: It runs fast. The batch rate can be raised twice as far.
    spoons: 100
    gives: {batch_rate_cap: 10}
  - name: Pressure Cooker
    about: A boost triples a batch. Stand well back.
    spoons: 120
    gives: {boost_factor: 1}
  - name: The First Lid
    about: Smudge and all. Every shelf level is worth more, so the highest are worth building for.
    spoons: 160
    gives: {shelf_bonus: 3}

  - name: Bottomless Trunk
    about: One ship taught you how to pack. Every hold takes twice as much.
    gives: {hold: 100}
  - name: Extension Lead
    about: One plot taught you where the sockets are. Every plot has far more power.
    gives: {power: 150}
  - name: Family Recipe
    about: You lived on jars alone. Now they fetch more still.
    gives: {jar_price: 200}
  - name: Dumbwaiter
    about: You kept every line apart. Each plot now stores far more.
    gives: {warehouse: 2000}
  - name: Rule of Thumb
    about: You did without science. Ships fly half as fast again, and nobody can say why.
    gives: {speed: 50}
  - name: Preserving Pan
    about: You made it all yourself. Now bought goods take a shelf one level higher.
    gives: {bought_levels: 1}

handicap:
  - name: One Ship
    about: >-
      You can't buy a ship, so you do the milk round yourself. Your hold is enormous, and every
      shelf that you keep stocked is worth far more.
    gives: {one_ship: 1, hold: 4900, first_shelf: 20}
    prize: Bottomless Trunk
  - name: One Plot
    about: >-
      You may lease only one plot on each world, home included, so choose it well. Ready-made lines
      still fit, and crates can be bought.
    gives: {one_plot: 1}
    prize: Extension Lead
  - name: No Markets
    about: >-
      No port buys anything from you, so jars are your living. Ports still sell.
    gives: {no_markets: 1}
    prize: Family Recipe
  - name: No Splitters
    about: >-
      You can't build a splitter. A ready-made line that has one is refused, so you must lay that
      line yourself, or buy its goods.
    gives: {no_splitters: 1}
    prize: Dumbwaiter
  - name: No Science
    about: You can't research anything. Ready-made lines need none.
    gives: {no_research: 1}
    prize: Rule of Thumb
  - name: Home-Made
    about: >-
      Shelves take only what your own floors make, from the first level on. Ready-made lines
      are enough.
    gives: {bought_levels: -16}
    prize: Preserving Pan
