# Mars: Red Honey, from hives. The puzzle is neighbors: a hive wants six of its eight edges in
# flower, a belt must have one, and a bed between two hives serves both.
# Costs are multiplied by their tier's factory_scale.

rule:
  - {name: meadows, kind: beds, machine: hive, goal: Share beds among hives,
     about: "A hive yields by the flower beds that touch it. The bees count."}

commodity:
  - {name: nectar, type: crop, tier: 2, mean_price: 8, shape: bud, color: E0607A, half_made: true}

machine:
  - {name: hive, kind: miner, look: hive, tier: 2, cost: 20, power: 2, length: 2, width: 2, upgrade: tower_hive,
     about: Gathers 20 nectar a minute with 6 flower beds beside it. With none it gathers 2.}
  - {name: flower_bed, kind: bed, tier: 2, cost: 2,
     about: Adds 15% to the yield of every hive that it touches.}
  - {name: honey_spinner, look: spinner, tier: 2, cost: 30, power: 6, length: 3, width: 2,
     about: Spins nectar into 120 Red Honey a minute.}
  - {name: tower_hive, kind: miner, look: apiary, tier: 6, cost: 20, power: 3, length: 2, width: 2, batch: 2, runs: hive,
     about: Two hives with one front door. The upstairs bees are insufferable.}

recipe:
  - {name: nectar, rule: meadows, machine: hive, seconds: 3, outputs: {nectar: 1}}
  - {name: Red Honey, rule: meadows, machine: honey_spinner, seconds: 1, inputs: {nectar: 2}, outputs: {Red Honey: 2}}

