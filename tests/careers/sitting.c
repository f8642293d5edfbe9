#include "careers/sitting.h"

#include "host/host.h"

typedef struct {
    char text[2048];
} line_text;

static line_text compose(const char *format, va_list arguments) {
    line_text quoted;
    text_copy(quoted.text, sizeof quoted.text, format);
    for (char *mark = quoted.text; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    line_text line;
    vsnprintf(line.text, sizeof line.text, quoted.text, arguments);
    return line;
}

#define COMPOSE(line, format)                    \
    va_list arguments;                           \
    va_start(arguments, format);                 \
    line_text line = compose(format, arguments); \
    va_end(arguments)

sitting *try_to_sit_down(setup wanted, reason *why) {
    file_path pack = scratch_path("pack.yaml");
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", pack.text};
    assert_true(!wanted.pack || file_write(pack.text, wanted.pack, strlen(wanted.pack), why));
    // A save that is given no packs keeps those that it has.
    bool steady = !wanted.as_shipped && (wanted.pack || !wanted.save || !file_exists(wanted.save));
    host_options options = {wanted.save, packs + !steady, steady + (wanted.pack != NULL),
                            &wanted.seed};
    sitting game = {script_host_open(&options, why)};
    return game.host ? memory_copy(&game, sizeof game) : NULL;
}

sitting *sit_down(setup wanted) {
    reason why;
    sitting *game = try_to_sit_down(wanted, &why);
    if (!game) {
        fail_msg("%s", why.text);
    }
    return game;
}

void stand_up(sitting *game) {
    reason why;
    if (!script_host_close(game->host, &why)) {
        fail_msg("%s", why.text);
    }
    for (int i = 0; i < ANSWERS_KEPT; i++) {
        json_decref(game->answers[i]);
    }
    free(game);
}

static bool is_in_table(const json_t *event) {
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const value_type *const *type = (*group)->events; *type; type++) {
            if (message_is(*type, event)) {
                return true;
            }
        }
    }
    return false;
}

void assert_events_are_as_documented(const json_t *answer) {
    for (int i = 0; i < wire_count(answer, "events"); i++) {
        const json_t *event = wire_row(answer, "events", i);
        if (!is_in_table(event)) {
            fail_msg("%s is not in the message table.", wire_text(event, "event"));
        }
    }
}

const json_t *say_line(sitting *game, const char *line) {
    reason why;
    json_t *answer = script_host_answer(game->host, line, strlen(line), &why);
    if (!answer) {
        fail_msg("%s", why.text);
    }
    assert_events_are_as_documented(answer);
    json_t **slot = &game->answers[game->count++ % ANSWERS_KEPT];
    json_decref(*slot);
    return *slot = answer;
}

const json_t *say(sitting *game, const char *format, ...) {
    COMPOSE(line, format);
    return say_line(game, line.text);
}

const json_t *must(sitting *game, const char *format, ...) {
    COMPOSE(line, format);
    const json_t *answer = say_line(game, line.text);
    if (!wire_bool(answer, "ok")) {
        fail_msg("%s was refused: %s", line.text, wire_text(answer, "error"));
    }
    return answer;
}

const json_t *ask(sitting *game, const char *topic, ...) {
    COMPOSE(name, topic);
    return wire_row(must(game, "{'event':'query.%s'}", name.text), "events", 0);
}

const char *refusal(sitting *game, const char *format, ...) {
    COMPOSE(line, format);
    const json_t *answer = say_line(game, line.text);
    if (wire_bool(answer, "ok")) {
        fail_msg("%s was not refused.", line.text);
    }
    return wire_text(answer, "error");
}

const json_t *event_in(const json_t *answer, const char *name) {
    return wire_find(answer, "events", "event", name);
}

const json_t *pass_ticks(sitting *game, int64_t ticks) {
    return must(game, "{'event':'action.clock.advance','seconds':%.4f}",
                (double)ticks / TICKS_PER_SECOND);
}

const json_t *pass_seconds(sitting *game, int64_t seconds) {
    return pass_ticks(game, seconds * TICKS_PER_SECOND);
}

void buy_every_tier(sitting *game) {
    const world *now = game->host->career.game;
    while (now->players[0].kitchen.tier + 1 < now->content->tier_count) {
        must(game, "{'event':'action.kitchen.next_tier'}");
    }
}

void fly_to(sitting *game, const char *port) {
    const json_t *answer =
        must(game, "{'event':'action.ship.movement_attempt','destination':'%s'}", port);
    pass_seconds(game, wire_int(event_in(answer, "ship.departed"), "seconds"));
}

const json_t *trade(sitting *game, const char *commodity, int64_t quantity) {
    return say(game,
               "{'event':'action.user.order','order':{'location':'%s','commodity':'%s',"
               "'buy':%s,'hold_quantity':%" PRId64 "}}",
               port_of(game), commodity, quantity < 0 ? "false" : "true", imaxabs(quantity));
}

void lay_plate_line(sitting *game, int row) {
    must(game,
         "{'event':'action.factory.edit','location':'Earth','edits':["
         "{'build':{'type':'miner','x':3,'y':%d,'recipe':'iron_ore'}},"
         "{'build':{'type':'belt','x':4,'y':%d}},"
         "{'build':{'type':'smelter','x':5,'y':%d,'recipe':'iron_plate'}},"
         "{'build':{'type':'belt','x':6,'y':%d}},"
         "{'build':{'type':'chest','x':7,'y':%d}}]}",
         row, row, row, row, row);
}

money cash_of(sitting *game) {
    return wire_money(ask(game, "user.info"), "cash");
}

const char *port_of(sitting *game) {
    return wire_text(ask(game, "user.info"), "location");
}

formatted hash_of(sitting *game) {
    formatted hash;
    text_copy(hash.text, sizeof hash.text, wire_text(ask(game, "world.hash"), "hash"));
    return hash;
}

const char *failure_in(const json_t *answer) {
    const char *error = wire_text(answer, "error");
    return wire_bool(answer, "ok") ? "" : *error ? error : "no answer";
}
