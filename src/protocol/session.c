#include "protocol/session.h"

#include "base/hash.h"
#include "generator/generator.h"
#include "protocol/wire.h"
#include "world/runs/runs.h"

#include <fnmatch.h>

static void start_watching(session *self) {
    self->told = changes_snapshot(self);
    self->income = income_meter_start(self->game, session_player(self));
}

void session_start(session *self, world *game, player_id id, session_host host) {
    *self = (session){game, id, host, .events = json_array(), .scratch = NEW(arena)};
    start_watching(self);
}

void session_end(session *self) {
    forecast_client_free(self->forecasts);
    arrfree(self->topics);
    json_decref(self->events);
    if (self->scratch) {
        arena_free(self->scratch);
    }
    free(self->scratch);
}

void session_change_world(session *self, world *game) {
    forecast_client_free(self->forecasts);
    self->forecasts = NULL;
    self->game = game;
    start_watching(self);
}

bool session_hosts_runs(const session *self, reason *why) {
    return self->host.begin_run ||
           REFUSE(why, "A new run is for a solo career, and this world is shared.");
}

const player *session_player(const session *self) {
    return &self->game->players[self->player];
}

bool session_is_subscribed(const session *self, const char *topic) {
    for (int i = LENGTH(self->topics) - 1; i >= 0; i--) {
        if (fnmatch(self->topics[i].pattern, topic, FNM_NOESCAPE) == 0) {
            return self->topics[i].wanted;
        }
    }
    // The checklist is for people, so a bot hears of it only by asking.
    return !text_equal(topic, "user.goal_met");
}

const char *session_format(const session *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format_list(self->scratch, format, arguments);
    va_end(arguments);
    return text;
}

const char *session_refusal(const session *self, bool allowed, const reason *why) {
    return allowed ? NULL : session_format(self, "%s", why->text);
}

static bool wants(const session *self, const value_type *type, const void *event) {
    json_t *topic = record_name(type, event);
    bool wanted = session_is_subscribed(self, json_string_value(topic));
    json_decref(topic);
    return wanted;
}

void session_queue(session *self, bool is_news, const value_type *type, const void *event) {
    if (!is_news || wants(self, type, event)) {
        json_array_append_new(self->events, record_encode(type, event));
    }
}

static uint64_t hash_json(const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    uint64_t hash = hash_text(0, text);
    free(text);
    return hash;
}

static void keep_receipt(world *game, const command *done, const json_t *message) {
    if (decode_id(message) && done->kind != COMMAND_JOIN) {
        command_keep_receipt(&game->players[done->player],
                             (receipt){hash_json(decode_id(message)), hash_json(message)});
    }
}

static bool carry_out(world *game, const command *wanted, const json_t *message, quote *done,
                      reason *why) {
    if (!command_check(game, wanted, done, why)) {
        return false;
    }
    command_apply(game, wanted, done);
    keep_receipt(game, wanted, message);
    return true;
}

static bool decode_command(const world *game, player_id sender, const json_t *message,
                           request *asked, reason *why) {
    if (!decode_message(game->content, message, asked, why)) {
        return false;
    }
    asked->command.player = sender;
    if (asked->def->command == COMMAND_NEW_RUN) {
        return REFUSE(why, "A new run can't begin here.");
    }
    return asked->def->command || REFUSE(why, "%s is not a command.", asked->def->name);
}

bool session_replay(world *game, player_id sender, const json_t *message, reason *why) {
    request asked;
    return decode_command(game, sender, message, &asked, why) &&
           carry_out(game, &asked.command, message, &(quote){0}, why);
}

bool session_replay_older(world *game, player_id sender, const json_t *message, reason *why) {
    request asked;
    if (!decode_command(game, sender, message, &asked, why) ||
        !command_force(game, &asked.command, why)) {
        return false;
    }
    keep_receipt(game, &asked.command, message);
    return true;
}

