# What the Milk Run's star systems are made from. docs/star-systems.md explains each key.

generator:
  vary: {orbit_percent: 16, demand: 1, pirates: 2, armor_percent: 25}

  suns: [Pinta, Gold Top, Jersey, Guernsey, Friesian, Ayrshire, Dexter, Buttercup, Clarabel,
         Bossy, Galax, Lactea, Doorstep, Daybreak, Red Poll, Kerry, Angus, Marigold, Primrose, Bluebell]
  sun_colors: [FFD66B, FFB35C, FFF1C9, FF9470, CFE2FF, FFE08A, F7C6A0]
  worlds: [Curd, Whey, Junket, Posset, Rennet, Clabber, Kefir, Ghee, Quark, Skyr, Lassi, Paneer,
           Brie, Gouda, Edam, Feta, Colby, Tilsit, Comte, Havarti, Ricotta, Fondue, Custard, Trifle,
           Fool, Flan, Sundae, Malt, Cruet, Ramekin, Tureen, Trivet, Skillet, Ladle, Doily, Caddy,
           Firkin, Noggin, Pipkin, Piggin, Gill, Dram, Dollop, Smidgen, Tad, Splash, Crumpet, Scone,
           Bannock, Muffin, Bap, Rusk, Parkin, Pikelet, Waffle, Blini, Strudel, Fritter, Gruel, Sago,
           Errand, Detour, Yonder, Nearly, Tuesday, Layby, Dawdle, Amble, Mosey, Potter, Tarry, Anon]

  banks:
    mafia: [The Creamery, The Skimmers, The Big Cheese, Uncle Sal's Friends, The Protection Round]
    system: [Dairy Farmers Mutual, Two Pints Provident, The Cooperative, Rainy Day Assurance]
    capital: [First Bovine Bank, Churn and Churn, Butterfield's, Full Cream Trust]
    planetary: [The Teapot on the Shelf, Piggy Savings, Under the Mattress, Bottle Deposit Bank]

  home:
    about:
      - Home, for now. The kitchen came with a view and somebody else's spoons.
      - You only stopped to ask the way, and now you have a kitchen here.
      - Very like home, except that the taps are the other way round.
    looks:
      - {type: oxygen, look: continents, color: [5DC9B0, 6FA0F0, 8FC46A, 58B8D8]}
      - {type: oceanic, look: clouded, color: [7FC4E8, 9AD8C8]}

  gate:
    about:
      - Another hole in space. This time you have the exact change.
      - A hole in space, with a cattle grid.
      - A hole in space. Please shut it after you.
    looks: {type: icy, look: gate, color: [C58CF0, 6FE0C0, F0A8C8, 8CB4F0]}

  plain:
    about:
      - Closed on Wednesdays. A day here lasts a year, so ask first.
      - Twinned with itself, after a clerical error.
      - Everyone here is just passing through, some for the third generation.
      - Famous for a large rock, which has since been moved.
      - The guidebook gives it one star, and so does astronomy.
      - Discovered twice, and both times by accident.
      - The locals are friendly, and would like that in writing.
      - Has a corner shop, which took some doing on a sphere.
      - Mostly parking.
      - It was going to be lovely, but the money ran out at the equator.
      - They had milk in only last week. You should have seen it.
      - A quiet place, if you don't count the noise.
    looks:
      - {type: rocky, port: underground, look: cratered, color: [B5A79A, 9A8FB5, C4A58A]}
      - {type: rocky, port: orbital, look: clouded, color: [E8C98A, D8A8C8, B8D8A0]}
      - {type: rocky, port: underground, look: molten, color: [F0683C, E8903C]}
      - {type: rocky, port: surface, look: dusty, color: [C9A070, A87F6A]}
      - {type: rocky, port: dome, look: rubble, color: [D9B98A, A0A8B0]}
      - {type: icy, port: underground, look: rubble, color: [9C968C, B8C8D8]}
      - {type: icy, port: dome, look: frosted, color: [D8E4F0, E0D0E8]}
      - {type: oceanic, port: underwater, look: cracked, color: [CFE0E8, A8E0D0]}
      - {type: methane, port: dome, look: hazy, color: [E0A040, B0C060, D08070]}
      - {type: rocky, port: dome, look: maria, color: [C8C0B0, B0B8D0]}

  # How each chapter opens, in order. One of its stories is drawn.
  plot:
    - story:
        - >-
          You only went out for milk. The nearest shop was shut, and so was the next, and now the sun
          is called {sun} and you have taken a kitchen on {home} to pay for the fuel.
        - >-
          "Back in a minute," you said, and heard how it sounded. Forty light years on, the ship
          coughs and settles on {home}. You have no milk, no money and a bag of peanuts.
    - story:
        - >-
          Inspector Pell has come after you. A pint, he says, is a measure, and somebody will have to
          witness it. He has brought the small suitcase.
        - >-
          There is a tapping from the glove box. It is a form, and attached to the form is Inspector
          Pell. You left, he says, without stating whole or skim.
    - story:
        - >-
          Mrs. Grout has heard that you want milk, and has bought all of it to find out why. She is
          very sorry. It was a reflex.
        - >-
          Mrs. Grout has opened a branch across the road. It is nothing personal, she says, and she
          will see you on Sunday for lunch.
    - story:
        - A postcard comes from Aunt Marge. It says that the tea is getting cold, but no hurry.
        - Aunt Marge calls to ask if you could get some stamps as well, as long as you are out.
    - story:
        - >-
          You find a hoof print. Pell takes a cast of it, and you both look at it for longer than it
          needs.
        - >-
          At night, on the long wave, between two stations, something moos. Pell logs it as
          interference, but he leaves the radio on.
    - story:
        - >-
          You now own a fleet, a tower and a bank. Over breakfast Pell asks what it was that you came
          out for, and it takes you a moment.
        - >-
          Your scientists offer you a milk made from peanuts. It is very clever. You thank them, and
          give it to a plant.
    - story:
        - >-
          A man has seen an empty bottle on the step of the gate, with a note in it. The note says:
          One extra, please.
        - >-
          Mrs. Grout sends over a map, with no invoice. Beyond the gate she has drawn a ring round
          something with four legs.
    - story:
        - Beyond the gate it is early morning, and somewhere ahead there is a clink of bottles.
        - You go through the gate, and shut it after you. The air smells of grass.

  chain:
    - rule: domes
      word: salt
      pairs: [spoiling, brambles]
      port: dome
      about:
        - All salt and no air. Visitors are asked not to lick the domes.
        - It had a sea once, and has kept the part that doesn't slosh.
      looks:
        - {type: rocky, look: maria, color: [D5D8DE, E0D5EE, EEDDD5]}
        - {type: rocky, look: cratered, color: [E4E0F5, D0DCE0]}
      chapter: Back to Basics
      summons: There is something white all over {world}. It is worth a try.
      story: >-
        {world} is white from pole to pole, which raises your hopes. It is salt. Still, there are
        always people who want their peanut butter plain, and they are very firm about it.
      task:
        - do: Ask for milk
          after: The grocer looks along his shelves, which takes some time. He can do you salt.

    - rule: meadows
      word: honey
      pairs: [spoiling, brambles, cracks]
      port: dome
      about:
        - Meadows from end to end, and a hum that you feel in your fillings.
        - The bees run it. The people are kept for their thumbs.
      looks:
        - {type: rocky, look: dusty, color: [E0704A, E09A4A, D86078]}
        - {type: oxygen, look: hazy, color: [E8B050, E08060]}
      chapter: Half of the Promise
      summons: The brochure for {world} says that it is a land of milk and honey.
      story: >-
        {world} is sold as a land of milk and honey. The bees wish it to be known that they have
        kept their side of the arrangement.
      task:
        - do: Lodge a complaint
          presses: 3
          after: >-
            The bees dance that they are sorry for your experience, and that your call is important
            to them. They enclose a goodwill gesture.

    - rule: foam
      word: foam
      pairs: [brambles, cracks]
      port: orbital
      about:
        - A storm with a head on it. The decks are moored to the froth.
        - The forecast is stiff peaks, softening later.
      looks:
        - {type: gas giant, look: banded, color: [DDB184, D8A0B0, C8B8E0]}
        - {type: gas giant, look: swirled, color: [EFE3C8, F0C8C0]}
      chapter: All Froth
      summons: Through the telescope, {world} looks just like the top of a cappuccino.
      story: >-
        Where there is froth, you reason, there is milk underneath. {world} is forty thousand miles
        deep, and you have a bucket.
      task:
        - do: Pay out the rope
          presses: 6
          after: It is froth all the way down. You have been to cafes like that.

    - rule: islands
      word: brittle
      earliest: 3 # trains wait for a milestone
      pairs: [spoiling]
      port: orbital
      about:
        - The rings are served by rail. Change at the third lump for all other lumps.
        - Somebody dropped a moon, and nobody has owned up.
      looks: {type: gas giant, look: ringed, color: [E8D49A, D8B8E0, A8D8C8, E8B090]}
      chapter: The Milk Train
      summons: An old timetable shows a milk train, calling at {world}.
      story: >-
        The milk train leaves {world} at ten past four every morning. You wait on a lump of brittle
        the size of a tennis court, eating the platform.
      task:
        - do: Stand behind the line
          after: A voice apologizes for something, but you can't hear what.
        - do: Meet the train
          wait: 15
          after: It is only called that, says the guard, because it is early.

    - rule: sideways
      word: cocoa
      pairs: [spoiling, brambles]
      port: orbital
      about:
        - It leaned over to look at something, and has stayed like that.
        - Drinks are served in the wall.
      looks: {type: gas giant, look: tilted, color: [9FE0E0, C8A888, B8E0A8, D8B0E0]}
      chapter: No Use Crying
      summons: A whole bottle has been seen on {world}, with the top off.
      story: >-
        There was a pint on {world}. It was brought at great expense, for the cocoa, and somebody put
        it down on what looked like a table.
      task:
        - do: Visit the stain
          after: It has a railing round it, and a sign that asks you not to cry.

    - rule: heat
      word: sugar
      pairs: [spoiling, brambles, cracks]
      port: orbital
      about:
        - Dark, windy and worth a fortune. The gutters are locked at night.
        - It rains sugar. The dentist owns the other half of the planet.
      looks:
        - {type: gas giant, look: stormy, color: [5B7FE8, 7F68E0, 48A8C8]}
        - {type: gas giant, look: swirled, color: [6A88D8, 8898F0]}
      chapter: One Lump or Two
      summons: Where there is that much sugar, somebody must be making tea. Try {world}.
      story: >-
        On {world} they take it black, with nine sugars, simply by holding the cup out of the window.
      task:
        - do: Hold out a cup
          presses: 4
          after: You get most of the cup back. It would be very good with a drop of something in it.

    - rule: seasons
      word: vanilla
      pairs: [spoiling, brambles, cracks]
      port: dome
      about:
        - Summer is at five past. Don't be late.
        - Cold, dark and smelling faintly of birthday cake.
      looks:
        - {type: icy, look: frosted, color: [CDB8A5, B8A8E0, E8E0C0]}
        - {type: icy, look: cracked, color: [C8C0E8, E0D8C8]}
      chapter: Everything but the Cream
      summons: "{world} is frozen and smells of vanilla. You can think of only one explanation."
      story: >-
        You land on {world} with a spoon in each hand. It has the ice and it has the vanilla, and for
        four billion years it has been waiting for the same thing as you.
      task:
        - do: Leave a note
          after: You promise to drop some in on the way back. The vines flower, briefly, at the thought.

    - rule: hedges
      word: jam
      pairs: [spoiling]
      port: surface
      about:
        - Hedges, berries and, in the middle, one field.
        - A maze with a world attached. Something in it is wearing a bell.
      looks: {type: oxygen, look: jungle, color: [B0508F, 58A060, 8860C0, C06068]}
      chapter: The Cow
      summons: Beyond the gate is {world}. It has hedges, and hedges are for keeping something in.
      story: >-
        In the middle of the last hedge on {world} there is a field, and in the middle of the field,
        looking as if you were late, there is a cow.
      task:
        - do: Ask nicely
          face: grout_glad
          presses: 4
          after: Pell witnesses the pint. Mrs. Grout holds the bucket, and does not offer to buy it.
        - do: Call Aunt Marge
          face: marge
          wait: 10
          after: >-
            "Lovely," she says. "Only I had it black in the end, and now it's the milk for tomorrow
            that I'm worried about."

            You go and start the ship.
