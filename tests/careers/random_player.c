#include "careers/random_player.h"

#define ACTION(name, fields) "{'event':'action." name "'" fields
#define ORDER(fields) ACTION("user.order", ",'order':{'location':'<here>'," fields "}")
#define EDIT(edits) ACTION("factory.edit", ",'location':'Earth','edits':[" edits "]")
#define BUILD(type, x, more) "{'build':{'type':'" type "','x':" #x ",'y':<row>" more "}}"
#define PLATE_LINE                                                                        \
    BUILD("miner", 3, ",'recipe':'iron_ore'")                                             \
    "," BUILD("belt", 4, "") "," BUILD("smelter", 5, ",'recipe':'iron_plate'") "," BUILD( \
        "belt", 6, "") "," BUILD("chest", 7, "")
#define GEAR_LINE                                                                             \
    BUILD("supply", 10, ",'item':'iron_plate'")                                               \
    "," BUILD("belt", 11, "") "," BUILD("assembler", 12, ",'recipe':'gear_wheel'") "," BUILD( \
        "belt", 14, "") "," BUILD("chest", 15, "")
#define PLATE_HAUL                                                                       \
    "{'location':'Earth','action':'load','commodity':'iron_plate','wait':<true|false>}," \
    "{'location':'<Luna|Mars>','action':'<sell|unload>','commodity':'iron_plate'}"

