# Jupiter: Storm Foam, on a deck above the storm. The puzzle is distance: every frother must be
# within six tiles of a chest, and cream and honey have to get through the crowd.
# Costs are multiplied by their tier's factory_scale.

words: [frother, frothers]

rule:
  - {name: foam, kind: foam, item: Storm Foam, goal: Keep the foam's belts short,
     about: "Storm Foam collapses after 6 tiles of belt, with a small sigh."}

commodity:
  - {name: storm_cloud, type: fuel, tier: 3, mean_price: 8, shape: storm, color: C8553D, half_made: true}
  - {name: storm_cream, type: seasoning, tier: 3, mean_price: 16, shape: bowl, color: FBE9D7, half_made: true}

machine:
  - {name: storm_bucket, kind: miner, look: bucket, tier: 3, cost: 8, power: 1,
     about: Goes down empty and comes up with 30 storm clouds a minute.}
  - {name: cloud_churn, look: churn, tier: 3, cost: 30, power: 5, length: 2, width: 2,
     about: Calms clouds with a spoonful of Red Honey. Makes 120 storm cream a minute.}
  - {name: frother, look: whipper, tier: 3, cost: 20, power: 3, length: 2, width: 2, upgrade: cyclone_frother,
     about: Beats storm cream into 30 Storm Foam a minute.}
  - {name: cyclone_frother, look: cyclone, color: C8553D, tier: 7, cost: 20, power: 4, length: 2, width: 2, batch: 2,
     runs: frother, about: Does the work of 2 frothers. Visible from Earth as a small red spot.}

recipe:
  - {name: storm_cloud, rule: foam, machine: storm_bucket, seconds: 2, outputs: {storm_cloud: 1}}
  - {name: storm_cream, rule: foam, machine: cloud_churn, seconds: 6,
     inputs: {storm_cloud: 6, Red Honey: 1}, outputs: {storm_cream: 12}}
  - {name: Storm Foam, rule: foam, machine: frother, seconds: 2, inputs: {storm_cream: 1}, outputs: {Storm Foam: 1}}

