// The latest answers to what screens ask of the server, kept fresh while they look at them.
//
// A server is not trusted. Before a screen sees an answer, its texts are made plain, they and its
// lists are cut to sizes that draw quickly, and its integers are brought within 0 to 10^12.
#pragma once

#include "net/account.h"
#include "protocol/api.h"
#include "widgets/ui.h"

enum { FETCH_MAX_ROWS = 500 };

typedef struct {
    net_account *account;
    int fresh_ms;             // how long an answer stands; 0 for half a minute
    struct kept_answer *kept; // an stb_ds array
    ui_context *ui;
    int account_changes;
    int64_t frame;
} fetch_cache;

typedef struct {
    bool arrived;
    const char *error; // why the last try failed, or NULL
} fetch_status;

void fetch_sanitize(json_t *answer); // as above, in place

void fetch_begin_frame(fetch_cache *self, ui_context *ui);
void fetch_free(fetch_cache *self);

// The answer at a path, as a struct of api.def. It is blank until it has arrived, and lasts for the
// frame. `status` may be NULL.
#define FETCH(self, type, path, status) \
    ((const type *)fetch(self, &type##_type, path, false, status))
// For what the player may only be scrolling past: it is asked for once they rest on it.
#define FETCH_AT_REST(self, type, path, status) \
    ((const type *)fetch(self, &type##_type, path, true, status))
const void *fetch(fetch_cache *self, const value_type *type, const char *path, bool at_rest,
                  fetch_status *status);
// Has everything asked for again. Meanwhile the old answers stay in view.
void fetch_refresh(fetch_cache *self);

// Says that it is on its way, or why it isn't. False, with nothing drawn, if it has arrived.
bool fetch_draw_absence(ui_context *ui, ui_rect area, fetch_status status);
