// One player's conversation with a world: messages in, answers and notices out.
#pragma once

#include "protocol/chain/forecaster.h"
#include "protocol/changes.h"
#include "protocol/income_meter.h"
#include "protocol/standings.h"
#include "protocol/table.h"

// What a session needs from whoever runs the world.
typedef struct {
    void *context;
    // Called with each command that was carried out, and the player who sent it.
    void (*record)(void *context, player_id sender, const json_t *message);
    bool (*advance_clock)(void *context, int64_t ticks, reason *why);
    bool (*cut_catch_up)(void *context, reason *why);
    bool (*reset_date)(void *context, reason *why);
    // The rest may be NULL. A shared world refuses more than the rules do,
    bool (*admit)(void *context, const request *asked, reason *why);
    // and works out its board once for all who ask.
    const standing *(*standings)(void *context);
    forecaster *forecaster; // without one, the Chain is worked out while the asker waits
    // Carries out and records a new run, and calls session_change_world. It sets `kept` to the file
    // that has the finished career, or to NULL. A shared world has no such thing.
    bool (*begin_run)(void *context, const json_t *message, const char **kept, reason *why);
} session_host;

enum { SESSION_MAX_TOPICS = 32, SESSION_MAX_TOPIC_BYTES = 100 };

typedef struct {
    char pattern[SESSION_MAX_TOPIC_BYTES + 1];
    bool wanted;
} topic_rule;

struct session {
    world *game;
    player_id player;
    session_host host;
    topic_rule *topics; // the last that matches decides; with none, everything is wanted
    snapshot told;      // how things stood when the player was last told
    json_t *events;     // waiting to go out
    arena *scratch;     // for the lists and text of events, until they go out
    income_meter income;
    forecast_client *forecasts;
    bool catching_up; // the world is in the past: no commands, and no news
};

void session_start(session *self, world *game, player_id id, session_host host);
void session_end(session *self);
// The old world and its content may be freed once the host's forecaster has been.
void session_change_world(session *self, world *game);
bool session_hosts_runs(const session *self, reason *why);

json_t *session_answer(session *self, const json_t *message);
json_t *session_answer_line(session *self, const char *line, size_t length);
// What has happened by itself since the player was last told, or NULL.
json_t *session_notice(session *self);

bool session_is_subscribed(const session *self, const char *topic);

// Carries out a command from the journal.
bool session_replay(world *game, player_id sender, const json_t *message, reason *why);
// The same for one that was answered under older rules: see command_force.
bool session_replay_older(world *game, player_id sender, const json_t *message, reason *why);
// A new run is no change to a world, and those two refuse it. This gives the world that follows,
// on `base`, and the content that the caller must keep for it.
world *session_next_run(const world *finished, const content *base, const json_t *message,
                        content **made, reason *why);

// For the code that answers messages.

const player *session_player(const session *self);
// Text that lasts until the events go out.
PRINTF_LIKE(2) const char *session_format(const session *self, const char *format, ...);
const char *session_refusal(const session *self, bool allowed,
                            const reason *why); // NULL if allowed

// Queues an event, given as a struct of that type or as its initialiser. PUBLISH is for news that
// the player did not ask for, and is dropped unless they subscribe to it.
#define EMIT(self, type, ...) SESSION_QUEUE(self, false, type, __VA_ARGS__)
#define PUBLISH(self, type, ...) SESSION_QUEUE(self, true, type, __VA_ARGS__)
#define SESSION_QUEUE(self, is_news, type, ...) \
    session_queue(self, is_news, &type##_type, (const type[]){__VA_ARGS__})
void session_queue(session *self, bool is_news, const value_type *type, const void *event);