// A new command is one more row. In a template, <1..9> is a number, <a|b> is a choice, <row> is one
// number for the whole message, and the other <names> are in `lookups` below.
static const struct {
    int weight;
    const char *template; // lacks its closing brace, so that an id can be added
} moves[] = {
    {1, ACTION("user.login_attempt", ",'username':'Ada'")},
    {1, ACTION("user.login_attempt", ",'username':'<Bo|Çelik>'")},
    {2, ACTION("kitchen.click", ",'count':<1..15>")},
    {2, ACTION("kitchen.sell", "")},
    {3, ACTION("kitchen.upgrade", ",'upgrade':'<price_each|batch_size|batch_rate>'")},
    {1, ACTION("kitchen.upgrade", ",'upgrade':'<price_each|batch_size>','max':true")},
    {1, ACTION("kitchen.upgrade", ",'upgrade':'<price_each|batch_rate>','count':<1..3>")},
    {1, ACTION("kitchen.buyer", ",'upgrade':'<price_each|batch_size>','on':<true|true|false>")},
    {1, ACTION("kitchen.shelf", ",'commodity':'<shelf>','level':<0..10>")},
    {2, ACTION("kitchen.shelf", ",'commodity':'<shelf>'")},
    {1, ACTION("kitchen.next_tier", "")},
    {1, ACTION("kitchen.boost", "")},
    {3, ACTION("kitchen.stock_pantry", "")},
    {5, ACTION("ship.movement_attempt", ",'destination':'<Earth|Earth|Luna|Mars|Venus>'")},
    {8, ACTION("ship.rush", "")},
    {1, ACTION("ship.refuel", ",'quantity':<1..9>")},
    {4, ORDER("'commodity':'<on sale>','buy':true,'hold_quantity':<0..9>,"
              "'warehouse_quantity':<0..60>")},
    {4, ORDER("'commodity':'<ingredient>','buy':true,'hold_quantity':<1..9>")},
    {2, ORDER("'commodity':'<aboard>','buy':false,'hold_quantity':<1..4>")},
    {2, ORDER("'commodity':'<stored>','buy':false,'warehouse_quantity':<1..30>,'price':<1..40>")},
    {1,
     ACTION("warehouse.transfer", ",'location':'<here>','commodity':'<aboard>','to_hold':false")},
    {1, ACTION("warehouse.transfer",
               ",'location':'<here>','commodity':'<stored>','to_hold':true,'quantity':<1..5>")},
    {1, ACTION("warehouse.set_aside",
               ",'location':'<here>','commodity':'<stored>','quantity':<0..9>")},
    {3, ACTION("warehouse.standing_order",
               ",'location':'<here>','commodity':'<stored>','sell':<true|true|false>,"
               "'keep':<0..20>,'min_price':<0..30>")},
    {2, ACTION("warehouse.cap",
               ",'location':'Earth','commodity':'<iron_plate|Moon Salt>','quantity':<0..400>")},
    {4, ACTION("factory.lease", ",'location':'Earth'")},
    {10, EDIT(PLATE_LINE)},
    {1, EDIT(GEAR_LINE)},
    {1, EDIT("{'remove':{'x':<3..7>,'y':<row>}}")},
    {1, EDIT(BUILD("belt", <3..7>, ",'dir':'<east|east|south>'"))},
    {5, ACTION("factory.plan",
               ",'location':'Earth','edits':[" BUILD("<belt|buffer>", <17..19>, "") "]")},
    {2, ACTION("factory.cancel_plan", ",'location':'Earth'")},
    {4, ACTION("bank.transaction", ",'bank':'<bank>','kind':'<deposit|withdraw|borrow|repay>',"
                                   "'amount':<1..9000>")},
    {3, ACTION("bank.transaction", ",'bank':'<bank>','kind':'borrow','amount':<1000..3000>")},
    {3, ACTION("port.buy", ",'equipment':'<cargo_module|laser|warehouse>','ship':<1|1|2>")},
    {3, ACTION("port.sell", ",'equipment':'<cargo_module|laser|warehouse>'")},
    {1, ACTION("port.repair", "")},
    {3, ACTION("shipyard.buy", ",'type':'<Scout|Tug>'")},
    {1, ACTION("shipyard.sell", ",'ship':<2..4>")},
    {2, ACTION("fleet.split", ",'ships':[<2..4>]")},
    {1, ACTION("fleet.merge", ",'fleet':'<fleet>'")},
    {1, ACTION("fleet.rename", ",'fleet':'<fleet>','name':'Convoy <1..9>'")},
    {2, ACTION("fleet.orders", ",'fleet':'<fleet>','orders':[" PLATE_HAUL "]")},
    {2,
     ACTION("fleet.take_route", ",'commodity':'<Grain|Socks>','from':'Earth','to':'<Luna|Mars>'")},
    {1, ACTION("fleet.supply_shelf", ",'commodity':'Moon Salt','fleet':'<fleet>'")},
    {1, ACTION("fleet.supply_shelf", ",'commodity':'Moon Salt','buy':'Scout'")},
    {1, ACTION("fleet.dispatcher", ",'on':<true|true|false>")},
    {2, ACTION("fleet.dispatcher", ",'on':<true|false>,'fleet':'<fleet>'")},
    {1, ACTION("fleet.stance", ",'all':true,'stance':'<fight|flee|pay>'")},
    {1, ACTION("contract.accept", ",'contract':<offer>,'with_fleet':true")},
    {2, ACTION("contract.accept", ",'contract':<offer>,'with_fleet':false")},
    {0, ACTION("shipyard.buy", ",'type':'Tug'")},
    {2, ORDER("'commodity':'<owed>','buy':true,'hold_quantity':<1..9>")},
    {2, ACTION("ship.movement_attempt", ",'destination':'<owed at>'")},
    {1, ACTION("contract.assign", ",'contract':<contract>")},
    {2, ACTION("contract.deliver", ",'contract':<contract>")},
    {1, ACTION("contract.abandon", ",'contract':<contract>")},
    {1, ACTION("rival.answer", ",'answer':'<undercut|avoid>'")},
    {1, ACTION("fleet.pause", ",'fleet':'<fleet>'")},
    {2, ACTION("fleet.resume", ",'fleet':'<fleet>'")},
    {1, ACTION("fleet.send", ",'fleet':'<fleet>','destination':'<Earth|Venus>'")},
    {1, ACTION("fleet.formation", ",'ship':<1..3>,'lane':<1..3>,'rank':<1..3>")},
    {1, ACTION("fleet.stance", ",'fleet':'<fleet>','stance':'<fight|fight|flee|pay>'")},
    {3, ACTION("fight.answer", ",'answer':'<fight|flee|pay>'")},
    {3, ACTION("fight.stall", "")},
    {6, ACTION("fight.order", ",'order':'<fire|charge|evade|aim>'")},
    {3, ACTION("fight.storm", ",'location':'<here>'")},
    {2, ACTION("career.deliver", "")},
    {3, ACTION("story.step", "")},
    {3, ACTION("research.buy", ",'research':'<Shelves|Sails|Wires|Signs|Sheds>'")},
    {3, ACTION("perk.choose", ",'perk':'<Simmer|Adverts|Slow Cooker|Haggler>'")},
};

