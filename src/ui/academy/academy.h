// The academy's stages, the challenges and the lessons: their lists, and the screens for solving
// one. They need no career, and run on the workshop pack.
#pragma once

#include "base/reason.h"
#include "widgets/ui.h"

typedef struct academy academy;

typedef enum {
    ACADEMY_STAGES,
    ACADEMY_CHALLENGES,
    ACADEMY_LESSONS,
    ACADEMY_DAILY,
    ACADEMY_CUSTOM,
    ACADEMY_LIST_COUNT
} academy_list;

academy *academy_open(academy_list list, reason *why);
// For a visit from a career: only the lesson on this kind of rule, with no list to go back to.
academy *academy_open_lesson(const char *kind, reason *why);
// Straight to a puzzle of any list. With a design's code, that begins a new solution of it.
academy *academy_open_puzzle(const char *id, const char *code, reason *why);
bool academy_lesson_is_solved(const academy *self);
// While a list is shown: adds a player's challenge once its proof holds, or says why not.
void academy_take_challenge(academy *self, const char *text, bool play);
// Draws the whole screen. False once the player has left.
bool academy_frame(academy *self, ui_context *ui);
// Saves the work on the floor, and frees it either way. It may be NULL.
bool academy_close(academy *self, reason *why);
