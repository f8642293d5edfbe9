#include "ui/community/fetch.h"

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

typedef struct kept_answer {
    char *path;
    net_call *call;
    json_t *data;
    const value_type *type; // NULL until `data` has been decoded
    const void *record;
    arena memory;
    reason error;
    int failures;
    int64_t due_at;
    int64_t seen; // in this frame
} kept_answer;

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

static void sanitize_text(json_t *value, const char *key) {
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
static void sanitize(json_t *value, const char *key, int depth) {
    if (json_is_string(value) && !text_equal(key, "blueprint")) {
        sanitize_text(value, key);
    }
    if (json_is_integer(value)) {
        json_integer_set(value, CLAMP_TO(json_integer_value(value), 0, 1000000000000));
    }
    if (depth == MAX_DEPTH) {
        json_array_clear(value);
        json_object_clear(value);
    }
    while (json_array_size(value) > FETCH_MAX_ROWS) {
        json_array_remove(value, json_array_size(value) - 1);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        sanitize(json_array_get(value, i), "", depth + 1);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        sanitize(json_object_iter_value(at), json_object_iter_key(at), depth + 1);
    }
}

void fetch_sanitize(json_t *answer) {
    sanitize(answer, "", 0);
}

static void forget(fetch_cache *self, int index) {
    net_call_close(self->kept[index].call);
    json_decref(self->kept[index].data);
    arena_free(&self->kept[index].memory);
    free(self->kept[index].path);
    arrdelswap(self->kept, index);
}

void fetch_free(fetch_cache *self) {
    while (LENGTH(self->kept)) {
        forget(self, 0);
    }
    arrfree(self->kept);
}

static void take_answer(kept_answer *item, const net_answer *answer, int64_t now, int fresh_ms) {
    item->error = answer->why;
    if (answer->outcome == NET_OK) {
        json_decref(item->data);
        item->data = answer->body ? json_incref(answer->body) : json_object();
        fetch_sanitize(item->data);
        arena_free(&item->memory);
        item->type = NULL;
    }
    item->failures = answer->outcome == NET_LATER ? item->failures + 1 : 0;
    int64_t wait = item->failures ? net_backoff_ms(item->failures, FRESH_MS) : fresh_ms;
    item->due_at = now + MAX(wait, (int64_t)answer->retry_after * 1000);
    net_call_close(item->call);
    item->call = NULL;
}

void fetch_begin_frame(fetch_cache *self, ui_context *ui) {
    self->ui = ui;
    int oldest = 0;
    for (int i = 0; i < LENGTH(self->kept); i++) {
        kept_answer *item = &self->kept[i];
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
        fetch_free(self);
    }
    self->frame++;
}

const void *fetch(fetch_cache *self, const value_type *type, const char *path, bool at_rest,
                  fetch_status *status) {
    ui_context *ui = self->ui;
    kept_answer *item = FIND(kept, self->kept, text_equal(kept->path, path));
    if (!item) {
        arrput(self->kept, ((kept_answer){memory_copy_text(path),
                                          .due_at = ui_now(ui) + (at_rest ? REST_MS : 0)}));
        item = &arrlast(self->kept);
    }
    item->seen = self->frame;
    if (!item->call && ui_now(ui) >= item->due_at) {
        item->call =
            account_call(self->account, (net_request){.path = path, .max_bytes = MAX_BYTES});
    }
    ui_wake_in(ui, item->call ? POLL_MS : item->due_at - ui_now(ui));
    if (status) {
        *status = (fetch_status){item->data,
                                 *item->error.text ? ui_format(ui, "%s", item->error.text) : NULL};
    }
    if (item->type != type) {
        item->type = type;
        item->record = record_decode(&item->memory, type, item->data);
    }
    return item->record;
}

void fetch_refresh(fetch_cache *self) {
    for (int i = 0; i < LENGTH(self->kept); i++) {
        net_call_close(self->kept[i].call);
        self->kept[i].call = NULL;
        self->kept[i].due_at = 0;
    }
}

bool fetch_draw_absence(ui_context *ui, ui_rect area, fetch_status status) {
    if (!status.arrived) {
        ui_empty_note(ui, area, status.error ?: "Asking the server…");
    }
    return !status.arrived;
}
