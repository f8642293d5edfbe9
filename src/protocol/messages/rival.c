// What the rival is doing, and saying.
#include "world/contracts/rival.h"

#include "base/format.h"
#include "content/flights.h"
#include "protocol/messages/shared.h"
#include "world/industry/plots.h"
#include "world/kitchen/story.h"

enum { FREIGHTERS = 2 };

static const char *const rival_answer_names[] = {"undercut", "avoid", NULL};

// Once the story has made it up with her, in this run or an earlier one.
static bool is_friend(const session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int32_t chapter = data->rival.friend_after;
    return chapter && (LENGTH(captain->runs.past) || (chapter <= story_latest(data, captain) &&
                                                      story_steps_told(data, captain, chapter) ==
                                                          data->tiers[chapter - 1].step_count));
}

static const char *remark(const session *self, const raid *plan) {
    const world *game = self->game;
    const rival_rules *rules = &game->content->rival;
    if (is_friend(self)) {
        return !plan                           ? rules->friend_idle
               : plan->state == RAID_UNDER_WAY ? rules->friend_selling
                                               : rules->friend_gone;
    }
    switch (plan ? plan->state : RAID_STATES) {
    case RAID_UNDER_WAY:
        return plan->undercut                 ? rules->says_fighting
               : rival_has_landed(game, plan) ? rules->says_selling
                                              : rules->says_coming;
    case RAID_LEFT:
        return rules->says_left;
    case RAID_UNDERCUT:
        return rules->says_undercut;
    case RAID_OUTBUILT:
        return rules->says_outbuilt;
    default:
        return rules->says_idle;
    }
}

// To go with her remark. A face that content has given an expression keeps it.
static const char *expression(const session *self, const raid *plan) {
    const char *face = self->game->content->rival.face;
    const char *mood = !*face || strchr(face, '_')    ? ""
                       : is_friend(self)              ? "_glad"
                       : !plan                        ? ""
                       : plan->state == RAID_OUTBUILT ? "_surprised"
                       : plan->state == RAID_UNDERCUT ? "_sad"
                       : plan->state == RAID_LEFT     ? "_glad"
                       : plan->undercut               ? "_cross"
                                                      : "";
    return session_format(self, "%s%s", face, mood);
}

static int32_t cut_percent(const content *data, const raid *plan) {
    return plan->undercut ? data->rival.undercut_percent : data->rival.cut_percent;
}

static raid_row describe_raid(const session *self, const raid *plan) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    return (raid_row){
        .location = place_name(data, plan->place),
        .item = label_of(data, plan->item),
        .lands = plan->lands,
        .leaves = plan->leaves,
        .cut_percent = cut_percent(data, plan),
        .undercut = plan->undercut,
        .undercut_percent = data->rival.undercut_percent,
        .quota = plan->quota,
        .sold = plan->sold,
        .levels = MAX(plan->levels - rival_shelf_levels(captain), 0),
        .cost = plan->cost,
        .bid = {place_name(data, plan->plot_place), plan->plot, data->rival.plot_percent},
        .has_bid = plan->plot_place != NO_ID &&
                   !plots_find(self->game, captain, plan->plot_place, plan->plot, NULL),
    };
}

// Her ships are only a picture of the raid: one comes in, and then others ply the route.
static void add_ships(const session *self, const raid *plan, rival_info *info) {
    const world *game = self->game;
    const content *data = game->content;
    const char *name = data->rival.ship;
    if (!plan) {
        place_id lair = data->tiers[session_player(self)->kitchen.tier].world;
        *ADD_ROW(self->scratch, info->ships) =
            (rival_ship_row){name, place_name(data, lair == NO_ID ? data->career.home : lair)};
        return;
    }
    const char *ends[] = {place_name(data, plan->from), place_name(data, plan->place)};
    if (!rival_has_landed(game, plan)) {
        int64_t left = plan->lands - (int64_t)data->rival.warning_minutes * TICKS_PER_MINUTE;
        *ADD_ROW(self->scratch, info->ships) =
            (rival_ship_row){name, ends[0], ends[1], left, plan->lands};
        return;
    }
    int64_t leg =
        MAX(orbit_course(data, plan->from, plan->place, plan->lands).seconds, 1) * TICKS_PER_SECOND;
    int64_t legs = (game->tick - plan->lands) / leg, departed = plan->lands + legs * leg;
    for (int i = 0; i < FREIGHTERS; i++) {
        *ADD_ROW(self->scratch, info->ships) = (rival_ship_row){
            name, ends[(legs + i + 1) % 2], ends[(legs + i) % 2], departed, departed + leg};
    }
}

static void answer_rival(session *self) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const raid *plan = rival_raid(captain);
    rival_info info = {
        .has_raid = plan, .cost = captain->rival.cost, .beaten = captain->rival.beaten};
    if (rival_is_about(data, captain)) {
        info.name = data->rival.name;
        const raid *latest =
            self->game->tick < captain->rival.rests_until || plan ? captain->raids : NULL;
        info.face = expression(self, latest);
        info.says = remark(self, latest);
        add_ships(self, plan, &info);
    }
    if (plan) {
        info.raid = describe_raid(self, plan);
    }
    EMIT(self, rival_info, info);
}

static void answer_costs(session *self) {
    const player *captain = session_player(self);
    const raid *plan = rival_raid(captain);
    command avoid = {COMMAND_ANSWER_RIVAL, self->player, .contract.answer = ANSWER_AVOID};
    reason why;
    bool can_avoid = command_check(self->game, &avoid, &(quote){0}, &why);
    rival_costs costs = plan ? rival_estimate(self->game, captain, plan) : (rival_costs){0};
    bool bids = plan && plan->plot_place != NO_ID;
    EMIT(self, rival_answers,
         {.waiting = costs.waiting,
          .undercutting = costs.undercutting,
          .no_avoiding = session_refusal(self, can_avoid, &why),
          .plot_price =
              bids ? plots_land(self->game->content, plan->plot_place, plan->plot, NULL)->price
                   : 0});
}

static void tell_rival(session *self, const request *asked) {
    (void)asked;
    answer_rival(self);
}

const char *rival_news(const session *self, int64_t moves_before) {
    const world *game = self->game;
    const content *data = game->content;
    const player *captain = session_player(self);
    const raid *plan = captain->raids;
    if (captain->rival.moves == moves_before || !plan) {
        return NULL;
    }
    const char *name = data->rival.name, *good = data->items[plan->item].title;
    const char *port = place_name(data, plan->place);
    if (plan->state != RAID_UNDER_WAY) {
        static const char *const hows[RAID_STATES] = {[RAID_LEFT] = "has left",
                                                      [RAID_UNDERCUT] = "is undercut, and has left",
                                                      [RAID_OUTBUILT] =
                                                          "is outbuilt, and has left"};
        return session_format(self, "%s %s %s. She cost you %s.", name, hows[plan->state], port,
                              format_money(plan->cost).text);
    }
    return rival_has_landed(game, plan)
               ? session_format(self, "%s has %s at %s down %d%%.", name, good, port,
                                cut_percent(data, plan))
               : session_format(self, "%s is bringing %s to %s.", name, good, port);
}

void rival_publish_changes(session *self, int64_t moves_before) {
    const player *captain = session_player(self);
    const char *news = rival_news(self, moves_before);
    if (news) {
        PUBLISH(self, rival_moved,
                {.gone = !rival_raid(captain), .msg = news, .says = remark(self, captain->raids)});
    }
}

#define MESSAGE_LIST "protocol/messages/rival.def"
#include "protocol/message_group.inc"
const message_group rival_messages = {"The rival", messages, events};
