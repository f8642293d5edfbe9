// Where the story waits, and its tasks.
#include "world/kitchen/story.h"

#include "protocol/messages/shared.h"
#include "world/effects.h"
#include "world/trade/travel.h"

// An heirloom opens a world from afar, but its chapter is written for one who stands there.
static bool awaits_arrival(const session *self, int32_t chapter) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    const tier_def *tier = &data->tiers[chapter - 1];
    return effect_of(captain, EFFECT_NO_LANDING) && tier->opens_on_landing && tier->step_count &&
           !story_steps_told(data, captain, chapter) &&
           !travel_is_docked_at(self->game, captain, tier->world, NULL) &&
           !travel_is_docked_at(self->game, captain, tier->steps->place, NULL);
}

const char *story_so_far(const session *self, int32_t chapter) {
    const content *data = self->game->content;
    const tier_def *tier = &data->tiers[chapter - 1];
    if (awaits_arrival(self, chapter)) {
        return session_format(self,
                              "%s\n%s is open to you already. The rest is told when you land.\n",
                              tier->summons, place_name(data, tier->world));
    }
    const char *text = tier->story;
    for (int i = 0; i < story_steps_told(data, session_player(self), chapter); i++) {
        text = session_format(self, "%s%s", text, tier->steps[i].story);
    }
    return text;
}

const char *story_last_face(const session *self, int32_t chapter) {
    const content *data = self->game->content;
    const tier_def *tier = &data->tiers[chapter - 1];
    const char *face = tier->face;
    for (int i = 0; i < story_steps_told(data, session_player(self), chapter); i++) {
        face = *tier->steps[i].face ? tier->steps[i].face : face;
    }
    return face;
}

story_scene story_scene_after(const session *self, int32_t chapter) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    bool told_before = LENGTH(captain->runs.past) > 0;
    story_scene scene = {told_before ? "pell" : "nobody", told_before};
    for (int32_t at = 1; at <= chapter; at++) {
        const tier_def *tier = &data->tiers[at - 1];
        scene.visitors = *tier->visitors ? tier->visitors : scene.visitors;
        for (int i = 0; i < story_steps_told(data, captain, at); i++) {
            scene.visitors = *tier->steps[i].visitors ? tier->steps[i].visitors : scene.visitors;
            scene.lid_wiped |= *tier->steps[i].lid != '\0';
        }
    }
    return scene;
}

static errand_row_list describe_errands(const session *self, const task_step *step) {
    const content *data = self->game->content;
    errand_row_list rows = {0};
    for (int i = 0; i < step->bring_count; i++) {
        item_count owed = step->bring[i];
        story_errand errand = story_errand_for(self->game, session_player(self), step, owed);
        *ADD_ROW(self->scratch, rows) =
            (errand_row){label_of(data, owed.item), owed.count, errand.at_hand, errand.to_buy,
                         place_name(data, errand.seller)};
    }
    return rows;
}

static story_landing describe_landing(const session *self, int32_t chapter) {
    const content *data = self->game->content;
    const tier_def *tier = &data->tiers[chapter - 1];
    story_landing landing = {chapter, place_name(data, tier->world), tier->summons, tier->face};
    errand_row_list first = tier->step_count ? describe_errands(self, tier->steps) : landing.bring;
    EACH_ROW(errand, first) {
        if (errand->seller) { // not the ingredient, which is only found by landing
            *ADD_ROW(self->scratch, landing.bring) = *errand;
        }
    }
    return landing;
}

static story_task describe_task(const session *self, const task_step *step) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int32_t chapter = story_latest(data, captain);
    const tier_def *tier = &data->tiers[chapter - 1];
    reason why;
    bool can_do =
        command_check(self->game, &(command){COMMAND_STORY_STEP, self->player}, &(quote){0}, &why);
    story_task task = {
        .tier = chapter,
        .step = step - tier->steps + 1,
        .steps = tier->step_count,
        .action = step->action,
        .location = place_name(data, step->place),
        .presses = step->presses,
        .presses_left = MAX(step->presses - captain->rungs[chapter - 1].presses, 1),
        .seconds = step->wait_seconds,
        .seconds_left = seconds_up(story_ticks_to_wait(self->game, captain)),
        .price = step->price,
        .bring = describe_errands(self, step),
        .can_do = can_do,
        .msg = session_refusal(self, can_do, &why),
        .reward_energy = tier->reward_energy,
    };
    for (int i = 0; i < tier->reward_count; i++) {
        *ADD_ROW(self->scratch, task.reward) =
            (gift_row){label_of(data, tier->reward[i].item), tier->reward[i].count};
    }
    return task;
}

static void answer_story_info(session *self) {
    const content *data = self->game->content;
    int32_t awaited = story_awaited(data, session_player(self));
    const task_step *step = story_next_step(data, session_player(self));
    story_info info = {.has_landing = awaited != 0, .has_task = step != NULL};
    if (awaited) {
        info.landing = describe_landing(self, awaited);
    }
    if (step) {
        info.task = describe_task(self, step);
    }
    EMIT(self, story_info, info);
}

static void tell_step(session *self, const request *asked) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    int32_t chapter = story_latest(data, captain);
    int done = story_steps_told(data, captain, chapter);
    if (asked->done.quantity) {
        EMIT(self, story_step_done,
             {.tier = chapter,
              .step = done,
              .story = data->tiers[chapter - 1].steps[done - 1].story,
              .complete = !story_next_step(data, captain)});
    }
}

uint32_t story_landed_bits(const player *captain) {
    static_assert(CONTENT_MAX_TIERS <= 32, "a bit for each");
    uint32_t bits = 0;
    for (int i = 0; i < LENGTH(captain->rungs); i++) {
        bits |= (uint32_t)captain->rungs[i].landed << i;
    }
    return bits;
}

void story_publish_chapters(session *self, uint32_t newly_landed) {
    const content *data = self->game->content;
    for (int i = 0; i < data->tier_count; i++) {
        if (newly_landed >> i & 1) {
            PUBLISH(self, story_chapter_opened,
                    {.tier = i + 1,
                     .chapter = data->tiers[i].chapter,
                     .location = place_name(data, data->tiers[i].world)});
        }
    }
}

#define MESSAGE_LIST "protocol/messages/story.def"
#include "protocol/message_group.inc"
const message_group story_messages = {"The story", messages, events};
