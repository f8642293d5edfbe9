// What the targets that end in a world share.
#pragma once

#include "careers/random_player.h"
#include "fuzz/fuzz.h"
#include "world/state.h"

// A career with factories, fleets and loans under way. It lasts as long as the program.
typedef struct {
    sitting *game;
    const content *data;
    tape played;
    json_t *state;
} sample_career;

const sample_career *sample_career_get(void);

// The message's name, with this port for any {location}.
json_t *message_name_at(const message_def *def, const char *port);

// Its clock moves at most ten minutes at a time.
void start_session(session *talk, world *game);
// Whether it was carried out. The answer must be as the message table says.
bool send_line(session *talk, const char *line, size_t length);

// A world that was accepted must answer every query, run, and survive being saved.
void exercise_world(world *game);
void require_reloads(const world *game);