world *session_next_run(const world *finished, const content *base, const json_t *message,
                        content **made, reason *why) {
    *made = NULL;
    request asked;
    if (!decode_message(finished->content, message, &asked, why)) {
        return NULL;
    }
    assert(asked.def->command == COMMAND_NEW_RUN);
    asked.command.player = 0;
    if (!command_check(finished, &asked.command, &(quote){0}, why)) {
        return NULL;
    }
    uint64_t seed = runs_seed(finished->seed, runs_number(finished->players) + 1);
    *made = content_for_run(base, finished->content, seed, why);
    world *game = *made ? runs_begin(finished, *made, asked.command.name, why) : NULL;
    if (game) {
        keep_receipt(game, &asked.command, message);
    } else {
        reason_set(why, "The new run can't be made. %s", why ? why->text : "");
        content_free(*made);
        *made = NULL;
    }
    return game;
}

static bool is_admitted(const session *self, const request *asked, reason *why) {
    return !self->host.admit || self->host.admit(self->host.context, asked, why);
}

static bool run_handler(session *self, const request *asked, reason *why) {
    if (asked->def->show) {
        asked->def->show(self);
    } else if (asked->def->tell) {
        asked->def->tell(self, asked);
    }
    return !asked->def->respond || asked->def->respond(self, asked, why);
}

static bool act(session *self, request *asked, const json_t *message, reason *why) {
    if (self->catching_up) {
        return REFUSE(why, "The game is still catching up. Wait for it, or cut it short.");
    }
    const receipt *earlier =
        decode_id(message)
            ? command_find_receipt(session_player(self), hash_json(decode_id(message)))
            : NULL;
    if (earlier && earlier->message != hash_json(message)) {
        return REFUSE(why, "That id was already used for another command.");
    }
    if (earlier) {
        EMIT(self, command_repeated, {});
        return true;
    }
    if (asked->command.kind == COMMAND_NEW_RUN) {
        return session_hosts_runs(self, why) &&
               self->host.begin_run(self->host.context, message, &asked->text, why) &&
               run_handler(self, asked, why);
    }
    if (!is_admitted(self, asked, why) ||
        !carry_out(self->game, &asked->command, message, &asked->done, why)) {
        return false;
    }
    if (asked->done.player != self->player) {
        self->player = asked->done.player;
        start_watching(self);
    }
    forecast_note_command(self->forecasts, asked->command.kind);
    self->host.record(self->host.context, asked->command.player, message);
    return run_handler(self, asked, why);
}

static json_t *take_events(session *self, json_t *envelope) {
    wire_put(envelope, "events", self->events);
    self->events = json_array();
    arena_free(self->scratch);
    return envelope;
}

static json_t *make_answer(session *self, const json_t *id, const reason *refusal) {
    json_t *answer = json_pack("{s:b,s:I}", "ok", !refusal, "tick", (json_int_t)self->game->tick);
    if (id) {
        wire_put(answer, "id", json_copy((json_t *)id));
    }
    if (refusal) {
        wire_put_text(answer, "error", refusal->text);
    }
    return take_events(self, answer);
}

json_t *session_answer(session *self, const json_t *message) {
    reason why;
    request asked;
    bool ok = decode_message(self->game->content, message, &asked, &why);
    if (ok) {
        asked.command.player = self->player;
        ok = asked.def->command
                 ? act(self, &asked, message, &why)
                 : is_admitted(self, &asked, &why) && run_handler(self, &asked, &why);
    }
    if (!ok && asked.def && asked.def->failure) {
        json_array_append_new(self->events, json_pack("{s:s,s:s}", "event",
                                                      asked.def->failure->name, "msg", why.text));
    }
    changes_publish(self);
    return make_answer(self, decode_id(message), ok ? NULL : &why);
}

json_t *session_answer_line(session *self, const char *line, size_t length) {
    reason why;
    json_t *message = decode_line(line, length, &why);
    json_t *answer = message ? session_answer(self, message) : make_answer(self, NULL, &why);
    json_decref(message);
    return answer;
}

json_t *session_notice(session *self) {
    changes_publish(self);
    if (json_array_size(self->events) == 0) {
        arena_free(self->scratch);
        return NULL;
    }
    return take_events(self, json_pack("{s:I}", "tick", (json_int_t)self->game->tick));
}
