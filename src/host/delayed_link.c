#include "host/delayed_link.h"

typedef struct {
    int64_t due_ms;
    json_t *message;
} delayed_message;

typedef struct {
    game_link link; // first, so that the two can be cast
    game_link *inner;
    int delay_ms;
    clock_source *read_clock;
    delayed_message *on_the_way;
} delayed_link;

static void collect(delayed_link *self) {
    for (json_t *message; (message = self->inner->receive(self->inner));) {
        arrput(self->on_the_way,
               ((delayed_message){self->read_clock().uptime_ms + self->delay_ms, message}));
    }
}

static void send_message(game_link *link, json_t *message) {
    delayed_link *self = (delayed_link *)link;
    self->inner->send(self->inner, message);
    collect(self);
}

static json_t *receive_message(game_link *link) {
    delayed_link *self = (delayed_link *)link;
    if (LENGTH(self->on_the_way) && self->on_the_way[0].due_ms <= self->read_clock().uptime_ms) {
        json_t *message = self->on_the_way[0].message;
        arrdel(self->on_the_way, 0);
        return message;
    }
    collect(self);
    return NULL;
}

static bool close_link(game_link *link, reason *why) {
    delayed_link *self = (delayed_link *)link;
    bool saved = self->inner->close(self->inner, why);
    for (int i = 0; i < LENGTH(self->on_the_way); i++) {
        json_decref(self->on_the_way[i].message);
    }
    arrfree(self->on_the_way);
    free(self);
    return saved;
}

game_link *delayed_link_wrap(game_link *inner, int delay_ms, clock_source *read_clock) {
    delayed_link *self = NEW(delayed_link);
    *self =
        (delayed_link){{send_message, receive_message, close_link}, inner, delay_ms, read_clock};
    return &self->link;
}