location:
  - name: Jupiter
    plot:
      # The room is by the buckets, where it is no use to a frother.
      - price: 100
        rule: foam
        legend: {c: storm_cloud}
        ground: |
          ###########.....##
          cc......###.......
          cc...............=
          cc...............=
          cc......###.......
          ##......###.....##
          ###########.....##
        layouts:
          - SJ1eNqNlE1ugzAQRq8SzdqV+Ekg4QBV1+2yqhAxE2EVDDKDWhTl7jWQVNCQqbe89409Y5sznGpTZQSJL0BnFUICr5jl/VOV5QgCUJMihS0k72egvhmEI5Zk0bcNbQX0kHgXsQZ3ExSQK2NJW3dUAKf66zDiYDxBh0WC0QxW2Y5hEcNihu0ZdmCY73HQ5yDXoh/92394m+IXtgTMMBzE2FXcu4oHV/E6QBfTdzYD3pTF8GF+JeeDlmXd5aksOqMnJ5wUAQalGpWW7ENMpcGsmtc9mZoKNItNeLPY2xDbPNdcanu32HqqbUpF9BsL79qY9njs5Cfeen3Ux9DwonbXNGW/GJCtrwir8Y+Tb15qjf08QZ3WWKZKL67vwwO46vb5L7b/x/+4/ABNg3d2
          - SJ1eNqdlMtugzAQRX8l8poFz0TNtlLVdbusKkTIIKyCjcxYLYry7zW4tBgwj265587MHY+4kYyLMkFy9hzCkhLImTwmAjJZEIcAQ4oUanJ+uxFsqla9QIFK+lIOZWk645UKpTAuMCd3Zw49anRePJl1ai5tdfyO9Be0YFaLtNZ3+IQaLYMGC1W80CyzHtjaMc3bD8P4w1BpweU1TnMpmGb0VCqhgJR2SI3q3eJUQFKSJadOHq47s6TGeJLVXyCiVeI4JQTHHITRwx0M99oOd3jio9kMl9+fyy6X1z/ILlcwWd+8q64Kijhq5luBlevQT3SR6Qf0q7QdQPveW6zBf6yu7XgmVllVRWPcs2pIEUolvsD18MwZNEMHSsagiCkzNubaiem1jYCH5Z2OG0b7cL0JO6BDR1NA/cyMW3KXENcW8hc5bRp7XHEzH9py/lX0f5K+378BFT/qHw==
          - SJ1eNqdlE1ugzAQha8SzZoFYCAtB6i6bpdVhQhxhFX+ZBs1KMrdazCkYAMmbNi873lm8Bvf4FLSPOYQOhYUcY4hhA98qknGwQJccMIJZhB+3YA3VauecCddIXQtaMT3bs1oSGoWnAkVAitrnsIs+TIlfzHj8+DrVtDuQDSARUmXassJ0IrmzWqOFP15EWlikrbNSvWo1Uyysj5HSVrTQjJBh4gLoTghHcK4uKUooTjOYc2JhtGNzkZ4CxxdaMlTTPvevM5uj+yfrf3wVm5xu1rbz7j11p9xy859oxtfK4oZi0bX5RuiqluO04BtcPRF0DoUaNAlZnxMeNrKKYSvpVYBAhPQt+otrg8rs5hOwuyM1SojnD/uxV5fWoV2DZs7i49nkWk/1ckPHsZZ2qV2dWCD1d1vRXus9vD791bdYq2rKmsmdyjGJBzn3fN/PryLDWvGDl4XBc4i0r8zjixlLxOulgwFsLUoqzWC9eyouPLsm3DHkDWFP2pZ6wGx/JMXzF5B/KWf8n/II6/rbSlHuuYjTf9RORFtxfvjvfv3/Q8HYZNB

      # A pad on a pier, with two side decks that only a tunnel reaches in time.
      - price: 200
        tier: 5
        rule: foam
        legend: {c: storm_cloud}
        ground: |
          #####........#####
          cc...........#####
          cc...........#####
          ##....##.####.....
          ##....#.==.##.....
          ##....#.==.#......
          ##....##.###......
          #####...........cc
          #####...........cc
        layouts:
          - SJ1eNqNktFOwzAMRX9l8nOQKKPr6AdMPMMjQlWXeGpEk1SpI4im/Ttp1kLLFuA1PvfaufYRDsaqmqDMGOhaIZTwhLXwN6oWCAxQkySJPZQvRyDfDcAeWwqlDyi3DDyUGwZC2lDojaMGTuwKmd0tUW1sEt1EtJjQd+wpQa4juU2RvBkeIvoQyXxebI0TFW+c1aPb/dTXIpeR6SmkU3GLtZr7HqyhBu1iiHwmex5kq535TZVdNLuu6rtWEn3J8j9iPE+8d/wNp5CK1LeGABZa13Wtn282dJOEKh6FWD0ajX4uIKc1tpXUix3nqXX8wM8tiksgXNFoePsvw29+PVq+nj4BpwTf8w==
          - SJ1eNqlVctugzAQ/JXKZw4YbCC5Vqp6bo9VhQgxAhUwMkYtivLv5ZkYE2zTXjgwM+vZ3cFcQEJZEXFwhBYoo4KAI3iOGEmaHFiAlDzjGanB8eMCeFv16InkvIN+BkXbPa/WA8wZMQucM9YBNW14Ch4yxyqOoopjUCVQVDkoMDxgyOCE0Qs2ZnqK87y5SkmZuiMTJjQvCr2B6s/Ub1JzJTPYYsZp/0KYLxbBnDbnME4bVoojcS3ASJwNlJp3uQtjRqICqJQQzY510iSqeXhvwF2lUyIgHcFdpm811oRRnhImDsEWbL73Np9eqORSFHnzV7JHhGZbe0TwFvQ9KnfO/B4RXi3MQBQYimqaR3NL/hgqJYpEtMozzpc24SYOXfWnMqbw1MRfZMqLvdrmlNQ+0yZS5y/SqVH/H9rAQNtUVd6Ku+qilHFSdNgbOT+90pK0ooA3ZUnyMCvFadvbBGhr7nqJ7y8vbnk7EvuwCoN8PNL8CB72g7UFsaFB6KjTJtNd9e080bsmxJXZCgYymueNPq1LO6+7wN1agWQS60/Fxi7R8s+odekbbUH2I63h8/oLPmzdIQ==
          - SJ1eNqlld1ugyAUx19l4dqLgiJtH2DZ9Xa5LMZaGskUDWI20/Td53cVhTJ7w835/Q/nC84VXDKRhhIcoQN4mFJwBO/0VLJEAgdQLplktADHzyuQVd5YT7Q1/baKqj5vzooNdTYHnJmoDUVWyhiskq7Bi2ft5TAnf2gh18EuaGQIGlkHPZI8Ezpy35KuBYlb0rNO1jPkgC28QDxH9TXrfPqG/HyL/CCyR4k12iWxX7X5BltXw732hihuyjFJEa8bD0tjkpXnIIpLwTuEDLMpaMRapJD1owsiQcMUmJRoGJ5/K6E/TNNDaVWLOQ0uIpMxFdOHhybqj0b98ppZiN1hrraI4VPqrtRk49XIUn0JCxmoY6b9e4osCcWsK67GSoxWf/EKizxhUg7h4yF6zcuf01DBF1G303Iqo2/ap7nTjXEzezZStEXap002ackTWn/4IB5qyzxPqulXUb8eJmnartLzy1s9aNVUIEvOaRIwPu2bfskpOJmvCbVvCg13i12xej02uEDmPaHgfb/0wGE+eIufV70ez39qzfV11abu0SP3I+9Z1XPE+3A8A0J0Fb072VmVdOTxfB3qRuTuH+qaoIaglPXr9gdlRhjZ
