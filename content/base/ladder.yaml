# The eight tiers, with their story. Three numbers tune each one:
#   price          of the tier, and so how long the one before it lasts
#   trade_scale    multiplies the listed prices of its trade goods and ships
#   factory_scale  the same for its ingredient, crate, machines and plots

words: [Pell, Starjar]

tier:
  - name: Regular Peanut Butter
    label: Contains peanuts. Needs something.
    price: 0
    multiplier: 1
    world: Luna
    ingredient: Moon Salt
    crate: regular_crate
    trade_scale: 1
    factory_scale: 1
    butter_color: C98A3C
    lid_color: D64541
    label_color: FFF4DC
    look: plain
    energy_max: 10
    energy_seconds: 300
    guide: marge
    chapter: The Smudge
    face: marge
    story: >
      Eleven years ago your Aunt Marge said that she was popping out for a minute. Last Tuesday a
      lawyer ruled that the minute was up.

      She has left you one kitchen, one spaceship with a coat hanger for an aerial, and one jar of
      the best peanut butter you have ever tasted. The recipe is taped to the lid. It says: peanuts.
      Under that, in pencil, it says NEEDS SOME, and then there is a smudge.

      Needs some what?

      You make a batch. It is good. The neighbors pay a dollar a jar and come back with their own
      spoons. But you lie awake, because she was right. It does need some.

      In the ship's glove box you find a parking ticket from the Moon, dated the day she left. On
      the back, in the same pencil: Try salt.
    task:
      - do: Pay the parking ticket
        pay: 11
        gives: {Moon Salt: 1}
        after: >
          The attendant has kept your aunt's space for eleven years, and is glad to have it back.
          The salt, he says, is that way, and also every other way.

          He gives you a pinch for the road.
      - do: Try salt
        at: Earth
        bring: {Moon Salt: 1}
        after: >
          You stir it in, and take a spoonful. It is better. That night you lie awake as usual, but
          thirstier.
    reward: {Moon Salt: 30}
    reward_energy: 3

  - name: Honey Roast
    label: Made with the consent of the bees.
    price: 14_000_000
    multiplier: 10
    world: Mars
    ingredient: Red Honey
    crate: honey_crate
    trade_scale: 1_500_000
    factory_scale: 5_200_000
    butter_color: D9912E
    lid_color: F2B632
    label_color: FFF0C2
    look: honey
    energy_max: 12
    energy_seconds: 280
    guide: pell
    chapter: The Bureau of Spreads
    face: pell_cross
    visitors: pell
    opens: landing
    summons: There is a long, gray man at the door, and a trail that leads to Mars.
    story: >
      It was not salt. Salt was an improvement, but the man who sold it to you remembered your aunt
      well. She had tasted it, sighed, and asked the way to Mars.

      Success has brought you a visitor. Inspector Pell of the Bureau of Spreads is a long, gray man
      who has eaten lunch alone for thirty years and regards flavor as a kind of noise. He informs
      you that a label must list every ingredient, and that a smudge is not an ingredient. Until you
      can tell him what it says, he cannot let the jar out of his sight.

      You point out that you are going to Mars.

      He has brought a small suitcase.

      The Martian bees are the size of teacups and keep excellent records.
    task:
      - do: Apply in triplicate
        face: pell_surprised
        presses: 3
        after: >
          A clerk carries your forms down to the archives. Pell watches her go with something like
          awe.
      - do: Watch the dance
        face: marge_cross
        wait: 20
        after: >
          One woman, they dance, eleven years ago. Took a spoonful. Said close, but no. Went toward
          the big stripy one.
    reward: {Red Honey: 30}
    reward_energy: 3

  - name: Storm Whipped
    label: Contents may have unsettled.
    price: 2_000_000_000_000
    multiplier: 100
    world: Jupiter
    ingredient: Storm Foam
    crate: storm_crate
    delivery: {honey_crate: 60}
    trade_scale: 5_900_000_000
    factory_scale: 21_000_000_000
    butter_color: E3B778
    lid_color: C8553D
    label_color: FBE9D7
    look: whipped
    energy_max: 14
    energy_seconds: 260
    guide: pell
    chapter: The Big Stripy One
    opens: landing
    summons: The big stripy one is Jupiter. There is a bucket under your aunt's seat.
    story: >
      Jupiter has been whisking the same spot for four hundred years, and it has just reached soft
      peaks.
    task:
      - do: Lower the bucket
        face: pell
        after: >
          You lower a bucket. It is a long way down, and Pell holds the end of the rope in an
          official capacity.
      - do: Haul it up
        wait: 15
        presses: 8
        gives: {Storm Foam: 12}
        after: >
          It comes up full of foam, which starts at once to sag. You had better get it home quickly.
      - do: Fold it in
        face: grout
        visitors: pell_and_grout
        at: Earth
        bring: {Storm Foam: 3}
        after: >
          The result is so light that the jars must be sold from the ceiling.

          This attracts the attention of Amalgamated Paste, makers of Beige, the spread that nine
          out of ten people have no opinion about. Their chairwoman, Mrs. Grout, offers to buy your
          kitchen, your recipe and your smudge. When you decline, she smiles like a drawer closing.
          Whatever the missing ingredient is, she says, she will find it first, and own all of it.
      - do: Investigate a noise
        face: pell_surprised
        visitors: pell
        at: Earth
        wait: 10
        after: >
          That night you catch Inspector Pell in the galley with a spoon.

          "Sampling," he says.

          It is his fourth sample. Scratched inside the bucket, you find a message: Lovely, but not
          it. Perhaps it wants a crunch. M.
    reward: {Storm Foam: 30}
    reward_energy: 3

  - name: Extra Crunchy
    label: May contain traces of moon.
    price: 11_000_000_000_000_000
    multiplier: 1_000
    world: Saturn
    ingredient: Ring Brittle
    crate: crunchy_crate
    delivery: {storm_crate: 150}
    trade_scale: 480_000_000_000
    factory_scale: 1_700_000_000_000
    butter_color: B5762F
    lid_color: 3F7FD0
    label_color: F4EBD0
    look: crunchy
    energy_max: 16
    energy_seconds: 240
    guide: pell
    chapter: A Gap in the Rings
    visitors: pell
    opens: landing
    summons: If it is crunch that you want, something has been biting Saturn.
    story: >
      Astronomers have long wondered about the gap in Saturn's rings. It is exactly as wide as your
      aunt's ship, and it points toward Titan.
    task:
      - do: Follow the gap to its end
        face: grout_cross
        at: Titan
        gives: {Ring Brittle: 4}
        after: >
          At the far end of it is a note apologizing.

          The rings turn out to be brittle, in the confectionery sense. Your new jar can be heard
          from the next apartment. Dentists send you flowers. Mrs. Grout, arriving an hour behind
          you, buys the entire outer ring and stirs it into Beige, which becomes the first food to
          be classed as a road surface.
      - do: Eat supper on the hull
        face: pell_glad
        bring: {Ring Brittle: 2}
        after: >
          You and Pell eat supper on the hull, with your helmets on, which takes planning. He
          mentions that he has never had anyone to pass the knife to before. Then he looks alarmed,
          and fines you for parking.
      - do: Pay the fine
        pay: 40
        after: >
          It is the best the peanut butter has ever tasted. You put this down to the crunch.
    reward: {Ring Brittle: 30}
    reward_energy: 3

  - name: Cocoa Swirl
    label: This way up, roughly.
    price: 1_700_000_000_000_000_000
    multiplier: 10_000
    world: Uranus
    ingredient: Sideways Cocoa
    crate: cocoa_crate
    delivery: {crunchy_crate: 300}
    trade_scale: 280_000_000_000_000
    factory_scale: 990_000_000_000_000
    butter_color: 8A5530
    lid_color: 4FBFB8
    label_color: E6F6F2
    look: swirl
    energy_max: 18
    energy_seconds: 220
    guide: pell
    chapter: Things Go Sideways
    visitors: pell
    opens: landing
    summons: The note had a forwarding address on Uranus, written down the side.
    story: >
      On Uranus the cocoa grows horizontally and swirls itself. You are now so rich that your
      accountant has an accountant, and both of them need to lie down, which here counts as
      standing.
    task:
      - do: Call on her landlady
        face: marge_sad
        after: >
          Your aunt stayed a whole winter, says her landlady, though not all of it, as winter lasts
          twenty-one years. She always laid two places at the table, and then looked cross and put
          one away.

          You are too busy to wonder about this. You have nine hundred test batches to taste.
      - do: Taste a hundred batches
        face: pell_sad
        presses: 9
        after: >
          When Pell knocks, with two plates, you tell him that you are working, and that he is only
          here because of a label.

          "Quite correct," he says.
      - do: Get up
        face: grout_glad
        visitors: nobody
        wait: 25
        after: >
          In the morning his small suitcase is gone. So is the original jar. On the table is a
          receipt, properly filled in, and from the window you can see Mrs. Grout's yacht leaving.
    reward: {Sideways Cocoa: 30}
    reward_energy: 3

  - name: Diamond Smooth
    label: Flawless. Somehow not the same.
    price: 1_300_000_000_000_000_000_000
    multiplier: 100_000
    world: Neptune
    ingredient: Diamond Sugar
    crate: diamond_crate
    delivery: {cocoa_crate: 450}
    trade_scale: 28_000_000_000_000_000
    factory_scale: 98_000_000_000_000_000
    butter_color: E8CFA0
    lid_color: 4A5FD9
    label_color: EAF2FF
    look: diamond
    energy_max: 20
    energy_seconds: 200
    guide: marge
    chapter: Perfect
    visitors: nobody
    opens: landing
    summons: >-
      You do not need a jar, or an inspector. You need sugar, and the forecast for Neptune is good.
    story: >
      On Neptune it rains diamond sugar.
    task:
      - do: Stir it in
        bring: {Diamond Sugar: 1}
        after: >
          With it you make a perfect peanut butter. This is not boasting. It has been proved, by
          mathematicians, who wept. Kings write to ask if they may lick the knife. A small moon is
          named after the lid.
      - do: Climb your tower
        presses: 12
        after: >
          You take a jar up to the top of your tower, sit down at the end of your very long table,
          and try a spoonful.

          It tastes like Beige.
      - do: Send for an engineer
        pay: 250
        after: >
          You check the sugar. You check the peanuts. You have the spoon serviced. Nothing is wrong
          with any of it, and it was better on the hull at Saturn, with grit in it, through a
          helmet.
      - do: Answer the radio
        face: pell_sad
        wait: 15
        gives: {Socks: 2}
        after: >
          At three in the morning the radio crackles. "This is an official notice," says a long,
          gray voice, with its teeth chattering. "I have impounded the jar, to keep it from Mrs.
          Grout. She has impounded me. Pluto. Bring socks."
    reward: {Diamond Sugar: 30}
    reward_energy: 3

  - name: Midnight Vanilla
    label: Keep cool. Apologize promptly.
    price: 130_000_000_000_000_000_000_000
    multiplier: 1_000_000
    world: Pluto
    ingredient: Midnight Vanilla
    crate: vanilla_crate
    delivery: {diamond_crate: 600, cocoa_crate: 300}
    trade_scale: 3_600_000_000_000_000_000
    factory_scale: 13_000_000_000_000_000_000
    butter_color: EBD9B0
    lid_color: 4B3B78
    label_color: EDE6FA
    look: night
    energy_max: 22
    energy_seconds: 180
    guide: pell
    chapter: The Cold Case
    face: pell_sad
    visitors: nobody
    opens: landing
    summons: Pell is on Pluto. He asked for socks.
    story: >
      Pell is in a cell made of ice, with both feet in his small suitcase.
    task:
      - do: Hand over the socks
        face: pell_surprised
        visitors: pell
        bring: {Socks: 1}
        after: >
          You bring socks. You also bring four hundred freighters, but it is the socks that he
          mentions afterward.
      - do: Look for Mrs. Grout
        face: grout_sad
        after: >
          Mrs. Grout has had the smudge scanned by the largest computer ever built. After nine days
          it has announced that the smudge is peanut butter. You find her sitting among the vanilla
          vines, which flower once in 248 years and have chosen this moment to be tactless.

          "I own eleven thousand things," she says, "and they all taste the same."
      - do: Apologize
        face: pell_glad
        after: >
          You tell Pell that you are sorry. He says that there is a form for that, and that he has
          already approved it.
      - do: Find a third spoon
        face: grout_surprised
        after: >
          Then, since nobody has had lunch, you open a jar and pass her a spoon as well. She is
          quiet for some time.
      - do: Say nothing
        face: grout_glad
        visitors: pell_and_grout
        wait: 15
        after: >
          "Oh," she says.

          Behind her, on the signpost to the gate, someone has penciled: Back in a minute.
    reward: {Midnight Vanilla: 30}
    reward_energy: 3

  - name: Starjar
    label: Serves two or more.
    price: 12_000_000_000_000_000_000_000_000
    multiplier: 10_000_000
    world: Bramble
    ingredient: Star Jam
    crate: starjar_crate
    delivery: {vanilla_crate: 800, diamond_crate: 400, cocoa_crate: 400}
    trade_scale: 80_000_000_000_000_000_000
    factory_scale: 240_000_000_000_000_000_000
    butter_color: D8963F
    lid_color: C2306B
    label_color: FFF7E0
    look: star
    energy_max: 25
    energy_seconds: 150
    guide: pell
    chapter: What It Needed
    visitors: pell_and_grout
    opens: landing
    summons: >-
      Beyond the gate is Tau Ceti, and round it goes a world called Bramble. It has been a long
      minute.
    story: >
      Twelve light years from the kitchen, on a world that is mostly hedge, a woman is stirring a
      pot of jam.
    task:
      - do: Say hello
        face: marge_glad
        visitors: everyone
        after: >
          "There you are," says Aunt Marge. "The gate only takes exact change. I've been stuck for
          ages."

          You have crossed the sky, built an empire and dented Saturn to ask one question.
      - do: Hold out the jar
        face: marge_surprised
        lid: wiped
        after: >
          You hold out the jar. She looks at the lid, licks her thumb, and wipes off the smudge.

          NEEDS SOMEONE, it says. TO SHARE IT WITH.

          "I thought I must be wrong," she says, "so I went and tried everything else. Did nobody
          think to wipe it?"
      - do: Ask for a ruling
        face: pell_glad
        after: >
          Pell writes it down. It is, he rules, an ingredient. Mrs. Grout cuts the bread.
      - do: Pass the knife
        face: marge_glad
        presses: 4
        after: >
          Your butter meets her jam, and the four of you sit under a strange sun, passing the knife.

          Aunt Marge chews for a long while. Everyone waits.
      - do: Ask her how it is
        face: marge
        wait: 12
        after: >
          "Needs milk," she says, and you go and start the ship.
    reward: {Star Jam: 30}
    reward_energy: 3
