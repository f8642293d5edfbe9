openapi: 3.1.0
info:
  title: Starjar server
  version: "1"
  description: |
    Bodies are JSON objects in UTF-8, of up to 16 KB unless a route says otherwise. Money, hashes
    and exact rates (a minute, such as "45/2") are strings. Times are milliseconds since 1970,
    unless a field says otherwise. Every GET also answers HEAD, and a slash at the end of a path is
    ignored. limits.md has the limits. Pages on other origins may call any path under /api/: OPTIONS
    answers their preflights, and credentials are never allowed. server.md says which origins.

    Besides the answers listed for it, any route may give these, each as an Error:

    | Status | Cause |
    |---|---|
    | 400 | A malformed address, query or body |
    | 401 | A token is missing where one is needed, or is unknown, expired or revoked |
    | 403 | The token's account is banned, or the calling page's site is not allowed |
    | 405 | Another method; see `Allow` |
    | 413, 414 | The body or the address is too long |
    | 429 | A limit on rate or checking time; see `Retry-After` |
    | 503 | The server is too busy, is stopping, or can't reach its database; see `Retry-After` |
servers:
  - url: http://127.0.0.1:7420
security: []

paths:
  /healthz:
    get:
      tags: [operators]
      summary: Whether it serves, and its database takes writes and has room
      responses:
        "200":
          description: It does
          content: {application/json: {schema: {type: object, required: [status], properties: {status: {const: ok}}}}}
        default: {$ref: "#/components/responses/Error"}
  /metrics:
    get:
      tags: [operators]
      summary: Metrics for Prometheus
      responses:
        "200": {description: The text format 0.0.4, content: {text/plain: {}}}
        "403": {$ref: "#/components/responses/Error", description: "The request lacks the bearer token of --metrics-token, and neither --trust-local nor --public-metrics lets it in"}
  /api/v1/info:
    get:
      tags: [operators]
      summary: The server's clock and version
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [server, time, workshop_version]
                properties:
                  server: {const: starjar}
                  time: {type: integer}
                  workshop_version: {type: integer, description: Of the challenges' rules and content}

  /api/v1/accounts:
    post:
      tags: [accounts]
      summary: Register, and log in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Credentials"
              properties: {display_name: {type: string, description: The username if left out}}
      responses:
        "201": {$ref: "#/components/responses/Session"}
        "409": {$ref: "#/components/responses/Error", description: "The name is taken, in some case or Unicode spelling"}
  /api/v1/login:
    post:
      tags: [accounts]
      summary: Get a new token
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
      responses:
        "200": {$ref: "#/components/responses/Session"}
        "401": {$ref: "#/components/responses/Error", description: The name or the password is wrong}
        "429": {$ref: "#/components/responses/Error", description: Too many wrong passwords}
  /api/v1/logout:
    post:
      tags: [accounts]
      summary: Revoke the token that is sent
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Done"}
  /api/v1/me:
    get:
      tags: [accounts]
      summary: Whose token this is
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Player"}
    patch:
      tags: [accounts]
      summary: Change the display name
      security: [token: []]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [display_name], properties: {display_name: {type: string}}}}}
      responses:
        "200": {$ref: "#/components/responses/Player"}
  /api/v1/me/password:
    post:
      tags: [accounts]
      summary: Change the password, and revoke every other token
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password, new_password]
              properties:
                password: {type: string}
                new_password: {type: string, minLength: 8, maxLength: 256}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "403": {$ref: "#/components/responses/Error", description: The old password is wrong}
  /api/v1/me/tokens:
    get:
      tags: [accounts]
      summary: The account's tokens, newest first
      security: [token: []]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [tokens]
                properties:
                  tokens:
                    type: array
                    items:
                      type: object
                      required: [id, created_at, expires_at, current]
                      properties:
                        id: {type: integer}
                        created_at: {type: integer}
                        expires_at: {type: integer}
                        current: {type: boolean}
    delete:
      tags: [accounts]
      summary: Revoke all but the token that is sent
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Done"}
  /api/v1/me/tokens/{id}:
    parameters: [$ref: "#/components/parameters/Number"]
    delete:
      tags: [accounts]
      summary: Revoke one token
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "404": {$ref: "#/components/responses/Error", description: The account has no such token}
  /api/v1/friends:
    get:
      tags: [accounts]
      summary: The players whom the account follows
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Friends"}
  /api/v1/friends/{username}:
    parameters: [{name: username, in: path, required: true, schema: {type: string}}]
    put:
      tags: [accounts]
      summary: Follow a player, which needs no consent
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Friends"}
        "404": {$ref: "#/components/responses/Error", description: No such player}
        "422": {$ref: "#/components/responses/Error", description: "Oneself, or more than 500"}
    delete:
      tags: [accounts]
      summary: Stop following a player
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Friends"}
        "404": {$ref: "#/components/responses/Error", description: No such player}

  /api/v1/challenges:
    get:
      tags: [challenges]
      summary: The challenges that have boards
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [version, challenges]
                properties:
                  version: {type: integer}
                  challenges:
                    type: array
                    items:
                      type: object
                      required: [id, title, difficulty, players, entries]
                      properties:
                        id: {type: string}
                        title: {type: string}
                        difficulty: {type: string, examples: [gentle]}
                        players: {type: integer}
                        entries: {type: integer}
  /api/v1/challenges/{id}/solutions:
    parameters: [$ref: "#/components/parameters/Challenge"]
    post:
      tags: [challenges]
      summary: Send a design, which the server simulates
      description: |
        The body may be 1 MB. Any score in it is ignored. The same parts in the same places, under
        any name, are the same entry, so sending twice is harmless.
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [blueprint]
              properties:
                blueprint: {type: string, description: "A share code, or a design's JSON as text"}
                version: {type: integer, description: The workshop that the design was made for}
      responses:
        "200": {$ref: "#/components/responses/Entry", description: It was accepted before}
        "201": {$ref: "#/components/responses/Entry", description: Accepted}
        "202": {$ref: "#/components/responses/Entry", description: "Stored, and waiting to be checked. Ask at its url, or send it again"}
        "404": {$ref: "#/components/responses/Error", description: No such challenge}
        "409": {$ref: "#/components/responses/Error", description: "Another version; or the account has 1,000 entries here, and this betters none of its bests"}
        "422": {$ref: "#/components/responses/Error", description: "Unreadable, too large, not valid, or removed by the operator. It has `reasons`"}
    get:
      tags: [challenges]
      summary: The account's own entries, newest first
      security: [token: []]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties: {entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}}
        "404": {$ref: "#/components/responses/Error", description: No such challenge}
  /api/v1/challenges/{id}/leaderboard:
    parameters: [$ref: "#/components/parameters/Challenge", $ref: "#/components/parameters/Version"]
    get:
      tags: [challenges]
      summary: Each player's best
      description: Equal scores share a rank, and the earlier entry comes first. Only entries with a vote are on the board of votes.
      security: [{}, token: []]
      parameters:
        - {name: metric, in: query, schema: {enum: [throughput, cost, footprint, power, balanced, votes], default: balanced}}
        - {name: friends, in: query, description: Only the asker and those whom they follow. Needs a token, schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Offset"
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [challenge, version, metric, offset, total, entries]
                properties:
                  challenge: {type: string}
                  version: {type: integer}
                  metric: {type: string}
                  offset: {type: integer}
                  total: {type: integer}
                  entries: {type: array, items: {$ref: "#/components/schemas/Place"}}
                  you: {$ref: "#/components/schemas/Place", description: If the asker is on the board}
        "404": {$ref: "#/components/responses/Error", description: No such challenge}
  /api/v1/challenges/{id}/histograms:
    parameters: [$ref: "#/components/parameters/Challenge", $ref: "#/components/parameters/Version"]
    get:
      tags: [challenges]
      summary: How players' bests are spread, and where the asker stands
      security: [{}, token: []]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [players, histograms]
                properties:
                  players: {type: integer}
                  histograms:
                    type: object
                    required: [throughput, cost, footprint, power, balanced]
                    additionalProperties: {$ref: "#/components/schemas/Histogram"}
        "404": {$ref: "#/components/responses/Error", description: No such challenge}
  /api/v1/challenges/{id}/front:
    parameters: [$ref: "#/components/parameters/Challenge", $ref: "#/components/parameters/Version"]
    get:
      tags: [challenges]
      summary: The Pareto front over throughput, cost, footprint and power, cheapest first
      description: The earliest entry stands for its equals. A front of over 500 is sampled evenly.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [total, entries]
                properties:
                  total: {type: integer}
                  entries: {type: array, items: {$ref: "#/components/schemas/Row"}}
        "404": {$ref: "#/components/responses/Error", description: No such challenge}
  /api/v1/challenges/{id}/versions:
    parameters: [$ref: "#/components/parameters/Challenge"]
    get:
      tags: [challenges]
      summary: The versions of the workshop in which it has boards
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [version, earlier]
                properties:
                  version: {type: integer, description: The one whose boards take entries}
                  earlier: {type: array, items: {type: integer}, description: "Those whose boards have closed, newest first"}
        "404": {$ref: "#/components/responses/Error", description: No such challenge}
  /api/v1/entries/{id}:
    parameters: [$ref: "#/components/parameters/Number"]
    get:
      tags: [challenges]
      summary: An entry and its design
      security: [{}, token: []]
      responses:
        "200": {$ref: "#/components/responses/Entry"}
        "404": {$ref: "#/components/responses/Error", description: No such entry. Only its sender sees one that is waiting or refused}
  /api/v1/entries/{id}/vote:
    parameters: [$ref: "#/components/parameters/Number"]
    put:
      tags: [challenges]
      summary: Vote for an entry; it counts once
      security: [token: []]
      responses: &entry_vote
        "200":
          description: OK
          content:
            application/json:
              schema: {type: object, required: [votes, voted], properties: {votes: {type: integer}, voted: {type: boolean}}}
        "403": {$ref: "#/components/responses/Error", description: It is the asker's own}
        "404": {$ref: "#/components/responses/Error", description: No such entry}
    delete:
      tags: [challenges]
      summary: Take a vote back
      security: [token: []]
      responses: *entry_vote

  /api/v1/gallery:
    get:
      tags: [gallery]
      summary: List or search shared designs
      security: [{}, token: []]
      parameters:
        - {name: q, in: query, description: "Up to 8 words, each to be found in the name, description, tags, display name or @username, whatever its case or accents", schema: {type: string, maxLength: 100}}
        - {name: tag, in: query, schema: {type: string}}
        - {name: username, in: query, schema: {type: string}}
        - {name: sort, in: query, schema: {enum: [votes, new, throughput, cost, footprint], default: votes}}
        - {name: offset, in: query, schema: {type: integer, minimum: 0, maximum: 1000000, default: 0}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 24}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [total, offset, designs]
                properties:
                  total: {type: integer}
                  offset: {type: integer}
                  designs: {type: array, items: {$ref: "#/components/schemas/Design"}}
    post:
      tags: [gallery]
      summary: Share a design, which the server measures
      description: The body may be 256 KB, and the design 10,000 parts. It is also tagged by what it makes. A blueprint that names a `challenge` is measured by that puzzle's rules. The blueprint may instead be a player's challenge. It goes by its own title and brief, and is refused with 422 if its proof fails, 409 if another account has published it, and 403 if the operator has removed it.
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [blueprint]
              properties:
                blueprint: {type: string}
                name: {type: string, maxLength: 60, description: The design's own if left out}
                description: {type: string, maxLength: 1000}
                tags: {type: array, maxItems: 8, items: {type: string, maxLength: 24}}
      responses:
        "200": {$ref: "#/components/responses/Design", description: "The account had shared this layout, whose wording is now replaced"}
        "201": {$ref: "#/components/responses/Design", description: Shared}
        "403": {$ref: "#/components/responses/Error", description: The operator removed this design}
        "409": {$ref: "#/components/responses/Error", description: The account has shared as many as it may}
        "422": {$ref: "#/components/responses/Error", description: "Unreadable, past a limit, for an unknown puzzle, or not measured within 5 s"}
  /api/v1/gallery/tags:
    get:
      tags: [gallery]
      summary: The 30 most used tags
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [tags]
                properties:
                  tags:
                    type: array
                    items: {type: object, required: [tag, count], properties: {tag: {type: string}, count: {type: integer}}}
  /api/v1/gallery/{id}:
    parameters: [$ref: "#/components/parameters/Design"]
    get:
      tags: [gallery]
      summary: A shared design, with its share code
      security: [{}, token: []]
      responses: &design_or_not
        "200": {$ref: "#/components/responses/Design"}
        "404": {$ref: "#/components/responses/Error", description: No such design}
    delete:
      tags: [gallery]
      summary: Take one's own design down
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "403": {$ref: "#/components/responses/Error", description: It is another player's}
        "404": {$ref: "#/components/responses/Error", description: No such design}
  /api/v1/gallery/{id}/picture.png:
    parameters: [$ref: "#/components/parameters/Design"]
    get:
      tags: [gallery]
      summary: Its picture
      responses:
        "200": {description: OK, content: {image/png: {}}}
        "404": {$ref: "#/components/responses/Error", description: No such design}
        "422": {$ref: "#/components/responses/Error", description: It can't be drawn}
  /api/v1/gallery/{id}/vote:
    parameters: [$ref: "#/components/parameters/Design"]
    put: &design_vote
      tags: [gallery]
      summary: Vote for a design; it counts once
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Design"}
        "403": {$ref: "#/components/responses/Error", description: It is the asker's own}
        "404": {$ref: "#/components/responses/Error", description: No such design}
    post: *design_vote
    delete:
      tags: [gallery]
      summary: Take a vote back
      security: [token: []]
      responses: *design_or_not

  /api/v1/careers:
    post:
      tags: [ranked careers]
      summary: Start a career from the server's seed and time
      security: [token: []]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string, description: The captain's; the username if left out}
                board: {type: string, description: The version of rules and content that the game has}
      responses:
        "201": {$ref: "#/components/responses/Career", description: "Started. It has `state`"}
        "409": {$ref: "#/components/responses/Error", description: "Another version, or the account has 20 careers on this board"}
    get:
      tags: [ranked careers]
      summary: The account's careers
      security: [token: []]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [careers]
                properties: {careers: {type: array, items: {$ref: "#/components/schemas/Career"}}}
  /api/v1/careers/{id}:
    parameters: [$ref: "#/components/parameters/Career"]
    get:
      tags: [ranked careers]
      summary: The last checked state, to go back to
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Career", description: "It has `state`"}
        "404": {$ref: "#/components/responses/Error", description: The account has no such career}
    delete:
      tags: [ranked careers]
      summary: Withdraw a career
      security: [token: []]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "404": {$ref: "#/components/responses/Error", description: The account has no such career}
  /api/v1/careers/{id}/journal:
    parameters: [$ref: "#/components/parameters/Career"]
    post:
      tags: [ranked careers]
      summary: Send play to be replayed
      description: The body may be 2 MB. Sending twice is harmless. ranked.md has the rules.
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sequence, history, commands, tick]
              properties:
                sequence: {type: integer, description: "With `history`, the checked mark that the commands follow"}
                history: {type: string}
                commands:
                  type: array
                  maxItems: 20000
                  items:
                    type: object
                    required: [tick, message]
                    properties:
                      tick: {type: integer}
                      message: {$ref: "#/components/schemas/Message"}
                tick: {type: integer, description: That the game has reached}
                hash: {type: string, description: "Of the game's state then, which the replay must match"}
      responses:
        "200": {$ref: "#/components/responses/Career", description: Checked}
        "202": {$ref: "#/components/responses/Career", description: Not yet all checked. Send it again for the verdict}
        "404": {$ref: "#/components/responses/Error", description: "The account has no such career, and the server can't take it back"}
        "409": {$ref: "#/components/responses/Error", description: "Its history forks from the checked one, or starts beyond it"}
        "410": {$ref: "#/components/responses/Error", description: Its board has closed}
        "422": {$ref: "#/components/responses/Error", description: "A command is against the rules, the hash differs, or its clock is ahead"}
  /api/v1/wealth:
    get:
      tags: [ranked careers]
      summary: Each player's best career, by wealth or by the time taken to a tier
      security: [{}, token: []]
      parameters:
        - {name: tier, in: query, description: Rank by the time to this tier, schema: {type: integer, minimum: 2}}
        - {name: board, in: query, description: "One of `boards`; the open one if left out", schema: {type: string}}
        - $ref: "#/components/parameters/Offset"
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200": &ranked_board
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [board, boards, tiers, total, entries]
                properties:
                  board: {type: string}
                  boards: {type: array, items: {type: string}, description: "All that have had a career, newest first"}
                  tiers: {type: array, items: {type: string}, description: "Their names, from the first"}
                  total: {type: integer}
                  entries:
                    type: array
                    items: &ranked_place
                      $ref: "#/components/schemas/Player"
                      required: [rank, wealth, tier, seconds, career]
                      properties:
                        rank: {type: integer}
                        wealth: {type: string}
                        tier: {type: integer}
                        seconds: {type: integer, description: "Of game time: to the tier, or in all"}
                        career: {type: string, pattern: "^[0-9]+$", description: Its id}
                        run: {type: integer, minimum: 2, description: Only on the board of runs}
                        handicap: {type: string, description: If that run had one}
                  you: {allOf: [*ranked_place], description: If the asker is on the board}

  /api/v1/runs:
    get:
      tags: [ranked careers]
      summary: Each player's quickest finished run after a career's first
      description: "`seconds` is that run's time. `wealth` and `tier` are those of the career's first run."
      security: [{}, token: []]
      parameters:
        - {name: board, in: query, description: "One of `boards`; the open one if left out", schema: {type: string}}
        - $ref: "#/components/parameters/Offset"
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200": *ranked_board

  /api/v1/worlds:
    get:
      tags: [worlds]
      summary: The shared worlds, main first
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [worlds]
                properties: {worlds: {type: array, items: {$ref: "#/components/schemas/World"}}}
  /api/v1/worlds/{world}/board:
    parameters: [$ref: "#/components/parameters/World"]
    get:
      tags: [worlds]
      summary: A world's wealthiest players
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/World"
                required: [entries]
                properties:
                  entries:
                    type: array
                    items:
                      type: object
                      required: [rank, username, wealth, tier, plots, online]
                      properties:
                        rank: {type: integer}
                        username: {type: string}
                        wealth: {type: string}
                        tier: {type: integer}
                        plots: {type: integer}
                        online: {type: boolean}
        "404": {$ref: "#/components/responses/Error", description: No such world}
  /api/v1/worlds/{world}/messages:
    parameters: [$ref: "#/components/parameters/World"]
    post:
      tags: [worlds]
      summary: Send one message; the first joins the world
      description: |
        The body may be 1 MB. Only `action.user.login_attempt` with a `username` and `password`
        needs no token. A message that the rules refuse is answered 200, with `ok` false.
      security: [{}, token: []]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Message"}}}
      responses:
        "200":
          description: Its answer
          content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}
        "403": {$ref: "#/components/responses/Error", description: "The world is full, and no place can be freed"}
        "404": {$ref: "#/components/responses/Error", description: No such world}
  /api/v1/worlds/{world}/batch:
    parameters: [$ref: "#/components/parameters/World"]
    post:
      tags: [worlds]
      summary: Send numbered messages, without waiting for earlier answers
      description: The body may be 1 MB. Messages are carried out in order and once each, however batches overtake each other or are sent again.
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [link, first, answered, messages]
              properties:
                link: {type: string, pattern: "^[A-Za-z0-9_-]{1,40}$", description: The client's name for its series of numbers}
                first: {type: integer, minimum: 1, description: The number of the first message here}
                answered: {type: integer, minimum: 0, description: "The client has the answers up to this one, and may be 128 messages beyond it"}
                messages: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Message"}}
      responses:
        "200":
          description: Their answers
          content:
            application/json:
              schema:
                type: object
                required: [first, answers]
                properties:
                  first: {type: integer}
                  answers: {type: array, items: {$ref: "#/components/schemas/Answer"}}
        "403": {$ref: "#/components/responses/Error", description: "The world is full, and no place can be freed"}
        "404": {$ref: "#/components/responses/Error", description: No such world}
        "409": {$ref: "#/components/responses/Error", description: Its numbers do not follow on from the link's}
  /api/v1/worlds/{world}/events:
    parameters: [$ref: "#/components/parameters/World"]
    get:
      tags: [worlds]
      summary: What happens to the player, as server-sent events
      security: [token: []]
      parameters:
        - {name: Last-Event-ID, in: header, description: Resume after this event, schema: {type: integer, minimum: 0}}
      responses:
        "200": {description: "Each event's data is JSON with `tick` and `events`. If the player's own message caused it, `echo` names its link", content: {text/event-stream: {}}}
        "404": {$ref: "#/components/responses/Error", description: No such world}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: From registering or logging in}

  parameters:
    Number: {name: id, in: path, required: true, schema: {type: integer}}
    Challenge:
      name: id
      in: path
      required: true
      description: A listed challenge, a player's that is in the gallery, or a day's as daily-YYYY-MM-DD. A day that has not come, in UTC, is answered with 404
      schema: {type: string}
      example: first-gears
    Design: {name: id, in: path, required: true, schema: {type: string}}
    Career: {name: id, in: path, required: true, schema: {type: string}}
    World: {name: world, in: path, required: true, schema: {type: string}, example: main}
    Version: {name: version, in: query, description: "An earlier version of the workshop, to read its closed boards", schema: {type: integer, minimum: 1}}
    Offset: {name: offset, in: query, schema: {type: integer, minimum: 0, default: 0}}

  responses:
    Error:
      description: Refused
      content:
        application/json:
          schema:
            type: object
            required: [error, server]
            properties:
              server: {const: starjar, description: "An error without it came from something on the way, such as a proxy"}
              no_route: {const: true, description: "No route has this path and method, so the request was not judged"}
              career: {$ref: "#/components/schemas/Career", description: "With a journal's 409: how far the server has checked"}
              error: {type: string, description: The cause in words}
              reasons: {type: array, items: {type: string}, description: Each fault of a solution}
              ok: {const: false, description: "With `events`, when a world refuses"}
              events: {type: array}
    Done:
      description: Done
      content: {application/json: {schema: {type: object, required: [ok], properties: {ok: {const: true}}}}}
    Session:
      description: Logged in
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Player"
            required: [token, expires_at]
            properties: {token: {type: string}, expires_at: {type: integer}}
    Friends:
      description: All whom the account follows
      content:
        application/json:
          schema:
            type: object
            required: [friends]
            properties:
              friends:
                type: array
                items: {$ref: "#/components/schemas/Player", required: [mutual], properties: {mutual: {type: boolean}}}
    Player: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}}
    Entry: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Entry"}}}}
    Design: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Design"}}}}
    Career: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Career"}}}}

  schemas:
    Credentials:
      type: object
      required: [username, password]
      properties:
        username: {type: string}
        password: {type: string, minLength: 8, maxLength: 256}
    Player:
      type: object
      required: [username, display_name]
      properties: {username: {type: string}, display_name: {type: string}}
    Measures:
      type: object
      required: [throughput, cost, footprint, power]
      properties:
        throughput: {type: string}
        cost: {type: string}
        footprint: {type: integer}
        power: {type: integer}
    Scores: {$ref: "#/components/schemas/Measures", required: [balanced], properties: {balanced: {type: number}}}
    Row:
      $ref: "#/components/schemas/Player"
      required: [entry, scores, votes]
      properties:
        entry: {type: integer, description: "Opens at /api/v1/entries/{id}"}
        scores: {$ref: "#/components/schemas/Scores"}
        votes: {type: integer}
    Place:
      $ref: "#/components/schemas/Row"
      required: [rank, score, text]
      properties:
        rank: {type: integer}
        score: {type: [string, number], description: "By the board's metric, in the form that `scores` has it"}
        text: {type: string, description: The score as the game shows it}
    Histogram:
      type: object
      required: [low, width, counts]
      properties:
        low: {type: string, description: "Bin i starts at low + i × width"}
        width: {type: string}
        counts: {type: array, maxItems: 16, items: {type: integer}}
        you:
          type: object
          required: [score, text, bin, rank, percentile]
          properties:
            score: {type: [string, number]}
            text: {type: string}
            bin: {type: integer}
            rank: {type: integer}
            percentile: {type: integer, description: The share of players whom the asker equals or beats}
    Entry:
      $ref: "#/components/schemas/Player"
      required: [id, url, status, challenge, version, name, created_at, votes]
      properties:
        id: {type: integer}
        url: {type: string}
        status: {enum: [waiting, accepted, refused]}
        challenge: {type: string}
        version: {type: integer}
        name: {type: string}
        created_at: {type: integer}
        votes: {type: integer}
        scores: {$ref: "#/components/schemas/Scores", description: If it was accepted}
        reasons: {type: array, items: {type: string}, description: If it was refused}
        blueprint: {type: string, description: "Its share code, which names its challenge. With `voted`, only at its url"}
        voted: {type: boolean}
        ranks: {type: object, additionalProperties: {type: integer}, description: "Of the sender's bests, by score. With `players`, only in answer to sending"}
        players: {type: integer}
    Design:
      $ref: "#/components/schemas/Player"
      required: [id, name, description, tags, votes, voted, mine, published, link, picture, scores]
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
        tags: {type: array, items: {type: string}}
        votes: {type: integer}
        voted: {type: boolean}
        mine: {type: boolean}
        published: {type: integer, description: In seconds since 1970}
        link: {type: string, description: The path of its web page}
        picture: {type: string}
        scores:
          $ref: "#/components/schemas/Measures"
          required: [settled, product]
          properties:
            settled: {type: boolean, description: "If not, the throughput is an estimate"}
            product: {type: string, description: What it delivers most of}
            makes: {type: string, description: "What reaches its chests in a minute, such as \"60 Circuit, 20 Gas\""}
            balanced: {type: number, description: Only if it solves its challenge}
        challenge: {type: string, description: "The id of the puzzle whose rules measured it, or empty for the career's"}
        is_challenge: {type: boolean, description: "It is a player's challenge, whose id is in `challenge`. The scores are its proof's, and `makes` has its targets"}
        blueprint: {type: string, description: Its share code. Not in lists}
    Career:
      type: object
      required: [id, name, board, open, sequence, tick, history, wealth, tier, age_ms]
      properties:
        id: {type: string}
        name: {type: string}
        board: {type: string}
        open: {type: boolean, description: Whether its board still takes play}
        sequence: {type: integer, description: Commands checked}
        tick: {type: integer}
        history: {type: string, description: A hash of those commands}
        wealth: {type: string}
        tier: {type: integer}
        age_ms: {type: integer, description: By the server's clock}
        state: {type: object, description: The whole checked world}
    World:
      type: object
      required: [name, players, online, tick, running, server, packs]
      properties:
        name: {type: string}
        players: {type: integer}
        online: {type: integer}
        tick: {type: integer}
        running: {type: boolean}
        server: {type: [string, "null"], description: Which of the servers runs it}
        packs: {type: array}
    Message:
      type: object
      description: messages.md lists each with its fields
      required: [event]
      properties: {event: {type: string}}
    Answer:
      type: object
      required: [ok, tick, events]
      properties:
        ok: {type: boolean}
        tick: {type: integer}
        events: {type: array, items: {$ref: "#/components/schemas/Message"}}
        error: {type: string}
        id: {description: "The message's own, if it had one"}
        position: {type: integer, description: The id of the last event in the player's stream}
