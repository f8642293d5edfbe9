# Luna: Moon Salt, made in domes. The puzzle is room: no dome holds much of the chain, and every
# tunnel between two of them takes a tile from each. Costs are multiplied by their tier's factory_scale.

rule:
  - {name: domes, kind: domes, about: "The air is kept in the domes, and only tunnels join them."}

commodity:
  - {name: salt_rock, type: mineral, mean_price: 8, weight: 3, shape: boulder, color: C9CCD2, half_made: true}
  - {name: coarse_salt, type: mineral, mean_price: 16, shape: flakes, color: DEDBF5, half_made: true}

machine:
  - {name: salt_mill, look: sieve, cost: 200, power: 3, length: 2, upgrade: ball_mill,
     about: Grinds one miner's rock into 40 coarse salt a minute.}
  - {name: salt_pan, look: pan, cost: 500, power: 6, length: 2, width: 2,
     about: Boils the dust out of coarse salt. Makes 80 Moon Salt a minute.}
  - {name: ball_mill, look: mill, color: 8F7BE0, tier: 7, cost: 10, power: 6, length: 2, batch: 3, runs: salt_mill,
     about: Does the work of 3 salt mills in the room of one.}

recipe:
  - {name: salt_rock, rule: domes, machine: miner, seconds: 2, outputs: {salt_rock: 1}}
  - {name: coarse_salt, rule: domes, machine: salt_mill, seconds: 6, inputs: {salt_rock: 3}, outputs: {coarse_salt: 4}}
  - {name: Moon Salt, rule: domes, machine: salt_pan, seconds: 3, inputs: {coarse_salt: 4}, outputs: {Moon Salt: 4}}

location:
  - name: Luna
    plot:
      # Three domes in a row: one to dig in, one to grind in and one to boil in, until you want more.
      - price: 6000
        rule: domes
        legend: {s: salt_rock}
        ground: |
          _ss.___________..._
          sss..___...___.....
          sss..__.....__...==
          ss...__.....__...==
          _...___.....___..._
          ________...________
        layouts:
          - SJ1eNqFkEsKwjAQQK8is45gqtKSO7ixS5ES0xGD+ZQkBUvp3bU/kMbPNu89ZjItXK3TPACjBAzXCAyOyMtmrXmJQABNkEGiB3ZqITRVL1xQhRd6ANsSaIAlHfnA6OYXTCMobuhnmkVUS4NupMkICTgUcoCeq1A4K+7wVgyPWio1VllUCcudx6L3oq7iZlplH3UHa80qX1ShNgZVIadsF31gIVD6zbD1dIX0r0HnMefuCaKUjA0=
          - SJ1eNqdlM1ugzAQhF+l2jMHjGkhXHvOqceqQi51FKvGRraRGkV59xJ+UifGBnplvhnGeJczHKSqiYECRSBITaGAV6LooeUQARWGGUY1FO9nMKfmqn5SbjrpB4okghMU8SXyamhWi3utI76Y6gQtW3OEWTK9J4VUPhL1JF6RiR7QUOjQNA3lpN6c6kj1xGbDQSy1ZoIqu3v3LkUr1ouacFMqWX3DvGPohTY40D8dyQZHss7RP6wZ54MLT6e3b87KqCRRmpZXVyAln5upzSl4Go2NvtsorPI1RAy2nXMpeynF01vQhJ6dkitcudNw3iQ5UXczG3vU3Flw3XBmDL23YwswrRCUl0zYy438AHaW5gEYVzBAxEsldksAdn4BI9BNmP1pUYDIfDVvBHpZRBJf07+QdBHJxtN8XH4BB5jVUQ==
          - SJ1eNqdk0FuwjAQRa9SzTqLDBgCuUM3dFlVkQmusGrsyDYSCHH3hiS0Thw7wPr9P/M9M77At9IHaiHHBCQ9MMhhw7ZHLiwkwKTlljMD+ecF7Lm60S0VojhwIWp+gnyewBnyNIEd1zU16mj3NdGs5I28VFQbVhhaF7wmoSqzpsrsRd/8aR82PvKAjzWD+GuVOqzcM9NBXLUPCNCsjenQnR5kSZ0stxCFVuUPxBz4tGM25WCnSjNjiv9XY+pFHxHhfQ3uEcQty0fqLu9rautKpft1m0dUVPbk7iTflZJvH4Od9l0rbzQPmJC84lp7VzduUoLqrs/CuzqXtsvBAF3FaOYdrF84RDFKl1Ha9iXjtE28cGEluLVMu38Qg7wbV1hA/Gz9Atl9r4FLHsgn7t4epWSi4NLtjmHBekpAvF8zEMy98Q4E3fJGFHV4dwsYUSCZlGShpIM2sSDdOsn16/oLbPkLBw==

      # Five small ones. Everything that is dug must pass the middle, or go under it.
      - price: 100
        tier: 3
        rule: domes
        legend: {s: salt_rock}
        ground: |
          _______.._______
          ______....______
          ______....______
          _______.._______
          ________________
          _s.____..____.s_
          ss..__....__..ss
          ss..__....__..ss
          _s.____..____.s_
          ________________
          _______.._______
          ______....______
          ______....______
          _______==_______
        layouts:
          - SJ1eNp1kN8KgjAYR18lvusFmaDiO3RTlxGy5heO9ke2CYn47ulmYoq3O79z2NbBSxtJHeQRAUUlQg5XpGV7lLREIIDKccfRQn7vwLX1OHiicAP6eKmFPO3JzFiFdoKZh1G8oJIrNIGegkrAIOMeWipcYTR7w8Lwh5ILEayztxICJTcj1Y2rYNFgmhqLxWhtKjVVIZL+IrN20VodbivJNUqhKPhkxcHaH4T3Zv93286H47BP9oLzYvrB8yr56L83LYiY
          - SJ1eNqlkzFvgzAQhf9KdTNDCAmmrJ07dawq5BKjWHVsZB9qoyj/veAYYhIMSrvyvne8u/OdoFL6QBHyOAJJDwxyeKGaVY2ACJhEjpwZyN9PgMe6Uz+ZwFb6aR1JBEfI0wh2XLeKVBr3cI4GtNwz49jMonHiqTvNhbioq76QZiW3oqECC63KL5h2xBtryZYsFTVYXCO7GHGYeHZE35RRzbipaX7d899dyx5uUx2G3GuLb8fVvSZKRbVhReeaqeK6/3cZW4U87kt64x9+X1Pp78Jf+qtS8ult1pQO61lwKUG1S3uZeTqrEl+tBUdk2h9SGtY342HcXQE2UjJRcNcBmVpdGHez3obe1w2e3KWdBEgYyPrDms/Xfvb5pXwDTkIBbwiySMSrBzNej9QZPs6/4YeLow==
          - SJ1eNqlVN1ugyAYfZXlu/ai6kTqO+xmu1wWg5alZBQMYNam6bvPvzhwVWh2fX443/mAK3xKdSIGijgCQU4UCnilVcu4gQioMMwwqqF4v4K5ND1aEc7LE+O8w8+dLI3gAkUWwYGpDtayNccOUrRmA7+WRGlaatI53qI1m3xwyf/pMoXJ/cL6SLWxj45TCz2oX8tsgJFl2XuVStZfsCJ5HiTYJ6HnRlGty4ryKQoao8RuDZuSfCH57ucKOSQJsU1WkwwTNUQ4dGviFynF09uidVcU/2k2QITneT0qyYmyw+3ug3gL3I+HbYHJlm1mgw1nxlDl3BG0tjbTCkF5yZx+09VtLOjjM0A+PxTqhx+j99fmgeGQ+/Y9bOyyhVQhWULdpx8Ee+hdAXaa1Jdm5uf3fssNPlrb5MzYB3U909OgOhbu+WN1BLc3fRu74DrwfcHH7QdKBRiR

      # Six, with salt to spare and nowhere to boil it.
      - price: 200
        tier: 5
        rule: domes
        legend: {s: salt_rock}
        ground: |
          _ss.____...____.._
          sss..__.....__....
          ss...__.....__....
          s....__.....___.._
          _...____..._______
          __________________
          __________________
          _..._____..____.._
          s....___....__..==
          ss...___....__..==
          _ss._____..____.._
        layouts:
          - SJ1eNqNkF0LgjAUhv9KnOsFzijU/9BNXUbI0hOO9iHbgkT87+n6YJVit3uf5zmwFs7aSOYgowQUkwgZ7JCVzVKyEoEAKscdRwvZoQXX1ANwQuH66QZZTKDxaslNP1h9dRV0ZISknkyDrajQvsbNzyq5QhMeiQgYLLgfLRMuN7q4wLgRPXJzhn+UXIjwThxYhWbGYj5ws176+Ql/VmqmHpHUR5JA22qtFvsvyV2VQpHzp7Xy1mry/0fxdBqgdIroy2EjmTv55pPZIl0/kWN3BwP/y5M=
          - SJ1eNqtlc1ugzAQhF+l8pkDBgo215576rGqIpc4ilVjI+NIjaK8exNcRzgQb/6uzMy3u2YxO7TSpmUW1ThBirUc1eiNGb7aSJQgrqywgveo/twhu+2O6jeX9iD9DoktqvMELYU5CL3e2DXaJzPO/GpnNjirCKW6guI6w2mkRCA2a977aDnIJKrSkbo0QsqAnCDDGzGIPZN2YXTzg+YTqcNBiVYobsajZVBieNie6mBXKA3PbgRpNDM9XxxjEUzhB3yIQp9CySYHcV3OHWBxZ656StfkQUru1+YOSsdUsMvjdX3XWr18RFPUf8q3h6p7QhQMacn8t/HqtvyCWkbV/92Oqlm0bhXNkmgWx5sO5U4Ka/2FQKdTBXo+nSvQ8eRGsxuluFwINQaklw0YT0qcO9LJ8Z05CuAPMV8yjzjK24huygIyELAnAg1JQcSM49C9s5BLb+Pk8BsFWzLYkoOtFDFICfyyzwPF3PUItkDgOQgIoTCE7r/2f5C800Y=
          - SJ1eNqdlMGOgyAQhl9lw7kH0a2K77CX3eNmY6ilKVkqBmjSpum7rxW1KAV0z//3DzO/M97AgYsTVqCAG1DjEwEF+CS7M2UKbACpFVWUSFB834C6Ng91hxkrT5SxVr+AIt6Aa2feU9Gqkp/VsVUEqWiHVxwLSUqJ24L3jb9KstoHOx9a7UsG38quSRdLWyDvCkSGVh2J7EWYdmruVZGh7sXYWTTkOfbyaKIUvPoFPkeywqFTg1HIQi6NIFKWz7F1bvGQW81Fm5vXASMrixeQ7iiffg/DcsBSmbweIAQkbiAPAbpCFgJyZxRdog2uNY30vhiJf3Bev33NFmxqgltrGRa4kLUPC0z6ALP/vISCJs6wmEwUOdTUq75bX91UswVq7O0q876be72514u8XuiPYyo3jCpFhLnFMKDHzrOa0rH9nDrXNWElrc3zh24AWTHPgP534G5pztuXPCfSYd+XVbS/5ksABXt6QbRPayRzBTUS/WbEPmTrmv2JRMPd+od/GtKVBuSKayTyYBr9IOj+c/8Ddr6VsQ==
