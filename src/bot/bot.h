// Players that know a world only through its public messages. docs/bots.md says how they decide.
#pragma once

#include "bot/report.h"

typedef struct {
    const char *name;
    bool invests_in[INCOME_SOURCES];
    int minutes_a_session, sessions_a_day; // 0 for one who never leaves
} bot_strategy;

// The list ends with one that has no name.
extern const bot_strategy bot_strategies[];
const bot_strategy *bot_find_strategy(const char *name);

// A new career whose clock moves when told to. The bot releases each answer.
typedef struct {
    void *context;
    json_t *(*answer)(void *context, const json_t *message);
} bot_link;

// Plays until the last tier is bought or the time is up. Free the report unless this fails.
bool bot_play(const bot_strategy *strategy, bot_link door, int64_t seconds, bot_report *out,
              reason *why);
