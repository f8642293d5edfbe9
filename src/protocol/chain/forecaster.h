// Keeps each player's study of the Chain fresh, and runs the studies away from the world's thread.
#pragma once

#include "protocol/table.h"

// Runs the studies of one world's players, in the order that they were asked for.
typedef struct forecaster forecaster;

typedef enum {
    FORECAST_AT_ONCE, // whoever asks waits
    FORECAST_SOLO,    // on a worker, and a command starts it afresh
    FORECAST_SHARED,  // on a thread that mostly rests, and no player has a study often
} forecast_pace;

forecaster *forecaster_new(forecast_pace pace);
void forecaster_free(forecaster *self); // before the world's content

// One player's latest answers, and the study under way. A session makes it when first asked.
typedef struct forecast_client forecast_client;
void forecast_client_free(forecast_client *self);
// For every command that the player has carried out. `self` may be NULL.
void forecast_note_command(forecast_client *self, command_kind kind);

typedef enum { ANSWER_FLOW, ANSWER_BOTTLENECKS, ANSWER_COUNT } forecast_answer;

// The latest such event, which the caller releases, or NULL before the first. It starts a study if
// one is due.
json_t *forecast_ask(session *asker, forecast_answer wanted);
