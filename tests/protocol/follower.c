#include "follower.h"

typedef struct {
    sitting *game;
    const json_t *step;
    const char *subject;
} turn;

static void sell_jars(const turn *at) {
    must(at->game, "{'event':'action.kitchen.click','count':5}");
    must(at->game, "{'event':'action.kitchen.sell'}");
}

static void buy_upgrade(const turn *at) {
    if (strstr(wire_text(at->step, "text"), "sell (S)")) {
        sell_jars(at);
    }
    must(at->game, "{'event':'action.kitchen.upgrade','upgrade':'%s'}", at->subject);
}

static void fly(const turn *at) {
    must(at->game, "{'event':'action.ship.movement_attempt','destination':'%s'}",
         wire_text(at->step, "location"));
}

static void deal(const turn *at, bool buy) {
    const char *port = port_of(at->game);
    const json_t *good =
        wire_find(ask(at->game, "market.%s.info", port), "goods", "commodity", at->subject);
    const json_t *most = json_object_get(good, "most");
    int64_t hold = wire_int(most, buy ? "buy_hold" : "sell_hold");
    must(at->game,
         "{'event':'action.user.order','order':{'location':'%s','commodity':'%s','buy':%s,"
         "'%s_quantity':%" PRId64 "}}",
         port, at->subject, buy ? "true" : "false", hold ? "hold" : "warehouse",
         hold ?: wire_int(most, "sell_warehouse"));
}

static void buy_goods(const turn *at) {
    deal(at, true);
}

static void sell_goods(const turn *at) {
    deal(at, false);
}

static void lease_plot(const turn *at) {
    must(at->game, "{'event':'action.factory.lease','location':'%s','plot':%" PRId64 "}",
         wire_text(at->step, "location"), wire_int(at->step, "plot"));
}

static void build_first_line(const turn *at) {
    lay_plate_line(at->game, 1);
}

static void build_line(const turn *at) {
    const json_t *line = event_in(
        must(at->game, "{'event':'query.factory.starter_line','commodity':'%s','product':'%s'}",
             at->subject, wire_text(at->step, "product")),
        "factory.starter_line");
    json_t *edit =
        json_pack("{s:s,s:s,s:I,s:O}", "event", "action.factory.edit", "location",
                  wire_text(line, "location"), "plot", (json_int_t)wire_int(line, "plot"), "edits",
                  json_object_get(line, "edits"));
    char *text = json_dumps(edit, JSON_COMPACT);
    const json_t *answer = say_line(at->game, text);
    assert_ok(answer);
    assert_false(wire_bool(event_in(answer, "factory.edited"), "overloads"));
    free(text);
    json_decref(edit);
}

static void send_ship(const turn *at) {
    const json_t *chain =
        event_in(must(at->game, "{'event':'query.career.chain','commodity':'%s'}", at->subject),
                 "career.chain");
    const char *works = wire_text(wire_row(chain, "steps", 0), "built_at");
    bool supply = text_equal(wire_text(at->step, "step"), "supply_line");
    must(at->game,
         "{'event':'action.fleet.take_route','kind':'%s','commodity':'%s','from':'%s','to':'%s'}",
         supply ? "supply" : "sell", at->subject, works,
         supply ? works : wire_text(wire_row(chain, "buyers", 0), "location"));
}

static void take_route(const turn *at) {
    char named[NAME_SIZE + 16] = "";
    if (*at->subject) {
        text_format(named, sizeof named, ",\"fleet\":\"%s\"", at->subject);
    }
    const json_t *routes =
        event_in(must(at->game, "{'event':'query.fleet.routes'%s}", named), "fleet.routes");
    const json_t *best = wire_row(routes, "routes", 0);
    must(at->game, "{'event':'action.fleet.take_route','commodity':'%s','from':'%s','to':'%s'%s}",
         wire_text(best, "commodity"), wire_text(best, "from"), wire_text(best, "to"), named);
}

