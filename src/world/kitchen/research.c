#include "world/kitchen/research.h"

#include "world/effects.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/runs/runs.h"
#include "world/trade/holdings.h"

static discovery *find_discovery(const player *captain, research_id which) {
    return FIND(row, captain->discoveries, row->research == which);
}

bool research_takes(const content *data, item_id item) {
    EACH_OF(def, data->research, data->research_count) {
        for (int i = 0; i < def->cost_count; i++) {
            if (def->cost[i].item == item) {
                return true;
            }
        }
    }
    return false;
}

int32_t research_level(const player *captain, research_id which) {
    const discovery *known = find_discovery(captain, which);
    return known ? known->level : 0;
}

int64_t research_cost(const content *data, const player *captain, research_id which, int index) {
    int64_t listed = (int64_t)data->research[which].cost[index].count
                     << research_level(captain, which);
    return (int64_t)MAX(effect_scale(&captain->effects, EFFECT_SCIENCE_COST, listed), 1);
}

bool research_allows(const content *data, const player *captain, const research_def *needed,
                     const char *what, reason *why) {
    return !needed || research_level(captain, (research_id)(needed - data->research)) ||
           REFUSE(why, "%s opens with the research %s.", what, needed->name);
}

research_id research_shut_by(const content *data, const player *captain, research_id which) {
    for (; which != NO_ID; which = data->research[which].after) {
        research_id other = data->research[which].instead_of;
        if (other != NO_ID && research_level(captain, other)) {
            return other;
        }
    }
    return NO_ID;
}

bool research_is_open(const content *data, const player *captain, research_id which, reason *why) {
    if (!runs_permit(data, captain, EFFECT_NO_RESEARCH, "research", why)) {
        return false;
    }
    const research_def *def = &data->research[which];
    research_id taken = research_shut_by(data, captain, which);
    if (taken != NO_ID) {
        return REFUSE(why, "You chose %s instead.", data->research[taken].name);
    }
    return ladder_allows(data, captain, def->tier, def->name, why) &&
           (def->after == NO_ID ||
            research_allows(data, captain, &data->research[def->after], def->name, why));
}

int64_t research_stock(const player *captain, item_id item) {
    int64_t stock = 0;
    EACH(row, captain->holdings) {
        stock += row->key.item == item ? row->quantity - row->set_aside : 0;
    }
    return stock;
}

bool research_can_buy(const content *data, const player *captain, research_id which, reason *why) {
    const research_def *def = &data->research[which];
    if (!research_is_open(data, captain, which, why)) {
        return false;
    }
    if (research_level(captain, which) >= def->levels) {
        return REFUSE(why, "%s is at its highest level.", def->name);
    }
    for (int i = 0; i < def->cost_count; i++) {
        int64_t needed = research_cost(data, captain, which, i);
        int64_t stock = research_stock(captain, def->cost[i].item);
        if (stock < needed) {
            return REFUSE(why, "%s takes %" PRId64 " %s, and you have %" PRId64 ".", def->name,
                          needed, data->items[def->cost[i].item].title, stock);
        }
    }
    return true;
}

bool research_check_research(const world *game, const player *captain, const command *wanted,
                             quote *out, reason *why) {
    (void)out;
    research_id which = content_find_research(game->content, wanted->name, why);
    return which != NO_ID && research_can_buy(game->content, captain, which, why);
}

static void use_up(const world *game, player *captain, item_id item, int64_t quantity) {
    for (place_id place = IN_HOLD; place < game->content->place_count && quantity; place++) {
        good_at store = {place, item};
        lot used =
            holdings_take(game, captain, store, MIN(quantity, holdings_available(captain, store)));
        player_book(captain, ACCOUNT_KITCHEN_UPGRADES, -used.cost);
        quantity -= used.quantity;
    }
}

void research_apply_research(world *game, player *captain, const command *wanted,
                             const quote *checked) {
    (void)checked;
    const content *data = game->content;
    research_id which = content_find_research(data, wanted->name, NULL);
    const research_def *def = &data->research[which];
    for (int i = 0; i < def->cost_count; i++) {
        use_up(game, captain, def->cost[i].item, research_cost(data, captain, which, i));
    }
    if (!find_discovery(captain, which)) {
        arrput(captain->discoveries, (discovery){which});
    }
    find_discovery(captain, which)->level++;
    effects_gain(game, captain);
}
