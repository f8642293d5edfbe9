# Saturn: Ring Brittle, from islands of ice. The puzzle is trains and sorting: a crusher gives chips
# and grit on one belt, the grit must be tumbled into chips, and no island has room for it all.
# Costs are multiplied by their tier's factory_scale.

rule:
  - {name: islands, kind: islands, goal: Join the islands by train,
     about: "Only trains cross between the islands. Mind the gap."}

commodity:
  - {name: ring_ice, type: mineral, tier: 4, mean_price: 8, weight: 3, shape: berg, color: CFE6F5, half_made: true}
  - {name: ring_chips, type: mineral, tier: 4, mean_price: 16, shape: crisps, color: E8CF8A, half_made: true}
  - {name: grit, type: mineral, tier: 4, mean_price: 2, shape: gravel, color: 8A8078, half_made: true}

machine:
  - {name: ice_crusher, look: grinder, tier: 4, cost: 30, power: 4, length: 2, width: 2,
     about: Breaks 60 ring ice a minute into 40 chips and 40 grit. Both come out on the same belts.}
  - {name: grit_tumbler, look: tumbler, tier: 4, cost: 15, power: 2, length: 2,
     about: Rolls 40 grit a minute into 20 ring chips.}
  - {name: candy_oven, look: oven, tier: 4, cost: 30, power: 5, length: 3, width: 2,
     about: Bakes 60 chips and a pinch of Moon Salt into 80 Ring Brittle a minute. Grit stops it dead.}

recipe:
  - {name: ring_ice, rule: islands, machine: miner, seconds: 2, outputs: {ring_ice: 1}}
  - {name: ring_chips, rule: islands, machine: ice_crusher, seconds: 3,
     inputs: {ring_ice: 3}, outputs: {ring_chips: 2, grit: 2}}
  - {name: tumbled_chips, rule: islands, machine: grit_tumbler, seconds: 3, inputs: {grit: 2}, outputs: {ring_chips: 1}}
  - {name: Ring Brittle, rule: islands, machine: candy_oven, seconds: 6,
     inputs: {ring_chips: 6, Moon Salt: 1}, outputs: {Ring Brittle: 8}}