static void buy_ship(const turn *at) {
    must(at->game, "{'event':'action.shipyard.buy','type':'%s'}", at->subject);
}

static void buy_space(const turn *at) {
    const json_t *ware =
        wire_find(ask(at->game, "port.info"), "equipment", "equipment", at->subject);
    must(at->game, "{'event':'action.port.buy','equipment':'%s','quantity':%" PRId64 "}",
         at->subject, wire_int(ware, "most_buy"));
}

static void answer_pirates(const turn *at) {
    if (!wire_bool(say(at->game, "{'event':'action.fight.answer','answer':'pay'}"), "ok")) {
        must(at->game, "{'event':'action.fight.answer','answer':'fight'}");
    }
}

static void research(const turn *at) {
    must(at->game, "{'event':'action.research.buy','research':'%s'}", at->subject);
}

static void sell_surplus(const turn *at) {
    must(at->game, "{'event':'action.warehouse.standing_order','location':'%s','commodity':'%s'}",
         wire_text(at->step, "location"), at->subject);
}

static void keep_goods(const turn *at) {
    must(
        at->game,
        "{'event':'action.warehouse.standing_order','location':'%s','commodity':'%s','sell':false}",
        wire_text(at->step, "location"), at->subject);
}

static void pause_fleet(const turn *at) {
    must(at->game, "{'event':'action.fleet.pause','fleet':'%s'}", at->subject);
}

// Early on a player clicks while they save. Later they look in now and then.
static void be_patient(const turn *at) {
    bool early = wire_int(ask(at->game, "kitchen.info"), "tier") == 1;
    for (int i = 0; early && i < 2; i++) {
        must(at->game, "{'event':'action.kitchen.click','count':20}");
        pass_seconds(at->game, 4);
    }
    pass_seconds(at->game, early ? 0 : 5 * MINUTE);
}

static const struct {
    const char *step;
    void (*act)(const turn *at);
    const char *action; // for a step that is always the same message
    int seconds;
} responses[] = {
    {"sell_jars", sell_jars},
    {"buy_upgrade", buy_upgrade},
    {"buy_tier", .action = "kitchen.next_tier"},
    {"stock_pantry", .action = "kitchen.stock_pantry"},
    {"boost", .action = "kitchen.boost"},
    {"deliver", .action = "career.deliver"},
    {"answer_pirates", answer_pirates},
    {"buy_space", buy_space},
    {"fly", fly},
    {"earn_fare", sell_jars},
    {"wait_to_land", .seconds = 20},
    {"buy_goods", buy_goods},
    {"buy_ingredient", buy_goods},
    {"sell_goods", sell_goods},
    {"sell_surplus", sell_surplus},
    {"keep_goods", keep_goods},
    {"pause_fleet", pause_fleet},
    {"lease_plot", lease_plot},
    {"build_first_line", build_first_line, .seconds = 30},
    {"wait_for_goods", .seconds = 5},
    {"build_line", build_line},
    {"supply_line", send_ship},
    {"sell_crates", send_ship},
    {"buy_ship", buy_ship},
    {"take_route", take_route},
    {"mend_fleet", take_route},
    {"research", research},
    {"save", be_patient},
    {"save_for_tier", be_patient},
    {"finish_delivery", be_patient},
    {"play_on", be_patient},
};

json_t *follow_next_step(sitting *game) {
    json_t *step = json_deep_copy(ask(game, "career.next_step"));
    for (int i = 0; i < COUNT_OF(responses); i++) {
        if (!text_equal(responses[i].step, wire_text(step, "step"))) {
            continue;
        }
        if (responses[i].act) {
            responses[i].act(&(turn){game, step, wire_text(step, "subject")});
        } else if (responses[i].action) {
            must(game, "{'event':'action.%s'}", responses[i].action);
        }
        pass_seconds(game, responses[i].seconds ?: 3);
        return step;
    }
    fail_msg("The follower doesn't know how to %s.", wire_text(step, "text"));
    return step;
}
