// The story: landing on each new world, and doing the task of its chapter.
#include "world/kitchen/story.h"

#include "protocol/guide/guide.h"
#include "world/trade/holdings.h"
#include "world/trade/trade.h"

static bool on_story_page(advice_search *self) {
    return advice_is_about(self, "Story", NULL);
}

// The task's own words start a sentence.
static reason in_mid_sentence(const task_step *step) {
    reason words;
    escape_placeholders(words.text, sizeof words.text, step->action);
    words.text[0] |= words.text[0] >= 'A' && words.text[0] <= 'Z' ? 0x20 : 0;
    return words;
}

static bool advise_errand(advice_search *self, item_id item, story_errand errand) {
    if (advise_trip(self, errand.seller, "buy", item)) {
        return true;
    }
    order deal = {{errand.seller, item}, true, .limit = -1};
    int64_t most = MIN(errand.to_buy, trade_most(self->game, self->captain, deal, true));
    if (!most) {
        return !holdings_room_for(self->game, self->captain, (good_at){IN_HOLD, item}) &&
               advise_empty_hold(self, "make room");
    }
    advise(self, "buy_for_story", SCREEN_KITCHEN, "The chapter's task asks for it.",
           "in the Story ({career_story}), buy %" PRId64 " %s.", most, title_of(self, item));
    return on_story_page(self) &&
           ADVICE_SENDS(self, action_user_order,
                        .order = {.location = name_of_port(self, errand.seller),
                                  .commodity = name_of(self, item),
                                  .buy = true,
                                  .hold_quantity = most});
}

// The first good that the step lacks and a port sells. Its `to_buy` is 0 if there is none.
static story_errand first_errand(const advice_search *self, const task_step *step, item_id *item) {
    for (int i = 0; i < step->bring_count; i++) {
        story_errand errand = story_errand_for(self->game, self->captain, step, step->bring[i]);
        if (errand.to_buy && errand.seller != NO_ID) {
            *item = step->bring[i].item;
            return errand;
        }
    }
    return (story_errand){0};
}

// What the task will ask for first is fetched on the way, but the world never waits for it.
static bool advise_landing(advice_search *self, const tier_def *tier) {
    item_id item = NO_ID;
    story_errand errand =
        tier->step_count ? first_errand(self, tier->steps, &item) : (story_errand){0};
    return (errand.to_buy && advise_errand(self, item, errand)) ||
           advise_flight(self, tier->world, "open its chapter");
}

static bool advise_task(advice_search *self, const task_step *step) {
    static const char detail[] = "The task tells the rest of the chapter, and ends in a reward. "
                                 "Nothing else waits on it.";
    item_id item = NO_ID;
    story_errand errand = first_errand(self, step, &item);
    if (errand.to_buy) {
        return advise_errand(self, item, errand);
    }
    if (step->price > self->captain->cash) {
        return false;
    }
    if (advise_flight(self, step->place, "go on with the story")) {
        return true;
    }
    if (story_ticks_to_wait(self->game, self->captain)) {
        return advise(self, "wait_for_story", SCREEN_KITCHEN,
                      "Nothing else waits on the story, so play on meanwhile.", "in a moment, %s.",
                      in_mid_sentence(step).text) &&
               on_story_page(self);
    }
    return advice_is_allowed(self, (command){COMMAND_STORY_STEP}) &&
           advise(self, "story_step", SCREEN_KITCHEN, detail, "in the Story ({career_story}), %s.",
                  in_mid_sentence(step).text) &&
           on_story_page(self) && ADVICE_SENDS(self, action_story_step);
}

bool advise_story(advice_search *self) {
    int32_t awaited = story_awaited(self->data, self->captain);
    const task_step *step = story_next_step(self->data, self->captain);
    return awaited ? advise_landing(self, &self->data->tiers[awaited - 1])
                   : step && advise_task(self, step);
}
