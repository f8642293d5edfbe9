#include "protocol/table.h"

#include "base/format.h"

// In the order of the reference page. Each is defined at the end of its file in messages/.
// clang-format off
#define GROUPS(X)                                                                              \
    X(user) X(kitchen) X(ship) X(market) X(warehouse) X(report) X(factory) X(output) X(bank)   \
    X(port) X(fleet) X(fight) X(contracts) X(rival) X(career) X(story) X(chain) X(flow)        \
    X(research) X(run) X(achievement) X(guide) X(neighbour) X(session)
// clang-format on
#define DECLARE(name) extern const message_group name##_messages;
GROUPS(DECLARE)
#define ADDRESS(name) &name##_messages,
const message_group *const message_groups[] = {GROUPS(ADDRESS) NULL};

json_t *decode_line(const char *line, size_t length, reason *why) {
    if (length > MESSAGE_MAX_BYTES) {
        reason_set(why, "A message may be %d MB at most.", MESSAGE_MAX_BYTES >> 20);
        return NULL;
    }
    size_t blanks = 0;
    while (blanks < length && line[blanks] && strchr(" \t\r\n", line[blanks])) {
        blanks++;
    }
    if (blanks == length) {
        reason_set(why, "This line is blank, so nothing was done.");
        return NULL;
    }
    if (memchr(line, '\0', length)) {
        reason_set(why, "This line has zero bytes, as UTF-16 does. Send it as UTF-8.");
        return NULL;
    }
    json_error_t error;
    json_t *message = json_loadb(line, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!message && json_error_code(&error) == json_error_numeric_overflow) {
        reason_set(why, "The number at column %d is too large.", error.column);
    } else if (!message) {
        reason_set(why, "That is not JSON: %s, at column %d.", error.text, error.column);
    }
    return message;
}

// An integer, a decimal with nothing after the point, or digits in a string.
static bool whole_number(const json_t *value, money *out) {
    if (json_is_real(value)) {
        double real = json_real_value(value);
        *out = (money)CLAMP_TO(real, -2 * (double)MONEY_MAX, 2 * (double)MONEY_MAX);
        return (double)*out == real || *out > MONEY_MAX || *out < -MONEY_MAX;
    }
    *out = json_integer_value(value);
    return json_is_integer(value) ||
           (json_is_string(value) && money_parse(json_string_value(value), out));
}

static bool decode_whole(const field_def *field, const json_t *value, void *target, reason *why) {
    money number = 0;
    money max = field->type == FIELD_MONEY ? MONEY_MAX : field->max;
    if (!whole_number(value, &number) || number < field->min || number > max) {
        return REFUSE(why, "\"%s\" must be a whole number from %s to %s.", field->name,
                      format_count(MAX(field->min, 0)).text, format_count(max).text);
    }
    if (field->type == FIELD_MONEY) {
        *(money *)target = number;
    } else {
        *(int64_t *)target = (int64_t)number;
    }
    return true;
}

static bool decode_seconds(const field_def *field, const json_t *value, int64_t *ticks,
                           reason *why) {
    json_t *parsed =
        json_is_string(value) ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL) : NULL;
    bool numeric = json_is_number(parsed ?: value);
    double seconds = json_number_value(parsed ?: value);
    json_decref(parsed);
    if (!numeric || seconds < 0 || seconds > (double)field->max) {
        return REFUSE(why, "\"%s\" must be a number from 0 to %" PRId64 ".", field->name,
                      field->max);
    }
    *ticks = ((int64_t)(seconds * 2 * TICKS_PER_SECOND) + 1) / 2; // the nearest tick
    return true;
}

static bool decode_choice(const field_def *field, const char *text, int32_t *target, reason *why) {
    char listed[256] = "";
    for (int32_t i = 0; field->choices[i]; i++) {
        if (text_same_name(field->choices[i], text)) {
            *target = i;
            return true;
        }
        text_append(listed, sizeof listed, "%s%s", i ? ", " : "", field->choices[i]);
    }
    return REFUSE(why, "\"%s\" must be one of %s; not %.100s.", field->name, listed, text);
}

static bool decode_text(const content *data, const field_def *field, const json_t *value,
                        void *target, reason *why) {
    const char *text = json_string_value(value);
    if (!text) {
        return REFUSE(why, "\"%s\" must be text, in quotes.", field->name);
    }
    switch (field->type) {
    case FIELD_CHOICE:
        return decode_choice(field, text, target, why);
    case FIELD_PLACE:
        return (*(place_id *)target = content_find_place(data, text, why)) != NO_ID;
    case FIELD_BANK:
        return (*(bank_id *)target = content_find_bank(data, text, why)) != NO_ID;
    case FIELD_ITEM:
        return (*(item_id *)target = content_find_item(data, text, why)) != NO_ID;
    default:
        *(const char **)target = text;
        return true;
    }
}

