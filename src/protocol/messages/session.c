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

static bool answer_hash(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    wire_put_text(session_emit(self, "world.hash"), "hash",
                  hash_format(state_hash(self->game)).text);
    return true;
}

static bool answer_content(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    json_t *event = session_emit(self, "world.content");
    wire_put_text(event, "hash", hash_format(data->hash).text);
    json_t *files = wire_put_list(event, "files");
    for (int i = 0; i < data->source_count; i++) {
        json_t *file = wire_append_object(files);
        wire_put_text(file, "pack", data->sources[i].pack);
        wire_put_text(file, "text", data->sources[i].text);
    }
    return true;
}

static const field_def topic_fields[] = {
    {"topic", "`*` stands for anything, as in `market.*.update`", FIELD_TEXT, INTO(text)},
    {0},
};

static const message_def messages[] = {
    {"action.clock.advance",
     "Moves the clock, in `starjar script` only. While there are plots or standing orders to run, "
     "one message moves it at most 400 days.",
     "`clock.summary`",
     FIELDS({"seconds", "rounded to the nearest tick", FIELD_SECONDS, INTO(ticks),
             .max = SECONDS_PER_CENTURY},
            {"summary", "false leaves it out, which is quicker", FIELD_BOOL, INTO(flag),
             .optional = true, .absent = true}),
     .respond = advance_clock},
    {"action.clock.cut_short", "Ends a catch-up, and drops the time that is left.",
     "`clock.summary`", .respond = cut_catch_up},
    {"action.clock.reset_date", "Forgets a last-seen date that lies in the future.",
     .respond = reset_date},
    {"action.topic.subscribe",
     "Asks for events that happen by themselves. You start with all but `user.goal_met`.",
     .fields = topic_fields, .respond = subscribe},
    {"action.topic.unsubscribe", "Stops such events. Direct answers always come.",
     .fields = topic_fields, .respond = unsubscribe},
    {"query.world.hash", "Asks for a hash of the game's state.", "`world.hash`",
     .respond = answer_hash},
    {"query.world.content", "Asks for the world's content packs.", "`world.content`",
     .respond = answer_content},
    {0},
};

static const event_def events[] = {
    {"clock.summary", "What happened while the clock jumped, or while you were away.",
     CARRIES({"seconds"}, {"dropped_seconds", "of a catch-up that was cut short"}, {"jars", "made"},
             {"jars_value"}, {"cash", "gained"}, {"scrap", "what scrap fetched"},
             {"arrived", "where the ship landed, or null"}, {"pantry_ran_out"},
             {"fleets", "each with `name`, `state`, `msg`, and its `profit` and units `delivered`"},
             {"fights", "their `count`, how many were `won`, and the `gain`"},
             {"bank_losses", "each as in `bank.loss`"},
             {"goods", "each with `commodity`, `made`, `sold`, `scrapped` and `revenue`"})},
    {"clock.catching_up", "Time away is being played through. Other messages wait for it.",
     CARRIES({"seconds_done"}, {"seconds"})},
    {"clock.date_ahead",
     "The game was last seen at a date that this computer's clock has not reached. Time away is "
     "not paid until then.",
     CARRIES({"seconds", "how far ahead that is"},
             {"backup", "the Unix time of a backup from before that date was paid for, or null"},
             {"backup_played_until", "the Unix time of its last play, or null"}, {"ranked"})},
    {"save.failure", "The game could not be saved. It keeps trying.", CARRIES({"msg"})},
    {"save.recovered", "Saving works again, and nothing was lost."},
    {"save.repaired",
     "Another program moved, deleted or replaced the save or its log. The save holds all the play.",
     CARRIES({"msg", "what happened, and where any other copy is"})},
    {"save.no_backup", "The game was saved, but a backup could not be made.", CARRIES({"msg"})},
    {"command.repeated", "A command with this id was already carried out, so nothing was done."},
    {"world.hash", "Equal for equal states, however they came about.", CARRIES({"hash"})},
    {"world.content", "The YAML that the world runs on.",
     CARRIES({"hash"}, {"files", "in order, each with `pack` and `text`"})},
    {0},
};

const message_group session_messages = {"Clock and world", messages, events};