// Each is a random name from a list, or a map, in the answer to a query.
static const struct {
    const char *name, *query;
    const char *list; // NULL for the event itself
    const char *key;  // of the name in each row; NULL for a map's keys
    const char *only; // a field that must be true
    bool latest;      // the last row, and no random one
} lookups[] = {
    {"here", "user.info", NULL, "location"},
    {"ingredient", "kitchen.info", "pantry", "commodity"},
    {"shelf", "kitchen.info", "shelves", "commodity"},
    {"on sale", "market.%s.info", "prices"},
    {"aboard", "ship.info", "manifest"},
    {"stored", "warehouse.%s.info", "manifest"},
    {"bank", "bank.info", "banks", "name", "open"},
    {"fleet", "fleet.info", "fleets", "name"},
    {"offer", "contracts.info", "offers", "contract"},
    {"contract", "contracts.info", "active", "contract", .latest = true},
    {"owed", "contracts.info", "active", "commodity", .latest = true},
    {"owed at", "contracts.info", "active", "location", .latest = true},
};

typedef struct {
    sitting *game;
    dice luck;
    int64_t row;
    formatted number;
} chooser;

// A number is given in digits, which last until the next.
static const char *name_in(chooser *self, const json_t *row, const char *key) {
    if (!json_is_integer(json_object_get(row, key))) {
        return wire_text(row, key);
    }
    self->number = format_digits(wire_int(row, key));
    return self->number.text;
}

static const char *look_up(chooser *self, int which) {
    const char *key = lookups[which].key;
    const json_t *event = ask(self->game, lookups[which].query, port_of(self->game));
    const json_t *list = lookups[which].list ? json_object_get(event, lookups[which].list) : event;
    if (key && json_is_object(list)) {
        return wire_text(list, key);
    }
    const char *chosen = "nothing";
    int seen = 0;
    for (void *at = json_object_iter((json_t *)list); at;
         at = json_object_iter_next((json_t *)list, at)) {
        chosen = roll(&self->luck, 0, seen++) ? chosen : json_object_iter_key(at);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *row = json_array_get(list, i);
        if (!lookups[which].only || wire_bool(row, lookups[which].only)) {
            chosen = !lookups[which].latest && roll(&self->luck, 0, seen++)
                         ? chosen
                         : name_in(self, row, key);
        }
    }
    return chosen;
}

static void fill_blank(chooser *self, char *blank, char *line, size_t size) {
    for (int i = 0; i < COUNT_OF(lookups); i++) {
        if (text_equal(blank, lookups[i].name)) {
            text_append(line, size, "%s", look_up(self, i));
            return;
        }
    }
    const char *dots = strstr(blank, "..");
    if (dots || text_equal(blank, "row")) {
        text_append(line, size, "%" PRId64,
                    dots ? roll(&self->luck, strtol(blank, NULL, 10), strtol(dots + 2, NULL, 10))
                         : self->row);
        return;
    }
    const char *chosen = NULL;
    for (int seen = 0; blank; seen++) {
        const char *choice = strsep(&blank, "|");
        chosen = roll(&self->luck, 0, seen) ? chosen : choice;
    }
    text_append(line, size, "%s", chosen);
}

static char *fill_template(chooser *self, const char *template, int id) {
    char line[2048] = "";
    self->row = roll(&self->luck, 1, 5);
    for (const char *at = template; *at; at++) {
        if (*at == '<') {
            char blank[128];
            text_format(blank, sizeof blank, "%.*s", (int)strcspn(at + 1, ">"), at + 1);
            at = strchr(at, '>');
            fill_blank(self, blank, line, sizeof line);
        } else {
            size_t length = strlen(line);
            line[length] = *at == '\'' ? '"' : *at;
        }
    }
    text_append(line, sizeof line, id % 2 ? ",\"id\":%d}" : "}", id);
    return memory_copy_text(line);
}

// A move that has never yet been accepted is tried more often.
static int choose_move(dice *luck, const bool *accepted) {
    int chosen = 0;
    int total = 0;
    for (int i = 0; i < COUNT_OF(moves); i++) {
        int weight = moves[i].weight + (accepted[i] ? 0 : 4);
        total += weight;
        chosen = roll(luck, 1, total) <= weight ? i : chosen;
    }
    return chosen;
}

// Every career starts with a factory and a fleet, so that the later moves have something to act on.
static const char *const opening[] = {"login_attempt", "factory.lease", "factory.edit",
                                      "factory.edit",  "factory.edit",  "factory.edit",
                                      "factory.edit",  "shipyard.buy",  "take_route"};

static int find_move(const char *name) {
    int move = 0;
    while (!strstr(moves[move].template, name)) {
        move++;
    }
    return move;
}

