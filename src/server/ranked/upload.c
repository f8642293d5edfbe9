#include "server/ranked/upload.h"

#include "protocol/wire.h"
#include "world/world.h"

static bool is_count(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) && json_integer_value(value) >= 0 &&
           json_integer_value(value) <= WORLD_MAX_TICK;
}

static const json_t *entry_of(const journal_upload *upload, int64_t sequence) {
    return json_array_get(upload->commands, (size_t)(sequence - upload->start.sequence - 1));
}

int64_t upload_tick_of(const journal_upload *upload, int64_t sequence) {
    return wire_int(entry_of(upload, sequence), "tick");
}

const json_t *upload_message_of(const journal_upload *upload, int64_t sequence) {
    return json_object_get(entry_of(upload, sequence), "message");
}

static history_mark mark_after(const journal_upload *upload, int64_t sequence) {
    history_mark mark = upload->start;
    while (mark.sequence < sequence) {
        mark = history_extend(mark, upload_tick_of(upload, mark.sequence + 1),
                              upload_message_of(upload, mark.sequence + 1));
    }
    return mark;
}

bool upload_read(const json_t *body, journal_upload *out, reason *why) {
    const json_t *hash = json_object_get(body, "hash");
    *out = (journal_upload){json_object_get(body, "commands"), history_mark_of(body),
                            .hash = wire_text(body, "hash")};
    if (!is_count(body, "sequence") || !is_count(body, "tick") || !out->start.history.text[0] ||
        !json_is_array(out->commands) || (hash && !json_is_string(hash))) {
        return REFUSE(why, "A journal needs whole numbers as sequence and tick, text as history "
                           "and any hash, and a list as commands.");
    }
    size_t count = json_array_size(out->commands);
    if (count > UPLOAD_MAX_COMMANDS) {
        return REFUSE(why, "At most %d commands can be sent at once.", UPLOAD_MAX_COMMANDS);
    }
    int64_t tick = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *entry = json_array_get(out->commands, i);
        if (!is_count(entry, "tick") || !json_is_object(json_object_get(entry, "message"))) {
            return REFUSE(why, "commands[%zu] needs a tick and a message.", i);
        }
        if (wire_int(entry, "tick") < tick || wire_int(entry, "tick") > wire_int(body, "tick")) {
            return REFUSE(why, "commands[%zu] is out of order in time.", i);
        }
        tick = wire_int(entry, "tick");
    }
    out->end = mark_after(out, out->start.sequence + (int64_t)count);
    out->end.tick = wire_int(body, "tick");
    return true;
}

bool upload_keeps_time(const journal_upload *upload, int64_t age_ms, reason *why) {
    int64_t age = age_ms / 1000;
    int64_t tolerance = UPLOAD_TOLERANCE_SECONDS + age / UPLOAD_DRIFT_DIVISOR;
    int64_t ahead = upload->end.tick / TICKS_PER_SECOND - age;
    return ahead <= tolerance ||
           REFUSE(why, "The game's clock is %s ahead of the server's, and may be only %s ahead.",
                  format_duration(ahead).text, format_duration(tolerance).text);
}

upload_place upload_place_against(const journal_upload *upload, history_mark checked, reason *why) {
    reason_set(why, "This history forks from the one that the server has checked.");
    if (upload->start.sequence > checked.sequence) {
        reason_set(
            why, "The server has checked %" PRId64 " commands, and this starts after %" PRId64 ".",
            checked.sequence, upload->start.sequence);
        return UPLOAD_FORKS;
    }
    if (upload->end.sequence < checked.sequence) {
        return UPLOAD_EARLIER;
    }
    if (!text_equal(mark_after(upload, checked.sequence).history.text, checked.history.text)) {
        return UPLOAD_FORKS;
    }
    if (upload->end.sequence == checked.sequence) {
        return upload->end.tick <= checked.tick ? UPLOAD_KNOWN : UPLOAD_GOES_ON;
    }
    // A command in time that was checked without it.
    return upload_tick_of(upload, checked.sequence + 1) < checked.tick ? UPLOAD_FORKS
                                                                       : UPLOAD_GOES_ON;
}