static void fill_absent(const field_def *field, void *target) {
    if (field->type == FIELD_INTEGER) {
        *(int64_t *)target = field->absent;
    } else if (field->type == FIELD_MONEY) {
        *(money *)target = field->absent;
    } else if (field->type == FIELD_BOOL) {
        *(bool *)target = field->absent != 0;
    } else if (field->type == FIELD_CHOICE) {
        *(int32_t *)target = (int32_t)field->absent;
    } else if (field->type == FIELD_PLACE || field->type == FIELD_ITEM) {
        *(int32_t *)target = NO_ID;
    }
}

static bool decode_fields(const content *data, const field_def *fields, const json_t *object,
                          const char *owner, request *out, reason *why);

static bool decode_value(const content *data, const field_def *field, const json_t *value,
                         request *out, reason *why) {
    void *target = (char *)out + field->offset;
    switch (field->type) {
    case FIELD_INTEGER:
    case FIELD_MONEY:
        return decode_whole(field, value, target, why);
    case FIELD_SECONDS:
        return decode_seconds(field, value, target, why);
    case FIELD_BOOL:
        *(bool *)target = json_is_true(value);
        return json_is_boolean(value) || REFUSE(why, "\"%s\" must be true or false.", field->name);
    case FIELD_LIST:
        *(const json_t **)target = value;
        return json_is_array(value) || REFUSE(why, "\"%s\" must be a list.", field->name);
    case FIELD_OBJECT:
        return json_is_object(value)
                   ? decode_fields(data, field->fields, value, field->name, out, why)
                   : REFUSE(why, "\"%s\" must be an object.", field->name);
    case FIELD_UNUSED:
        return true;
    default:
        return decode_text(data, field, value, target, why);
    }
}

// A misspelt optional field would otherwise be dropped in silence.
static bool is_known_field(const field_def *fields, const char *key, const char *owner,
                           reason *why) {
    if (text_equal(key, "event") || text_equal(key, "id")) {
        return true;
    }
    char listed[256] = "";
    for (const field_def *field = fields; field && field->name; field++) {
        if (text_equal(field->name, key)) {
            return true;
        }
        text_append(listed, sizeof listed, "%s%s", *listed ? ", " : "", field->name);
    }
    return REFUSE(why, "%s has no field \"%.100s\". It takes: %s.", owner, key,
                  *listed ? listed : "nothing");
}

static bool decode_fields(const content *data, const field_def *fields, const json_t *object,
                          const char *owner, request *out, reason *why) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)object, key, value) {
        if (!is_known_field(fields, key, owner, why)) {
            return false;
        }
    }
    for (const field_def *field = fields; field && field->name; field++) {
        value = json_object_get(object, field->name);
        if (value && !json_is_null(value)) {
            if (!decode_value(data, field, value, out, why)) {
                return false;
            }
        } else if (field->optional) {
            fill_absent(field, (char *)out + field->offset);
        } else {
            return REFUSE(why, "%s needs \"%s\".", owner, field->name);
        }
    }
    return true;
}

const json_t *decode_id(const json_t *message) {
    const json_t *id = json_object_get(message, "id");
    bool short_text = json_is_string(id) && json_string_length(id) <= MESSAGE_MAX_ID_BYTES;
    return short_text || json_is_integer(id) ? id : NULL;
}

// Finds the message, and the place that its name holds.
static bool find_message(const content *data, const char *name, request *out, reason *why) {
    text_guess guess = {.typed = name};
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            const char *start = NULL;
            size_t length = 0;
            if (message_name_fits(def->name, name, &start, &length)) {
                char place[256];
                text_format(place, sizeof place, "%.*s", (int)length, start);
                out->def = def;
                out->place = *place ? content_find_place(data, place, why) : NO_ID;
                return !*place || out->place != NO_ID;
            }
        }
    }
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            text_guess_offer(&guess, def->name);
        }
    }
    if (guess.best) {
        return REFUSE(why, "No message is called %.100s. Did you mean %s?", name, guess.best);
    }
    return REFUSE(why, "No message is called %.100s. `starjar messages` lists them.", name);
}

bool decode_message(const content *data, const json_t *message, request *out, reason *why) {
    memset(out, 0, sizeof *out);
    const char *name = json_string_value(json_object_get(message, "event"));
    if (!name) {
        return REFUSE(why, "A message is an object with an \"event\", such as "
                           "{\"event\":\"query.user.info\"}.");
    }
    if (!find_message(data, name, out, why)) {
        return false;
    }
    if (json_object_get(message, "id") && !decode_id(message)) {
        return REFUSE(why, "\"id\" must be a whole number, or text of at most %d bytes.",
                      MESSAGE_MAX_ID_BYTES);
    }
    out->command.kind = out->def->command;
    return decode_fields(data, out->def->fields, message, out->def->name, out, why);
}