location:
  - name: Mars
    plot:
      # One meadow under a cliff. Hives fit on it twice as fast as their flowers do.
      - price: 100
        rule: meadows
        legend: {n: nectar}
        ground: |
          ##nnnnnn########
          #nnnnnnnnn######
          nnnnnnnnnnn....#
          nnnnnnnnnnn.....
          nnnnnnnnnnn...==
          nnnnnnnnnnn...==
          #nnnnnnnnn......
          ##nnnnnnn##....#
        layouts:
          - SJ1eNqV08uKwyAYhuFbGf61heZgDl7BrLstQ7DxLxEaU4zTaQi596YdOwQmqFm/j6AfOMK50y03wCICircIDA7IxbBruUAggMpII7EHdhzBDNcnOOHFzOkOLCYwAKMEhNRz6Ltv08BEVmQaLLNgWQTLaB9O7U1X4+97s9WWOFrqaNTRMkfLHa1wtNLR7E7LWDfYvyv9N8350v2grk4oLHmJ2CFir0i8IvUK6hWZV+ReUXhF6RV28iVp5A2Xc86DaKzlqymsDdewqpNNmm7S+SZdhuhO4VD1V6kUavvc6P1N/84dUHx8PiVMX9MDF79mpA==
          - SJ1eNqV1T1vgzAQBuC/Ut3MEIo/GtYumbtWFaLhEJaIQcZpiqL895KYICJSn1my3GPfK59jzlA25pBbSOMIdH5ASOE9N1gea4gAtVVWYQfp5xls316r31jbofQL6WsE/e23UGYodM3RVnCJnkgRLOWjPGFnn0PXnN2hboy/OfO0C9kljm+Uz4r76prOVdmiWuadzWbr2WOrxRmUdXNCM6wo3ALnNx4hSeEyx2SXmOziExs3MzKHTySkYKTgdI5NYJDEI95IsSXFGCQhgzAyiE+Ml5aRw+Pk8Dg5Gk6OxidEYA5B7iHIyQh6Mj7inh5Jzk6S/ypJTncuKvWD8wRDUoN7datp3NvcwFPNV2nXNw7U4z0O1GyV3t5fzCDtzoQHarlKu9zCrxuNfda1Sms0412avpDTug8sXnZXGbaUP34uqI26tlbWTnuwxVW2x6FFnSk9P7PkfyApIBa3dARD3rlIPGJ8pQKIvHxd/gBqPKZM
          - SJ1eNqdlctuwjAQRX+lmnUWedgJ5Au6ZltVKMCgWApOZJsCQvx7QxKowcTTsJ5zPXcets+wrdWuMJBHAchih5DDAld7URkIAKURRqCG/OsM5tRcoyvsQkfI4wBOkCcBbIRqA7remxIuwQsySjqU31BZq0d0XaK+saxj2UiUO1E8Ngq1Xv6lm3dM7GUYYX7s1GS0BlfRV80mKNij4nCt2ysYOmv3Y1toYxMhUekzP3TGQ/BpJ8auxao+oGqRjU2EHoKRBCeJjCT6ZkYeIiWJOUmEznq+9hGTPmIyS+IhIpLI/knQs+Xk5DhZLSd9cLLalHSakk59xIwk5iTRTz8jb0NGOrWJspZ4WupGSIlqaEnfk7ZuhWvR9G//5uPzSgIhDW8v1XTp0GdKquuqUA9vUjwSdUdrR92h6aYSxjyVYh9uumaW4gft3YksxxLXps3g0bA3NNkbmvtjPEHjDo/WzN7Q3L/9CZrU2Y4Xmn27TtVSSDtNMg7MnNswAO3PZROJhxi2LLt8X34BWmzX1w==

      # A canal bed, with boulders where the flowers should go and the pad in the middle.
      - price: 200
        tier: 4
        rule: meadows
        legend: {n: nectar}
        ground: |
          #nnnnnn####..#######
          nnnnnnnn#.==.##nnnn#
          nnn#nnnn..==..nnnnnn
          nnnnnnnn......nnnnnn
          nnnnnnnn.....nnn#nnn
          #nnnnn#n.....nnnnnnn
          ##nnnn###...nnnnnnnn
          ###########nnnnnnnn#
        layouts:
          - SJ1eNqN0ksOwiAQgOGrmFljYktbDSdw7dYYg2VMSSw0FB+N6d2t4qLGyrhh83+EgXCHo3W19CASBkbWCAI2KFU3r6VCYIDGa6+xBbG9g++aJzjgyQ/pBiJl0IHgDJR2Q2jt2VfQswlZ/C2TxSc11v2i4fhssvFIyyItj7Qi0pZfrayw/bxTOqrHk72i2x9QvclLLCIiJQUnRUaKnBQFKcJtE3LShJw0JpakCG/KyTk4OQcnX2wsKn3B8QTD6rDUr2aw9NLBpM7/0dZgt28bbQy6sG0Vvt5o2wbVbP2E0O/6ByvmLO0=
          - SJ1eNqVlj1vgzAQhv9K5ZkBxx8Q1i6Zu1ZVRBNHQSImMk7TKMp/L8GkMmD7zMJyj9+783s2vqNDo06lRgVOkCxPAhXovVTicKlRgoTUla5Ei4rPO9K38zP6LWrdhX5RsUrQrf/uK9UF2uaij+iROEgaTbKeJBFkbkhnDJOxzFW02q2Cs+iE2PTLXqhslBflBg2l9Ovsjs9yDYt7FlvRQ9nqraVmiNTbwJRfjfnp1kzxFCzACGJvO27FlZ+vm6tQ3Yq9WWC8TAMEBwlHF84sGMwSIjKQwAxGchAZdjAkAhIMJHI4C4GRCJU1iJDZWZ+JcBAxc0pBhynocIjAFEYYjMzuD3c3DHSYwf4x2D8G+8dA/3iAoCAxXHQcHgIOFxuRKINNzmCTM7hcGzlWP8KegO6kK7Gr+pgUO10q5KTpInpIjCNx/rqw48TpIjx9/X/jxPNFuJk7uqxyFoubI8hj8SwGb6S4bdtzJaVQo3GcPJ4slQ+xf9s81wFCa9dLB9Jpm7ocF2Kfc33p5OttJe07ifiB+cU3AYZNor7XyYB3pdtzTwJE7kv5T2Diyvn1+ANXBV44
          - SJ1eNqllsGOgyAQhl9lw9kDqGjrE+x5r5tNY1saSVw0Qrdtmr77WsUURRjdvfp//zAMM8IdnarmO1coIwES+TdDGfpg+zMvFQoQE4orziTKPu9I3eqnumeddEVZFKAbyvAjcGrRrEa0GKAjb1rlwqRC82Q6JmV1VsU8uunI2BeGDmFE1bjCENKhiSu3Q/H8YKLEoeJODQ2VXeuGSbl7rbZdzETO3G2HXtpZ31MulYHHwAKnsrqwpjUcex5b254SEUgQCiMbGLHKNyVCkEhAIgUJ3dAhvBsvsgURbE3VlKAgsQEJkoAItqZtPhEfQWIYWRClH22wByiYKwV7wEcQeBldVwq3CYXbhILzl3iIGCR0sgmciRfpjyeF2yCF2yCF0zWRohLstpM1F4I15rbx+DoJUMMOvO5vvuPb+9OG/HH0tsJ/B+orGK+LI6syHyeCHWroU7fW/9W2OlT7Z6a64yj4DzPHEhtbEeygWr/P058hWWeKh6NYYxquvBWe5A8ePc7rTNHQE+urQNeZwuGts8aULjGd2xYvd1yYpSNuQAeNXS+WKR6N33MOvB2m0YOI+JBoUQYvnsyl8PX4BV9QdpU=
