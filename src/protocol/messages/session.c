// The clock, subscriptions, and the world as a whole.
#include "base/hash.h"
#include "protocol/messages/shared.h"
#include "world/state.h"

#define SECONDS_PER_CENTURY (INT64_C(36525) * 24 * 3600)

static bool advance_clock(session *self, const request *asked, reason *why) {
    if (!asked->flag) {
        return self->host.advance_clock(self->host.context, asked->ticks, why);
    }
    tally since = changes_start_tally(self);
    if (!self->host.advance_clock(self->host.context, asked->ticks, why)) {
        changes_free_tally(&since);
        return false;
    }
    changes_summarise(self, &since, 0);
    return true;
}

static bool cut_catch_up(session *self, const request *asked, reason *why) {
    (void)asked;
    return self->host.cut_catch_up(self->host.context, why);
}

static bool reset_date(session *self, const request *asked, reason *why) {
    (void)asked;
    return self->host.reset_date(self->host.context, why);
}

static bool set_topic(session *self, const char *pattern, bool wanted, reason *why) {
    if (!*pattern || strlen(pattern) > SESSION_MAX_TOPIC_BYTES) {
        return REFUSE(why, "A topic needs 1 to %d bytes.", SESSION_MAX_TOPIC_BYTES);
    }
    for (int i = LENGTH(self->topics) - 1; i >= 0; i--) {
        if (text_equal(pattern, "*") || text_equal(pattern, self->topics[i].pattern)) {
            arrdel(self->topics, (size_t)i);
        }
    }
    if (LENGTH(self->topics) == SESSION_MAX_TOPICS) {
        return REFUSE(why, "At most %d topics can be named. Naming * starts afresh.",
                      SESSION_MAX_TOPICS);
    }
    topic_rule rule = {.wanted = wanted};
    text_copy(rule.pattern, sizeof rule.pattern, pattern);
    arrput(self->topics, rule);
    return true;
}

static bool subscribe(session *self, const request *asked, reason *why) {
    return set_topic(self, asked->text, true, why);
}

static bool unsubscribe(session *self, const request *asked, reason *why) {
    return set_topic(self, asked->text, false, why);
}

static void answer_hash(session *self) {
    EMIT(self, world_hash, {.hash = hash_format(state_hash(self->game)).text});
}

static void answer_content(session *self) {
    const content *data = self->game->content;
    content_file_row_list files = {0};
    for (int i = 0; i < data->source_count; i++) {
        *ADD_ROW(self->scratch, files) =
            (content_file_row){data->sources[i].pack, data->sources[i].text};
    }
    EMIT(self, world_content, {.hash = hash_format(data->hash).text, .files = files});
}

#define MESSAGE_LIST "protocol/messages/session.def"
#include "protocol/message_group.inc"
const message_group session_messages = {"Clock and world", messages, events};
