-- What wrk sends for load.sh. fill.py makes the players and their tokens.
local players = 100000
local gears = "/api/v1/challenges/first-gears"
local metrics = {"throughput", "cost", "footprint", "power", "balanced", "votes"}
local solutions, sent = {}, 0

local function as_player(number)
    return {Authorization = "Bearer bench_" .. number}
end

-- Half of all readers look at the top, and the rest anywhere.
local function board_page()
    local offset = math.random(0, 1) * math.random(0, players - 50)
    return gears .. "/leaderboard?metric=" .. metrics[math.random(#metrics)] .. "&offset=" .. offset
end

local kinds = {}

function kinds.boards()
    return wrk.format("GET", board_page())
end

function kinds.own()
    return wrk.format("GET", board_page(), as_player(math.random(players)))
end

function kinds.histograms()
    return wrk.format("GET", gears .. "/histograms", as_player(math.random(players)))
end

function kinds.richest()
    return wrk.format("GET", "/api/v1/wealth")
end

function kinds.wealth()
    return wrk.format("GET", "/api/v1/wealth?offset=" .. math.random(0, players - 50),
                      as_player(math.random(players)))
end

-- Each comes from another player, so that none is known already.
function kinds.solutions()
    sent = sent + 1
    local solution = solutions[sent % #solutions + 1]
    return wrk.format("POST", solution.path, as_player(sent), solution.body)
end

local chosen

function init(arguments)
    chosen = kinds[arguments[1]]
    if arguments[2] then
        for line in io.lines(arguments[2]) do
            local challenge, code = line:match("(%S+) (%S+)")
            table.insert(solutions, {path = "/api/v1/challenges/" .. challenge .. "/solutions",
                                     body = '{"blueprint":"' .. code .. '"}'})
        end
    end
end

function request()
    return chosen()
end

function done(summary, latency)
    local errors = summary.errors
    print(string.format("result %d %f %d", summary.requests / summary.duration * 1e6,
                        latency:percentile(99) / 1e3,
                        errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
