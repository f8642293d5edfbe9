#include "ui/community/views.h"

#include "base/memory.h"
#include "ui/core/stage.h"

enum {
    POLL_MS = 25,
    REST_MS = 150,
    FRESH_MS = 30000,
    MOST_KEPT = 24,
    MAX_BYTES = 512 << 10,
    MAX_NAME_BYTES = 160,
    MAX_DESCRIPTION_BYTES = 2048,
    MAX_DEPTH = 6,
};

typedef struct kept_view {
    char *path;
    net_call *call;
    json_t *data;
    reason trouble;
    int failures;
    int64_t due_at;
    int64_t seen; // in this frame
} kept_view;

// The marks that text_printable lets by, since scripts need them, but that can reorder a line.
static void blank_direction_marks(char *text) {
    static const char *const marks[] = {"\u200E", "\u200F", "\u061C"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        for (char *at = text; (at = strstr(at, marks[i]));) {
            const char *rest = at + strlen(marks[i]);
            memmove(at, rest, strlen(rest) + 1);
        }
    }
}

static void tame_text(json_t *value, const char *key) {
    char text[MAX_DESCRIPTION_BYTES];
    text_copy(text, text_equal(key, "description") ? sizeof text : MAX_NAME_BYTES,
              json_string_value(value));
    blank_direction_marks(text);
    for (char *end = text; (end = strpbrk(end, "\t\r\n"));) {
        *end = ' ';
    }
    char plain[sizeof text];
    text_printable(plain, sizeof plain, text);
    json_string_set(value, plain);
}

// NOLINTNEXTLINE(misc-no-recursion): it stops at MAX_DEPTH
static void tame(json_t *value, const char *key, int depth) {
    if (json_is_string(value) && !text_equal(key, "blueprint")) {
        tame_text(value, key);
    }
    if (depth == MAX_DEPTH) {
        json_array_clear(value);
        json_object_clear(value);
    }
    while (json_array_size(value) > VIEW_MAX_ROWS) {
        json_array_remove(value, json_array_size(value) - 1);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        tame(json_array_get(value, i), "", depth + 1);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        tame(json_object_iter_value(at), json_object_iter_key(at), depth + 1);
    }
}

static void forget(view_cache *self, int index) {
    net_call_close(self->kept[index].call);
    json_decref(self->kept[index].data);
    free(self->kept[index].path);
    arrdelswap(self->kept, index);
}

void views_free(view_cache *self) {
    while (LENGTH(self->kept)) {
        forget(self, 0);
    }
    arrfree(self->kept);
}

static void take_answer(kept_view *item, const net_answer *answer, int64_t now, int fresh_ms) {
    item->trouble = answer->why;
    if (answer->outcome == NET_OK) {
        json_decref(item->data);
        item->data = answer->body ? json_incref(answer->body) : json_object();
        tame(item->data, "", 0);
    }
    item->failures = answer->outcome == NET_LATER ? item->failures + 1 : 0;
    int64_t wait = item->failures ? net_backoff_ms(item->failures, FRESH_MS) : fresh_ms;
    item->due_at = now + MAX(wait, (int64_t)answer->retry_after * 1000);
    net_call_close(item->call);
    item->call = NULL;
}

void views_begin_frame(view_cache *self, ui_context *ui) {
    int oldest = 0;
    for (int i = 0; i < LENGTH(self->kept); i++) {
        kept_view *item = &self->kept[i];
        const net_answer *answer = item->call ? account_poll(self->account, item->call) : NULL;
        if (answer) {
            take_answer(item, answer, ui_now(ui), self->fresh_ms ?: FRESH_MS);
        } else if (item->seen < self->frame && !item->data) {
            forget(self, i--); // the player has moved on
            continue;
        }
        oldest = item->seen < self->kept[oldest].seen ? i : oldest;
    }
    if (LENGTH(self->kept) > MOST_KEPT) {
        forget(self, oldest);
    }
    if (self->account_changes != self->account->changes) {
        self->account_changes = self->account->changes;
        views_free(self);
    }
    self->frame++;
}

static remote_view get(view_cache *self, ui_context *ui, const char *path, int delay_ms) {
    int index = 0;
    while (index < LENGTH(self->kept) && !text_equal(self->kept[index].path, path)) {
        index++;
    }
    if (index == LENGTH(self->kept)) {
        arrput(self->kept, ((kept_view){memory_copy_text(path), .due_at = ui_now(ui) + delay_ms}));
    }
    kept_view *item = &self->kept[index];
    item->seen = self->frame;
    if (!item->call && ui_now(ui) >= item->due_at) {
        item->call =
            account_call(self->account, (net_request){.path = path, .max_bytes = MAX_BYTES});
    }
    ui_wake_in(ui, item->call ? POLL_MS : item->due_at - ui_now(ui));
    return (remote_view){item->data,
                         *item->trouble.text ? ui_format(ui, "%s", item->trouble.text) : NULL};
}

remote_view views_get(view_cache *self, ui_context *ui, const char *path) {
    return get(self, ui, path, 0);
}

remote_view views_get_at_rest(view_cache *self, ui_context *ui, const char *path) {
    return get(self, ui, path, REST_MS);
}

void views_refresh(view_cache *self) {
    for (int i = 0; i < LENGTH(self->kept); i++) {
        net_call_close(self->kept[i].call);
        self->kept[i].call = NULL;
        self->kept[i].due_at = 0;
    }
}

bool view_draw_absence(ui_context *ui, ui_rect area, remote_view asked) {
    if (!asked.data) {
        say_empty(ui, area, asked.trouble ?: "Asking the server…");
    }
    return !asked.data;
}

fraction remote_fraction(const json_t *value) {
    enum { FINE = 1000 };
    const double most = 1e12;
    double number = json_number_value(value);
    if (json_is_string(value)) {
        char *end = NULL;
        number = (double)strtoll(json_string_value(value), &end, 10);
        int64_t divisor = *end == '/' ? strtoll(end + 1, NULL, 10) : 1;
        number = divisor > 0 ? number / (double)divisor : 0;
    }
    return fraction_of((int64_t)(CLAMP_TO(number, 0.0, most) * FINE + 0.5), FINE);
}

score_card remote_scores(const json_t *row) {
    score_card card;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        card.of[kind] =
            remote_fraction(json_object_get(json_object_get(row, "scores"), score_name(kind)));
    }
    return card;
}

int remote_int(const json_t *object, const char *key) {
    return (int)CLAMP_TO(wire_int(object, key), 0, VIEW_MAX_INTEGER);
}
