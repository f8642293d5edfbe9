#include "protocol/chain/fix.h"

#include "protocol/table.h"
#include "world/fleet/fleet.h"
#include "world/trade/travel.h"

#include <ctype.h>

enum { MOST_FINDINGS_TOLD = 2 };

bool fix_send(fix *self, json_t *message) {
    request asked;
    quote terms;
    reason why;
    bool allowed = decode_message(self->game->content, message, &asked, &why);
    asked.command.player = 0;
    if (!allowed || !command_check(self->game, &asked.command, &terms, &why)) {
        json_decref(message);
        return false;
    }
    command_apply(self->game, &asked.command, &terms);
    self->cost = money_add(self->cost, terms.cost);
    json_array_append_new(self->messages, message);
    return true;
}

static void land(fix *self) {
    voyage *trip = &self->captain->ship;
    if (trip->destination != NO_ID) {
        travel_land(trip);
        travel_note_visit(self->captain, trip->port, self->game->tick);
    }
}

bool fix_fly(fix *self, place_id port) {
    land(self);
    bool flown = self->captain->ship.port == port ||
                 FIX_SEND(self, action_ship_movement_attempt, .destination = fix_port(self, port));
    land(self);
    return flown;
}

bool fix_see(fix *self, place_id port) {
    return travel_has_seen(self->game, self->captain, port, NULL) || fix_fly(self, port);
}

static void locate(fix *self, limit found) {
#define LIMIT_NAMES(kind, name, step) {#name, #step},
    static const struct {
        const char *kind, *step;
    } names[] = {LIMIT_KINDS(LIMIT_NAMES)};
    const content *data = self->game->content;
    self->row.kind = names[found.kind].kind;
    self->row.location = fix_port(self, found.good.place);
    self->row.commodity = found.good.item == NO_ID ? NULL : data->items[found.good.item].name;
    self->row.at = (bottleneck_place){
        .step = names[found.kind].step,
        .plot = found.plot,
        .has_plot = found.plot,
        .x = found.tile ? found.tile->x : 0,
        .has_x = found.tile,
        .y = found.tile ? found.tile->y : 0,
        .has_y = found.tile,
        .fleet = found.fleet ? arena_format(self->text, "%s", fleet_name(data, found.fleet)) : NULL,
        .order = found.fleet && found.order ? found.order - found.fleet->orders : 0,
        .has_order = found.order,
    };
}

void fix_say(fix *self, limit found, const char *remedy, const char *format, ...) {
    if (!self->row.kind) {
        locate(self, found);
    }
    for (int i = 0; i < self->remedy_count; i++) {
        if (text_equal(self->remedies[i], remedy)) {
            return; // a second helping needs no more words
        }
    }
    if (self->remedy_count < FIX_MOST_REMEDIES) {
        self->remedies[self->remedy_count++] = remedy;
        va_list arguments;
        va_start(arguments, format);
        text_append(self->findings, sizeof self->findings, "%s ",
                    arena_format_list(self->text, format, arguments));
        va_end(arguments);
    }
    if (self->remedy_count == 1) {
        self->first_finding = (int)strlen(self->findings);
    }
}

void fix_forget(fix *self) {
    self->row = (bottleneck_row){0};
    self->findings[0] = self->aside[0] = '\0';
    self->remedy_count = 0;
}

const char *fix_words(const fix *self, const char *outcome) {
    char remedies[400] = "";
    for (int i = 0; i < self->remedy_count; i++) {
        const char *before = i == 0 ? "" : i + 1 < self->remedy_count ? ", " : " and ";
        text_append(remedies, sizeof remedies, "%s%s", before, self->remedies[i]);
    }
    if (self->remedy_count > 1) {
        // A long fix tells only where to begin. The rest is told as its turn comes.
        int told = self->remedy_count > MOST_FINDINGS_TOLD ? self->first_finding
                                                           : (int)strlen(self->findings);
        return arena_format(self->text, "%.*sTogether, %s would %s.%s", told, self->findings,
                            remedies, outcome, self->aside);
    }
    remedies[0] = (char)toupper(remedies[0]);
    return arena_format(self->text, "%s%s would %s.%s", self->findings, remedies, outcome,
                        self->aside);
}

const char *fix_port(const fix *self, place_id place) {
    return self->game->content->places[place].name;
}

const char *fix_good(const fix *self, item_id item) {
    return self->game->content->items[item].title;
}

int64_t whole_rate(double rate) {
    return (int64_t)(rate + 0.5);
}