location:
  - name: Saturn
    plot:
      # The home island holds one whole chain, or two ovens if the crushing is done elsewhere.
      - price: 100
        rule: islands
        legend: {i: ring_ice}
        ground: |
          ~~~~~~~.....~~~~~~~~~~~~~
          ~~~~~~.......~~~~~~~~~~~~
          ~~~~~~.......~~~.......~~
          ~i..~~~.....~~~........=~
          ii..~~~~~~~~~~~........==
          ii..~~~~~~~~~~~........==
          ~i..~~~.....~~~........=~
          ~~~~~~.......~~~.......~~
          ~~~~~~.......~~~~~~~~~~~~
          ~~~~~~~.....~~~~~~~~~~~~~
        layouts:
          - SJ1eNqNlEtvhCAUhf9Kw9om42seLrvvZrpsGsMAM5IiGMBOzaT/vShiMDrEuDF859xz4aIPcBWyhhoUcQQ4rAkowJlA3L3WEBMQAcI11ZQoUHw+gO6aXnAhTBv0a0zHCHSgSP6iNXgaYBoBTKUhSrS6AqvSZLddOiiz9cR9CB4sdBlcyGcZY+fZ9s43SeNBmjvpnSj9RJlsVtqa+1AZHyLIcVeKH8JnAzRJkiA6SM6U317eJNWaET8UVX0XtnC6KHwzhlK39YUROTuZxCttOS5RRRvl16aIlEi2qnLmcZK+WZq+ls6a8snjJjG3mNq+oZFUmF67UjXM7HEyn1zglbJ+1W7JdyoNNRXjwaUuzK328VST+knszBznC3cSdrdNw7rZ4eeT4V0I/vIB2axZLSH6toZ88VF4cB+ChxA8huApBONdkMZBmgRpGqTZGqXjULJpJuam49Zc/v6X548XIvsKmIDYmO7QXJDiCpkifUl/lpO05SviL/P8A0DUqB8=
          - SJ1eNqVlstunDAYhV8l8poF5h6W7bqbdllFyAGTsWousk1TFOXda66xh8E2uxHnfP6vmPkAdccaJEAOPdCiBoMcfEcM1wMFHsCtIIJgDvLfH0CM/aS+Yiqk9A/kqQdGkAceqAiTQtsxcQOf3gMn9HUr74ZTK3S2BrMzfKiFi+YecLe+Yy5M8aLH2nJK5HBK4OycjbGhvtil95luNTXUd7fOzsSQW+KSG9St571Ydi11maevW+3hz60laqux6P7iVuulLJ7hksyWn6R9e/rGiBAUO6CJC3qb2rC0OTzs+FFVp1AjLoqvCp9nAzw3rHsbGhyBzQGTw4tx70htjjWPxJqHtdhMMbzJ5hZiaF4pZtrIoTKGRa+K8kZ6DlzozIUmJS5KNvDbBi898BWWyQVwBjMr2JB2T3S703REHm0EoqtAfBVILEDPSCfbPha8p/LF2GF/G1tN6PR0mY47mRlI3lHEtCULjKp6I98Fyw57rhvWG/b08ucCCdK16tzlELen08VDBG5OeqfBa90qHen0YX80PtwS3XF4IXh8oJMrwdNtV3Y8vFy5Sse24EPf01G7VL+a9aPr2qdfiGqDEgyVfxYgPsxcEROTmJrEzCQ+m8S1AWdqYFRDoxrZy4mNSd2pZJ1ZtO+L/LxVg/weTv841dVD5fIT0A5VEnpH8iXOa0Q5no5UX5HdOrQW84VzQ9u5L48rg9BcWuSeQuxuTezZvnz+B/mtq+Q=

      # The pad's island is too small for an oven, so the salt goes out by train and comes back baked.
      - price: 200
        tier: 6
        rule: islands
        legend: {i: ring_ice}
        ground: |
          ~i.......~~~~~~~~~~~~~~~~
          i.........~~~~......~~~~~
          i.........~~~........~~~~
          ~i.......~~~~........~~~~
          ~~~~~~~~~~~~~........~..=
          ~~~~~~~~~~~~~........~..=
          ~i.......~~~~........~~~~
          i.........~~~........~~~~
          i.........~~~~......~~~~~
          ~i.......~~~~~~~~~~~~~~~~
        layouts:
          - SJ1eNqllVFvgyAUhf/KwnOXVNS283Hve+kel8ZQpZUMwQCuM03/+7Cowwm2216axnO+y7kX0DM4cFEiBZJgARgqMUjAFqO8eSxRjsECYKaIIliC5O0MVFO1hj2mSkufV6jRv5eFV4NOLTbaAuREaEHyWhXA6Vzf7TQ1Q6e2mtHWM1oQXcXILcZzolky6oMzLnzBg8391qex9YSlcjthOO/MEMublH9gNsqrBy1wRq6WLWHHh2dBlKJ4hBZtLbOKmU9sqQckVfqdI5qckB+GrqXQ7+hasRc56lSpqss9xcLe4cCKb+Q8zQpSSTs/yXCaiVoWPQsnrNCtT8GSsB5ZuhFdehaAN4BKEK5ba1JZUT33Ho771Q6Etg/NAGxQKqQI7/bSnCc9tf5pixKFS29nIxwuJ3w88L5DMaoQDIdvqAD/kMDmo4F/4Zw9vCLq7x/CCR7+Ho8tfHW7/7qqaDO6FTciK4Gy9w4IJnfAUjeT14wlBstZNZhVoUsl3RiGV43UFz6vdbvtJ8A+UigzfwHlKNfQCelDmRwQlbgtae/9YK2Zw7xzJ+jG4o0Q3h8h+l+E2Bchvj/C6naE3eUL/EpUOQ==
          - SJ1eNqlVk1vnDAQ/SuRz3tYvp09tude2mMVIQdM1oqxkW2aoCj/vWYNyNRgvOllteK9N/Nmxh74AA0XLVLgEp0AQy0GF/AdCdz0FJwAZooogiW4/P4AauhG9BlTpaH3m2LQv5+nXSzexDKDnUBNhAYk79UVbDKLYKaJmWxiuQcrPFj0eAPTOf0blmo7e5yEMiNjJgsoKYLBVFN97qk+91SfeyZYePIVszPGhX+CIUyTD1pYhVg9lPwPZqve6eMgcEVulJ+EvTx8E0QpisGxNA+RXsfhmbGmZgIWit87gaUsndnbpAZJZTFS5578Q5gOWuJhmBiph5EdMh6daW8atUfwovtTqr59pljYxymyGmnguqyupJMgQAxDxKTCZSV6eZ21sZNY6AkGC4tDYUvYLDlv59KhvYL4XkFxrwAeCDpBuO76UMqO6pM9i7O5nobQ8aGZTbAQeoSSUzQ3+uwsfRfNvKi9btZOphuc7hOgfwdLhRTh0z4wXH1z56djc4jC7e7pWMknt7Y+W/R7i2UVIVreGEuE+AsObH266H9wzh5+Ibpffxw78uR+eWbJ8/vqh/M+XgIUXyjf1sNjA33X0WG12g96pgSqXidB5OxoC4XO4bTA6OxFIy8a+1DoXCnXcb5GydTB5dtG6hde3etOjd949nVAlfkLKEe1Fr0hffMvDaISjyHtwYVSY4vasw3y07bZqZRdt0m4hfT/LGR7FrJwCzCcmh+7ffr8CxnIoDM=