// Mostly moments, sometimes a flight's worth, and now and then long enough for a loan to fall due.
static int64_t choose_wait(dice *luck) {
    static const int64_t longest[] = {1, 1, 30, 30, 30, 90, 90, 600, 600, HOUR};
    return roll(luck, 1, longest[roll(luck, 0, COUNT_OF(longest) - 1)] * TICKS_PER_SECOND);
}

// Where tiers cost next to nothing, it goes on to climb them, in debt and with a line of gears.
static const char *const climb[] = {"next_tier", "next_tier", "next_tier", "next_tier",
                                    "'borrow'",  "'supply'",  "'supply'"};

static int opening_move(const sitting *game, int index) {
    bool climbs = game->host->career.content->tiers[1].price == 1;
    int later = index - COUNT_OF(opening);
    return later < 0                           ? find_move(opening[index])
           : climbs && later < COUNT_OF(climb) ? find_move(climb[later])
                                               : NO_ID;
}

// Chance alone would hardly ever bring the right goods or a free ship to a contract, or catch a
// plan unbuilt. So until the
// last move of a course has been accepted, each of its moves is followed by the next.
static const char *const courses[][4] = {
    {"'with_fleet':false", "<owed>", "<owed at>", "contract.deliver"},
    {"'with_fleet':false", "'type':'Tug'", "contract.assign"},
    {"factory.plan", "cancel_plan"},
};

static int move_after(int last, const bool *accepted) {
    for (int i = 0; i < COUNT_OF(courses); i++) {
        const char *const *course = courses[i];
        int length = course[3] ? 4 : course[2] ? 3 : 2;
        for (int at = 1; at < length && !accepted[find_move(course[length - 1])]; at++) {
            if (last == find_move(course[at - 1])) {
                return find_move(course[at]);
            }
        }
    }
    return NO_ID;
}

// Half the time, a move that still waits for its course gives way to the start of that course.
static int choose_course(dice *luck, const bool *accepted) {
    int move = choose_move(luck, accepted);
    for (int i = 0; i < COUNT_OF(courses) && !accepted[move]; i++) {
        for (int at = 1; at < COUNT_OF(courses[i]) && courses[i][at]; at++) {
            if (move == find_move(courses[i][at]) && roll(luck, 0, 1)) {
                return find_move(courses[i][0]);
            }
        }
    }
    return move;
}

tape play_at_random(sitting *game, uint64_t seed, int count) {
    chooser self = {game, {seed}};
    tape played = {0};
    bool accepted[COUNT_OF(moves)] = {false};
    int next = NO_ID;
    for (int i = 0; i < count; i++) {
        int move = opening_move(game, i);
        move = move == NO_ID ? next : move;
        move = move == NO_ID ? choose_course(&self.luck, accepted) : move;
        char *line = fill_template(&self, moves[move].template, i);
        const json_t *answer = say_line(game, line);
        bool ok = wire_bool(answer, "ok");
        int64_t flight = wire_int(event_in(answer, "ship.departed"), "seconds") * TICKS_PER_SECOND;
        accepted[move] |= ok;
        next = ok ? move_after(move, accepted) : NO_ID;
        arrput(played.steps, ((step){line, 0, ok, move}));
        if (flight && next != NO_ID) {
            arrput(played.steps, ((step){NULL, flight + TICKS_PER_SECOND, true}));
            pass_ticks(game, flight + TICKS_PER_SECOND);
        } else if (flight || roll(&self.luck, 0, 3) == 0) {
            int64_t ticks = flight / 2 ?: choose_wait(&self.luck); // any pirates have shown by then
            arrput(played.steps, ((step){NULL, ticks, true}));
            pass_ticks(game, ticks);
        }
    }
    played.hash = hash_of(game);
    return played;
}

void tape_free(tape *played) {
    for (int i = 0; i < LENGTH(played->steps); i++) {
        free(played->steps[i].line);
    }
    arrfree(played->steps);
}

const json_t *replay_step(sitting *game, step again) {
    const json_t *answer = again.line ? say_line(game, again.line) : pass_ticks(game, again.ticks);
    if (wire_bool(answer, "ok") != again.ok) {
        fail_msg("%s went otherwise this time. %s", again.line, wire_text(answer, "error"));
    }
    return answer;
}

const char *random_move(int index) {
    return index < COUNT_OF(moves) ? moves[index].template : NULL;
}
