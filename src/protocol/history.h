// How a ranked career's game and its server name a point in its play, and a version of the game.
#pragma once

#include "base/format.h"
#include "content/content.h"

#include <jansson.h>

// How a server's refusal starts when it has no such career. A save keeps only a refusal's words.
#define HISTORY_NO_CAREER "You have no ranked career"

typedef struct {
    int64_t sequence, tick;
    formatted history; // a hash of every command up to there
} history_mark;

history_mark history_mark_of(const json_t *object); // from its `sequence`, `tick` and `history`
// The mark just after one more command.
history_mark history_extend(history_mark before, int64_t tick, const json_t *message);

// Of the rules and this content. Careers are ranked only against those of the same board.
formatted history_board(const content *data);
int64_t history_board_version(const char *board); // of the rules
