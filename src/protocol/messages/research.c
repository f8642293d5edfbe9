// What science buys.
#include "world/kitchen/research.h"

#include "protocol/messages/shared.h"

static const struct {
    const char *trade, *before, *after;
} effects[EFFECT_COUNT] = {
    [EFFECT_JAR_PRICE] = {"kitchen", "Jar price +", "%"},
    [EFFECT_PANTRY] = {"kitchen", "Pantry +", ""},
    [EFFECT_SPEED] = {"trade", "Ship speed +", "%"},
    [EFFECT_HOLD] = {"trade", "Ship holds +", "%"},
    [EFFECT_POWER] = {"factories", "Plot power +", ""},
    [EFFECT_WAREHOUSE] = {"factories", "Plot storage +", ""},
};

static void describe_gain(const research_def *def, json_t *row) {
    wire_put(row, "gain",
             json_sprintf("%s%d%s", effects[def->effect].before, def->amount,
                          effects[def->effect].after));
}

static void describe_research(const session *self, research_id id, json_t *row) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const research_def *def = &data->research[id];
    reason why;
    bool can_buy = research_can_buy(data, captain, id, &why);
    wire_put_text(row, "name", def->name);
    wire_put_text(row, "about", def->about);
    wire_put_text(row, "trade", effects[def->effect].trade);
    wire_put_text(row, "effect", content_effect_names[def->effect]);
    wire_put_int(row, "amount", def->amount);
    describe_gain(def, row);
    wire_put_int(row, "tier", def->tier);
    wire_put_int(row, "level", research_level(captain, id));
    wire_put_int(row, "levels", def->levels);
    describe_lock(self, def->tier, row);
    wire_put_bool(row, "can_buy", can_buy);
    wire_put_text(row, "msg", can_buy ? NULL : why.text);
    json_t *cost = wire_put_list(row, "cost");
    for (int i = 0; i < def->cost_count && research_level(captain, id) < def->levels; i++) {
        json_t *entry = wire_append_object(cost);
        describe_item(data, def->cost[i].item, entry);
        wire_put_int(entry, "needed", research_cost(data, captain, id, i));
        wire_put_int(entry, "stock", research_stock(captain, def->cost[i].item));
    }
}

static bool answer_research(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *event = session_emit(self, "research.info");
    json_t *science = wire_put_list(event, "science");
    json_t *rows = wire_put_list(event, "research");
    for (research_id id = 0; id < data->research_count; id++) {
        describe_research(self, id, wire_append_object(rows));
        for (int i = 0; i < data->research[id].cost_count; i++) {
            item_id item = data->research[id].cost[i].item;
            if (!wire_find(event, "science", "commodity", data->items[item].name)) {
                json_t *row = wire_append_object(science);
                describe_item(data, item, row);
                describe_lock(self, data->items[item].tier, row);
                wire_put_int(row, "stock", research_stock(session_player(self), item));
            }
        }
    }
    return true;
}

static void tell_research(session *self, const request *asked, const quote *done) {
    (void)done;
    const content *data = self->game->content;
    research_id id = content_find_research(data, asked->command.name, NULL);
    json_t *event = session_emit(self, "research.done");
    wire_put_text(event, "name", data->research[id].name);
    wire_put_int(event, "level", research_level(session_player(self), id));
    describe_gain(&data->research[id], event);
}

static const message_def messages[] = {
    {"query.research.info", "Asks what science can buy.", "`research.info`",
     .respond = answer_research},
    {"action.research.buy",
     "Buys the next level of some research, with science from your hold and any warehouse.",
     "`research.done`", FIELDS({"research", "its name", FIELD_TEXT, INTO(command.name)}),
     .command = COMMAND_RESEARCH, .tell = tell_research},
    {0},
};

static const event_def events[] = {
    {"research.info", "Research.",
     CARRIES({"science", "each `commodity` that research takes, with `locked` and your `stock`"},
             {"research", "each with `name`, `about`, `trade`, `effect`, `amount`, that `gain` in "
                          "words, `tier`, `level`, `levels`, `locked`, `can_buy` or else a `msg`, "
                          "and the next level's `cost`: `commodity`, `needed` and `stock`"})},
    {"research.done", "Research was bought.", CARRIES({"name"}, {"level"}, {"gain", "in words"})},
    {0},
};

const message_group research_messages = {"Research", messages, events};
