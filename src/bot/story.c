#include "bot/story.h"

void bot_follow_story(bot *self) {
    const story_info *story = ASK(self, query_story_info);
    self->chapter = story->has_landing ? (int)story->landing.tier - 1 : self->tier;
    while (story->task.can_do && SEND(self, action_story_step)) {
        story = ASK(self, query_story_info);
    }
}

bool bot_story_needs(bot *self, item_id item) {
    const story_info *story = ASK(self, query_story_info);
    return ROW(story->task.bring,
               ROW_INDEX(story->task.bring, item.commodity, item_name(self, item)))
               ->needed > 0;
}

// A world's plots and ingredient are worth far more than a task's reward, so landing comes first.
story_stop bot_story_stop(bot *self) {
    const story_info *story = ASK(self, query_story_info);
    if (story->has_landing) {
        return (story_stop){port_named(self, story->landing.location)};
    }
    if (!story->has_task || (double)story->task.price > self->cash) {
        return (story_stop){NO_ID};
    }
    EACH_ROW(errand, story->task.bring) {
        if (errand->to_buy) {
            return (story_stop){port_named(self, errand->seller), item_of(self, errand->item),
                                errand->to_buy};
        }
    }
    return (story_stop){port_named(self, story->task.location)};
}
