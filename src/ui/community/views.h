// The latest answers to what screens ask of the server, kept fresh while they look at them.
//
// A server is not trusted. Before a screen sees an answer, its texts are made plain, and they and
// its lists are cut to sizes that draw quickly. Read its numbers only with the functions below.
#pragma once

#include "challenge/score.h"
#include "net/account.h"
#include "widgets/ui.h"

enum { VIEW_MAX_ROWS = 500, VIEW_MAX_INTEGER = 100000000 };

typedef struct {
    net_account *account;
    int fresh_ms;           // how long an answer stands; 0 for half a minute
    struct kept_view *kept; // an stb_ds array
    int account_changes;
    int64_t frame;
} view_cache;

// Lasts for the frame.
typedef struct {
    const json_t *data;  // NULL until it has come
    const char *trouble; // why the last try failed, or NULL
} remote_view;

void views_begin_frame(view_cache *self, ui_context *ui);
void views_free(view_cache *self);

remote_view views_get(view_cache *self, ui_context *ui, const char *path);
// For what the player may only be scrolling past: it is asked for once they rest on it.
remote_view views_get_at_rest(view_cache *self, ui_context *ui, const char *path);
// Has everything asked for again. Meanwhile the old answers stay in view.
void views_refresh(view_cache *self);

// Says that it is on its way, or why it isn't. False, with nothing drawn, if there is data.
bool view_draw_absence(ui_context *ui, ui_rect area, remote_view asked);

// From a number, or from text such as "45/2". What makes no sense gives 0.
fraction remote_fraction(const json_t *value);
score_card remote_scores(const json_t *row);
int remote_int(const json_t *object, const char *key); // from 0 to VIEW_MAX_INTEGER
