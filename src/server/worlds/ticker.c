#include "server/worlds/ticker.h"

#include "protocol/messages/shared.h"

ticker ticker_start(const world *game) {
    int count = game->content->place_count * game->content->item_count;
    ticker self = {NEW_ARRAY(ticker_entry, count), .count = count};
    ticker_note(&self, game, NO_ID);
    return self;
}

void ticker_end(ticker *self) {
    for (int i = 0; i < self->count; i++) {
        json_decref(self->entries[i].event);
    }
    free(self->entries);
}

static ticker_entry *entry_of(const ticker *self, const world *game, good_at good) {
    return &self->entries[good.place * game->content->item_count + good.item];
}

void ticker_note(ticker *self, const world *game, player_id trader) {
    for (int i = 0; i < LENGTH(game->pressures); i++) {
        const market_pressure *now = &game->pressures[i];
        ticker_entry *noted = entry_of(self, game, now->key);
        if (noted->pressure != now->pressure || noted->tick != now->tick) {
            json_decref(noted->event);
            *noted = (ticker_entry){now->pressure, now->tick, ++self->serial, trader};
        }
    }
}

static json_t *price_event(ticker_entry *entry, world *game, good_at good) {
    int64_t step = game->tick / price_step_ticks(game->content);
    if (!entry->event || entry->event_step != step) {
        session everyone = {game, .events = json_array()};
        market_publish_price(&everyone, good);
        json_decref(entry->event);
        entry->event = json_incref(json_array_get(everyone.events, 0));
        entry->event_step = step;
        session_end(&everyone);
    }
    return entry->event;
}

// The market's own step may have just published the same good.
static bool is_among(const json_t *events, size_t count, const json_t *price) {
    for (size_t i = 0; i < count; i++) {
        const json_t *event = json_array_get(events, i);
        if (text_equal(wire_text(event, "event"), wire_text(price, "event")) &&
            text_equal(wire_text(event, "commodity"), wire_text(price, "commodity"))) {
            return true;
        }
    }
    return false;
}

void ticker_publish(ticker *self, session *listener, int64_t told) {
    const voyage *ship = &session_player(listener)->ship;
    if (told == self->serial || ship->destination != NO_ID) {
        return;
    }
    size_t waiting = json_array_size(listener->events);
    for (item_id item = 0; item < listener->game->content->item_count; item++) {
        good_at good = {ship->port, item};
        ticker_entry *entry = entry_of(self, listener->game, good);
        if (entry->serial > told && entry->trader != listener->player) {
            json_t *event = price_event(entry, listener->game, good);
            if (session_is_subscribed(listener, wire_text(event, "event")) &&
                !is_among(listener->events, waiting, event)) {
                json_array_append(listener->events, event);
            }
        }
    }
}
