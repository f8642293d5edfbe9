#include "bot/perks.h"

// Reads one name off the front of a list.
static perk_id next_perk(const content *rules, const char **list, reason *why) {
    char name[NAME_SIZE];
    *list += strspn(*list, " ");
    size_t length = strcspn(*list, ",");
    text_format(name, sizeof name, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] == ',');
    return content_find_perk(rules, name, why);
}

static perk_id forced_perk(const content *rules, const char *list, int tier) {
    while (list && *list) {
        perk_id id = next_perk(rules, &list, NULL);
        if (id != NO_ID && rules->perks[id].tier == tier) {
            return id;
        }
    }
    return NO_ID;
}

bool bot_check_perks(const content *rules, const char *perks, reason *why) {
    for (const char *rest = perks; rest && *rest;) {
        perk_id id = next_perk(rules, &rest, why);
        if (id == NO_ID) {
            return false;
        }
        perk_id first = forced_perk(rules, perks, rules->perks[id].tier);
        if (first != id) {
            return REFUSE(why, "%s and %s are perks of the same tier, which gives only one.",
                          rules->perks[first].name, rules->perks[id].name);
        }
    }
    return true;
}

static int liking_for(const bot *self, way_of_play way) {
    switch (way) {
    case WAY_KITCHEN:
        return invests_in(self, BY_KITCHEN);
    case WAY_FACTORIES:
        return invests_in(self, BY_FACTORIES);
    case WAY_AWAY:
        return self->strategy->sessions_a_day ? 2 : 0;
    default:
        return invests_in(self, BY_TRADE);
    }
}

static perk_id favorite_perk(const bot *self, int tier) {
    const perk_def *perks = self->rules->perks;
    perk_id best = NO_ID;
    for (perk_id id = 0; id < self->rules->perk_count; id++) {
        if (perks[id].tier == tier && (best == NO_ID || liking_for(self, perks[id].suits) >
                                                            liking_for(self, perks[best].suits))) {
            best = id;
        }
    }
    return best;
}

void bot_choose_perks(bot *self) {
    while (self->perks_tier < self->tier) {
        perk_id id = forced_perk(self->rules, self->strategy->perks, ++self->perks_tier);
        if (id == NO_ID && !self->strategy->guided) {
            id = favorite_perk(self, self->perks_tier);
        }
        if (id != NO_ID && SEND(self, action_perk_choose, .perk = self->rules->perks[id].name)) {
            // It goes by the answer, since a benchmark may put another perk in its place.
            const perk_chosen *kept = bot_next_event(self, &perk_chosen_type);
            id = content_find_perk(self->rules, kept->name, NULL);
            bot_note_effects(self, &self->rules->perks[id].gives);
        }
    }
}

// A pack lists first the way for one who is at the keys.
bool bot_takes_way(const bot *self, const research_row *research) {
    if (!*research->instead_of) {
        return true;
    }
    bool is_first = content_find_research(self->rules, research->name, NULL) <
                    content_find_research(self->rules, research->instead_of, NULL);
    return is_first == !self->strategy->sessions_a_day;
}

void bot_note_effects(bot *self, const effect_set *gained) {
    for (int kind = 0; kind < EFFECT_COUNT; kind++) {
        self->effects.of[kind] += gained->of[kind];
    }
}
