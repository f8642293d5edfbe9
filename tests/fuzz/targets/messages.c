// Lines sent to a career under way. A refusal must change nothing, and the state must still load.
#include "fuzz/worlds.h"

enum { MOST_LINES = 24, LINES_A_SEED = 4 };

static json_t *example_fields(const field_def *fields);

// NOLINTNEXTLINE(misc-no-recursion): as deep as the message table
static json_t *example_value(const field_def *field) {
    switch (field->type) {
    case FIELD_BOOL:
        return json_true();
    case FIELD_CHOICE:
        return json_string(field->choices[0]);
    case FIELD_TEXT:
        return json_string("Ada");
    case FIELD_PLACE:
        return json_string("Earth");
    case FIELD_ITEM:
        return json_string("iron_plate");
    case FIELD_BANK:
        return json_string(sample_career_get()->data->banks[0].name);
    case FIELD_LIST:
        return json_pack("[i]", 1);
    case FIELD_OBJECT:
        return example_fields(field->fields);
    default:
        return json_integer(MAX(field->min, 1));
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static json_t *example_fields(const field_def *fields) {
    json_t *object = json_object();
    for (const field_def *field = fields; field && field->name; field++) {
        wire_put(object, field->name, example_value(field));
    }
    return object;
}

static void seed_from_table(const message_def *def) {
    json_t *message = example_fields(def->fields);
    wire_put(message, "event", message_name_at(def, "Earth"));
    char *line = json_dumps(message, JSON_COMPACT), text[4096];
    text_format(text, sizeof text, "%s\n", line);
    fuzz_seed(text);
    free(line);
    json_decref(message);
}

static void seed_from_tape(const step *steps) {
    char text[8192] = "";
    for (int i = 0; i < LENGTH(steps); i++) {
        if (steps[i].line) {
            text_append(text, sizeof text, "%s\n", steps[i].line);
        } else {
            text_append(text, sizeof text, "{\"event\":\"action.clock.advance\",\"seconds\":70}\n");
        }
        if (i % LINES_A_SEED == LINES_A_SEED - 1) {
            fuzz_seed(text);
            *text = '\0';
        }
    }
}

void fuzz_prepare(void) {
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            seed_from_table(def);
        }
    }
    seed_from_tape(sample_career_get()->played.steps);
    fuzz_each_example("json", fuzz_seed);
}

bool fuzz_try(const char *input, size_t size) {
    const sample_career *sample = sample_career_get();
    static uint64_t first_hash;
    world *game = state_import(sample->data, sample->state, NULL);
    first_hash = first_hash ?: state_hash(game);
    session talk;
    start_session(&talk, game);
    bool accepted = false;
    const char *line = input, *limit = input + size;
    for (int i = 0; i < MOST_LINES && line < limit; i++) {
        const char *end = memchr(line, '\n', (size_t)(limit - line)) ?: limit;
        accepted |= send_line(&talk, line, (size_t)(end - line));
        line = end + 1;
    }
    if (accepted) {
        world_advance(game, TICKS_PER_MINUTE);
        json_decref(session_notice(&talk));
        require_reloads(game);
    } else {
        REQUIRE(state_hash(game) == first_hash, "A refused message changed the world.");
    }
    session_end(&talk);
    world_free(game);
    return accepted;
}
