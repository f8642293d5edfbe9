# Bramble: Star Jam takes all seven other ingredients, and the hedges leave few ways to bring them.
# Four coppers keep one jam bottler busy, if berries and syrup can be threaded to them all.
# Costs and prices are multiplied by the tier's factory_scale in ladder.yaml.

rule:
  - {name: hedges, kind: hedges, goal: Thread the hedges,
     about: "Nothing stands on a hedge, and the roots stop tunnels."}

commodity:
  - {name: star_berry, type: crop, tier: 8, mean_price: 8, shape: berry, color: B0508F, half_made: true}
  - {name: syrup, type: seasoning, tier: 8, mean_price: 30, shape: jug, color: E0A040, half_made: true}
  - {name: hot_jam, type: seasoning, tier: 8, mean_price: 30, shape: pot, color: E05A9A, half_made: true}

machine:
  - {name: syrup_churn, look: still, tier: 8, cost: 20, power: 2, length: 2, width: 2,
     about: "Stirs honey, cocoa, sugar and vanilla into 20 syrup a minute."}
  - {name: jam_copper, look: kettle, tier: 8, cost: 25, power: 3, length: 2, width: 2,
     about: Boils star berries in syrup for 40 hot jam a minute. It can't be hurried.}
  - {name: jam_bottler, look: bottler, tier: 8, cost: 30, power: 4, length: 3, width: 2,
     about: "Tops hot jam with salt, foam and brittle, for 160 Star Jam a minute."}

recipe:
  - {name: star_berry, machine: miner, rule: hedges, seconds: 2, outputs: {star_berry: 1}}
  - {name: syrup, machine: syrup_churn, rule: hedges, seconds: 6,
     inputs: {Red Honey: 1, Sideways Cocoa: 1, Diamond Sugar: 1, Midnight Vanilla: 1}, outputs: {syrup: 2}}
  - {name: hot_jam, machine: jam_copper, rule: hedges, seconds: 12,
     inputs: {star_berry: 4, syrup: 1}, outputs: {hot_jam: 8}}
  - {name: Star Jam, machine: jam_bottler, rule: hedges, seconds: 6,
     inputs: {hot_jam: 16, Moon Salt: 1, Storm Foam: 1, Ring Brittle: 1}, outputs: {Star Jam: 16}}

location:
  - name: Bramble
    plot:
      # Aunt Marge's garden: a clearing by each gate, and a tangle in between.
      - price: 100
        rule: hedges
        legend: {b: star_berry}
        ground: |
          %%%%%%b...%...b%%%%%
          =....%....%....%...=
          =....%.........%...=
          =.........%........=
          =....%%%..%%%..%...=
          %%..%%......%..%%..%
          %%..%...%...%......%
          %.......%......%%%%%
          %b...%..%%%....%%%%%
          %%...%%%%%%...b%%%%%
        layouts:
          - SJ1eJyNlF1rgzAUhv9KyLUXjXX98HIdYwx6U2E3Y0iqh5qiicRIJ6X/fbaTrhmJnkvxOc8570n0TEEaYQQ0NP48U9PVQGPatHVddjSg3zRm64B2NI4CmgvdvwPemP6NMFD1TzvIyZuS0NFLMFYeussTkcOJdw3ZqEzxCQdzO14Er5TMSdIeuJ5QzN2KrcilOBSGfHApytI7yGwsy1YpSRJemvFqzyITo3RFXhWvxss9S9gJeSDPWhhTgiXodFunWdFqOSxi4cygIRN/BY+GI6/STNU16EEwHxcUyqRHO8VVsVfX0QZHaEdpVGuKR0diuCbvtiQr4Nbovgn7LB/ISsj7sNENnXnT9o3SPWht3d89lEMn5ti5G4xckdzoEo+ubPQE3v6OQ3GC/45/pPnSJv29V1hwjQXZDE0yNBmiSXQgZl9EPxhhwScsuMCCDK0ccmNIx5/MCYY2KJWe+CpQ6MpGf+f8uvwAPAsHJg==
          - SJ1eJylls9vmzAUx/8V5HMOcSAOzXGrpmlSL420yzQhF6zgCmxkjFpU9X8fS90Ge7bhrceI9/m+3895QUxorjnr0fHXC9Jjx9AR9UPXNSPaoGd03G7QiI67Daq4mj4x2uvpA9esnX7dsyr5LgUb0esmQmM/feIVe6Jjn3yVpaRxicwvcctpK0WVnIYzVXGF1K9wxyvBz7VOflLBmyYYBr6JFeJOSpGcaKMX8FAltFRt8k3SdoEPJHHPxTn5orjWDbMURjV0RVkPSrzJ7LxJKFbyq/1c4JG2RSm7jikTRnoRICGBWuri0c4iIBGMYYUE+bRC7h2qJYUH+bfA73k4UfRy0PVc5KSpSn7YKmXNLp6uHbVjmJlWahpHY5pdTLfBtk2eigem1BgQIP/Ds+dOsb6fPjQm5INHZgboQQjWFFzMa7y16xPVx54diQI7G1jhgiwQTg5mWMP2fddMW/cxExk4IHyAI7mNPLGlOmHPwkSBHAr4rmM8JN/DEiewb+HiiHPvVlQqBxOewxwFMiiwjwNmZKdqzHuXAsrkvC1CqvhSLKTsBoQXEgh2IYV2IXhMQ6cjC+b8L5HaROh0XNNOwS6w711aEdR+7T0jtvli57Zx++CSLgbkVikMBE/mHtw7An4oCMDHDZgw5SWhMXceFwxOwmweAfSPgIkDOO+3bhygJxMA7KEAsYE1zcNxH07zdtCIDJGv/Ldl9ih3Mvj9+geLYU7b
      # The long walk. Everything that goes in or out shares it.
      - price: 200
        rule: hedges
        legend: {b: star_berry}
        ground: |
          %%%%%%b...%%%...b%%%%%%
          =....%....%%%....%....=
          =....%....%%%....%....=
          =....%%..%%%%%..%%....=
          =.....................=
          %.....................%
          %%%%%%...........%%%%%%
          %%%%%%....%%%....%%%%%%
          %%%%%%....%%%....%%%%%%
          %%%%%%b...%%%...b%%%%%%
        layouts:
          - SJ1eJyNlF1rgzAUhv9KyLUXJv3Y9HIdYwx6M2E3Y0iqh5qiicRIJ6X/ffaDrilRz6X4nOec8yZ6oKCstBIaGn8fqO1qoDFt2rouOxrQXxpzHtCOxiyguTT9OxCN7d9IC1X/9Ak5edcKOnoMxsrn/vJE5rAXXUNWOtNiwsH9jlcpKq1ykrRbYSYUM79iLXMlt4UlX0LJshwcJBybY621Ioko7Xj1UBJWm4q8aVGNlw+dg1Rb8mKktSU4gs60dZoVrVEXC4u8QRjI5H/BvWEnqjTTdQ3mKpiPCwpt0527xUmx0afRro6H82x0a4t7R2KFIR+uJCvg3OiWhDvBHVlJdRt2eUbDwW37RukGjHHu7wbKayfmydwLPnwkl438yiUejdAof7gdexiclGFJ5rntfnDhO8+x7Tmie4SW8hCPMnR/95JNBoogmecH4AXnLjhsXGDBJRZ8woLPWDDCgixEkwxNcjQ5Q5PoMBk6TYaOk3t3/zn+AU78UGo=
          - SJ1eJylllFPgzAQx78K6fMe1sEY26MaY0x8kcQXY0iFy+gCLSklGzF+d9HhtmJb6Hwkvd//rv+7a/hAwCSVFGq0ef1Asq0AbVDdVFXRohk6oM18hlq08Wcoo6I7AlLL7oBKKLuvZ8i8B86gRZ8zCx3o6ZhmsCdt7d3ylBO7BNZL3FFScpZ5cbMlwq6w0Cs80YzRbS69F8JoURjLWCxsdTxxzryYFHIEN/gYSy5K756TcoQ3OPlM2da7EVTKAhSFVjRVkuaNYL2M1goBKT3HXwrsSJmkvKpAHPnwh1+Z+JzLZKdeYqgQae/hooCD/0scfVg6Srzzb4N/NdaqlzVvZH4pEksivEdVJc3hJ9O5o2ovLkIz0Y3jpetrY9e6RMk7CNEaeHyVABwqAXXdHRR9yVizAlZgsDNHi+zE3B0ZlLWHsbKw3XljCgcCa9Z9Sgrf9RaBazdOAONizFpfJf40QzaMQZHQ/nVZ2SvqozsRZQuN8XVVdC/aad981/v2Y+9CjNxAQ+jesymNDqY32tc8VlYgcAWWrkBoB9TOrVzV8dxODMYO40nh57kbqd44F0uH1TkS4djqnIqK1PgJGdYqMdlWlxy9taFpWAcrGtijNfpLZyJ0JSLNP8sEY1cuNoXXIpER0e3QeuJGRGp0r/32+QUNIbJu
      # The maze proper, for whoever has stayed on after the ending.
      - price: 400
        rule: hedges
        legend: {b: star_berry}
        ground: |
          b...%.........%...b
          ....%..%%%%%..%....
          .......%===%.......
          ....%%.%...%.%%....
          %..%%..%...%..%%..%
          %.................%
          %..%%%%%...%%%%%..%
          %.................%
          %..%%..%...%..%%..%
          ....%%.=...=.%%....
          .......=...=.......
          ....%..%===%..%....
          b...%..%%%%%..%...b
        layouts:
          - SJ1eJyVlU1rgzAYgP9KyNlD7YdWj9sYY7DLhF3GkFRfaoomEiOtlP73WetaIyZmR/V5n7xfxDMGJqmkUOHw+4xlUwIOcVWXZd5gB59wGDi4weHSwSkV7ScglWw/UAlF+/QJKXrjDBp8cSajt6boiKZwJE2FnnnCiU7hLkyOF0oKzlIU1XsiZhSuO+34oCmj+0yiL8Jonmsz2ZotnDMUkVzqwgNjeCS5KNArJ4W2CrcTBJpRULZHT4JKmYNiaERdxklWCzasYj2yCEjogx8KDqSIE16WIPo0unhfF59xGR/UIq6GHb8mJoYp3BUVr2U2dESSCPSuSpIMuoNOXWBzG+oghQFaUPZ3Uj/48fI8qm1PincghLLBO8jlMNOVmukkGViT/Tb+A70P6whqpQ9y2YEbC+dKJfXKtS24sQU9W9C3BfsGWZC3BnnaBsmaMcjj9rVivgcwLswd9XXrOO6oBbixBT1b0LcFFxOXzHTrVdDQH08lDbvpq+Ts3C3IxeiymM1Tf6+MrwUraTCH9otHmfqvsnGPf2s9+nP5Bf9FVxQ=
          - SJ1eJyll01vozAQhv8K8jmH8A05dlerqlIvi7SXVYVcsIIrsJExalDV/74USIsdjO3tMWKed+adGRvyBhDhmGPUgdPfN8CHFoET6Pq2rQdwABdwSg9gACfvAErMxkcIdnx8gDlqxl+/UencU4IG8H7YpN3jHp7hEr3CoXN+0IJClUYySbjutsZPDBtKSifrz5DtSyiqeMQlweeKO38gwXWtrCPdreORUuJksOaaVqj4jFPWOL8obFQC8cSniklgcnbuGOa8RoLAwPo2L6qekXUrAkmFoQJ/xa8FXmCTF7RtEVtsTLyv4ivK8xfRg6zgTQrHbyi44dzKb2lst1Mn8Uw/OszWGxFfJTra82qtkXHInAdRpKjQlOgyr8KtjVVsycZ9nGOP+03rxkz5M2JsUPDucorkM6BR6Np6XClx9spy0aVlqOtGlZqvAVdskAHhKQneE4LqHJP1LqnDbxP4IkEo0xGBSLwinevQFoj+D/AtTCQiYdCo1JpYbjgbJBJvIwMjS5LAvFnzSoUWVXkiYVCVLxL6ogJbINwHxIMa2arH+4B06pYZhKqLYAkfGy3c18r4jZlF1kObxxyZ1uSJ4aqL5jM+EeNNNjXSpFAtXqzxcB2DbxQtOVCGbxhwRUKxFV9j9vbjlS2KTa/75aVtW1FiP7XEZvNi6yzJxseHySxsCE8kboxI7/ZIEy6NIpG+XQxMp/bI9aPZivEkxmAPfQkxmXqgSSPvrid9/5tY8SXGwEqsQaSxy/+ulqqe3v8Bb5Jfzw==
