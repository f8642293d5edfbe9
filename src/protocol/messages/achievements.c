// Achievements, and the progress toward them.
#include "protocol/messages/shared.h"

static achievement_row describe(const session *self, achievement_id id, bool earned) {
    const achievement_def *def = &self->game->content->achievements[id];
    achievement_progress progress = achievement_progress_of(self->game, session_player(self), def);
    return (achievement_row){
        .name = def->name,
        .group = def->group,
        .text = def->about,
        .earned = earned,
        .progress = earned ? progress.goal : progress.value,
        .goal = progress.goal,
        .permille = earned ? 1000 : progress.permille,
        .missed = progress.missed && !earned,
    };
}

static void answer_achievements(session *self) {
    achievement_set earned = achievements_earned(session_player(self));
    achievements_info info = {.earned_count = LENGTH(session_player(self)->trophies)};
    for (achievement_id id = 0; id < self->game->content->achievement_count; id++) {
        *ADD_ROW(self->scratch, info.achievements) =
            describe(self, id, achievement_is_in(&earned, id));
    }
    EMIT(self, achievements_info, info);
}

text_list achievements_since(const session *self, const achievement_set *before) {
    text_list names = {0};
    EACH(won, session_player(self)->trophies) {
        if (!achievement_is_in(before, won->achievement)) {
            *ADD_ROW(self->scratch, names) =
                self->game->content->achievements[won->achievement].name;
        }
    }
    return names;
}

void achievements_publish(session *self, const achievement_set *before) {
    achievements_won news = {0};
    EACH(won, session_player(self)->trophies) {
        if (!achievement_is_in(before, won->achievement)) {
            *ADD_ROW(self->scratch, news.achievements) = describe(self, won->achievement, true);
        }
    }
    if (news.achievements.count) {
        PUBLISH(self, achievements_won, news);
    }
}

#define MESSAGE_LIST "protocol/messages/achievements.def"
#include "protocol/message_group.inc"
const message_group achievement_messages = {"Achievements", messages, events};
