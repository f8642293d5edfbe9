#include "server/worlds/hall.h"

#include "protocol/wire.h"
#include "server/worlds/board.h"
#include "server/worlds/desk.h"
#include "world/player.h"

enum {
    // Each pulse makes notices for a share of the players, so no round is long.
    PULSE_MS = 25,
    PULSES_FOR_ALL = 10,
    EMPTY_WAIT_MS = 5000,
};

struct hall {
    commons shared;
    int64_t (*cpu_ns)(void);
    desk **desks; // by player
    int64_t pulse;
    wealth_board board;
    ban_reader *read_bans; // may be NULL
    void *ban_context;
    bool bans_are_fresh; // they were read in this round
};

static bool is_online(const void *context, player_id id) {
    const hall *self = context;
    return seat_is_online(&self->desks[id]->seat);
}

static void update_board(hall *self) {
    wealth_board_update(&self->board, self->shared.realm, self->shared.now_ms, is_online, self);
}

static const standing *standings(void *context) {
    hall *self = context;
    return wealth_board_ranked(&self->board, self->shared.realm);
}

void hall_leave_off_board(hall *self, int64_t *accounts) {
    wealth_board_leave_off(&self->board, accounts);
}

void hall_follow_bans(hall *self, ban_reader *read, void *context) {
    self->read_bans = read;
    self->ban_context = context;
}

static void add_desk(hall *self) {
    desk *added = desk_open(&self->shared, LENGTH(self->desks));
    arrput(self->desks, added);
}

hall *hall_open(realm *state, int64_t fence, int64_t (*cpu_ns)(void)) {
    hall *self = NEW(hall);
    self->shared = (commons){state, feed_first_id(fence), .prices = ticker_start(state->game),
                             .standings = standings, .context = self};
    self->cpu_ns = cpu_ns;
    while (LENGTH(self->desks) < LENGTH(state->game->players)) {
        add_desk(self);
    }
    return self;
}

envelope *hall_close(hall *self) {
    for (int i = 0; i < LENGTH(self->desks); i++) {
        desk_close(self->desks[i]);
    }
    envelope *returned = self->shared.outbox;
    ticker_end(&self->shared.prices);
    arrfree(self->desks);
    wealth_board_free(&self->board);
    free(self);
    return returned;
}

// A career with nothing at work loses nothing by being stored, so its place is not held.
static bool may_lose_place(const hall *self, player_id id) {
    const seat *own = &self->desks[id]->seat;
    return !own->present &&
           (!player_is_busy(session_player(&own->talk)) ||
            seat_ticks_unseen(own) >= (int64_t)WORLDS_PLACE_HELD_DAYS * 24 * TICKS_PER_HOUR);
}

// A new one; in a full world a banned player's, or else that of the longest absent; or NO_ID.
static player_id find_place(hall *self) {
    if (LENGTH(self->desks) < WORLD_MAX_PLAYERS) {
        return LENGTH(self->desks);
    }
    if (self->read_bans && !self->bans_are_fresh) {
        hall_leave_off_board(self, self->read_bans(self->ban_context));
        self->bans_are_fresh = true;
    }
    player_id found = NO_ID;
    int64_t longest = -1;
    for (player_id id = 0; id < LENGTH(self->desks); id++) {
        if (wealth_board_leaves_off(&self->board,
                                    json_array_get(self->shared.realm->members, (size_t)id))) {
            return id;
        }
        int64_t unseen = may_lose_place(self, id) ? seat_ticks_unseen(&self->desks[id]->seat) : -1;
        if (unseen > longest) {
            found = id;
            longest = unseen;
        }
    }
    return found;
}

static player_id join(hall *self, const envelope *asked, reason *why) {
    realm *state = self->shared.realm;
    player_id id = find_place(self);
    if (id == NO_ID) {
        reason_set(why, "This world is full: it holds %d players. Try again later%s.",
                   WORLD_MAX_PLAYERS,
                   realm_stored_member(state, asked->username) ? "; your career is kept" : "");
        return NO_ID;
    }
    json_t *entry = realm_join_entry(state, asked->account, asked->username, id);
    if (!realm_apply(state, entry, why)) {
        json_decref(entry);
        return NO_ID;
    }
    json_array_append_new(self->shared.journal, entry);
    if (id == LENGTH(self->desks)) {
        add_desk(self);
    } else {
        desk_close(self->desks[id]);
        self->desks[id] = desk_open(&self->shared, id);
        wealth_board_revalue(&self->board, state, id);
    }
    return id;
}

// The first that is heard from an account without a place gives it one. The end of a stream
// doesn't.
static desk *desk_of(hall *self, const envelope *asked, reason *why) {
    const realm *state = self->shared.realm;
    player_id id = world_find_player(state->game, asked->username);
    const json_t *member = id == NO_ID ? realm_stored_member(state, asked->username)
                                       : json_array_get(state->members, (size_t)id);
    if (member && wire_int(member, "account") != asked->account) {
        reason_set(why, "In this world, that name belongs to an earlier account.");
        return NULL;
    }
    if (id == NO_ID && asked->kind == ENVELOPE_UNWATCH) {
        reason_set(why, "You have no place in this world.");
    } else if (id == NO_ID) {
        id = join(self, asked, why);
    }
    return id == NO_ID ? NULL : self->desks[id];
}

static void accept_all(hall *self, envelope *arrived) {
    self->bans_are_fresh = false;
    for (int i = 0; i < LENGTH(arrived); i++) {
        reason why;
        desk *own = desk_of(self, &arrived[i], &why);
        if (own) {
            desk_accept(own, arrived[i]);
        } else {
            arrput(self->shared.outbox, envelope_refusal(&arrived[i], 403, why.text));
            free(arrived[i].text);
        }
    }
    arrfree(arrived);
}

static void pulse(hall *self) {
    int64_t due = self->shared.now_ms / PULSE_MS;
    self->pulse = MAX(self->pulse, due - PULSES_FOR_ALL);
    while (self->pulse < due) {
        for (int64_t i = ++self->pulse % PULSES_FOR_ALL; i < LENGTH(self->desks);
             i += PULSES_FOR_ALL) {
            seat_pulse(&self->desks[i]->seat);
        }
    }
}

hall_round hall_run(hall *self, envelope *arrived, int64_t tick, int64_t now_ms) {
    commons *shared = &self->shared;
    world *game = shared->realm->game;
    shared->now_ms = now_ms;
    shared->journal = json_array();
    if (tick > game->tick) {
        world_advance(game, tick - game->tick);
        ticker_note(&shared->prices, game, NO_ID);
    }
    accept_all(self, arrived);
    update_board(self);
    int64_t wait_ms = EMPTY_WAIT_MS;
    for (int i = 0; i < LENGTH(self->desks); i++) {
        if (desk_serve(self->desks[i], self->cpu_ns)) {
            wait_ms = 0;
        } else if (self->desks[i]->seat.present) {
            wait_ms = MIN(wait_ms, PULSE_MS - now_ms % PULSE_MS);
        }
    }
    pulse(self);
    hall_round round = {shared->journal, shared->outbox, wait_ms};
    shared->journal = NULL;
    shared->outbox = NULL;
    return round;
}

json_t *hall_summary(hall *self) {
    const realm *state = self->shared.realm;
    update_board(self);
    const standing *ranked = standings(self);
    int online = 0;
    for (int i = 0; i < LENGTH(ranked); i++) {
        online += ranked[i].online;
    }
    json_t *summary = json_pack("{s:i,s:i}", "players", LENGTH(ranked), "online", online);
    json_t *packs = wire_put_list(summary, "packs");
    const content_source *files = state->content->sources;
    for (int i = 0; i < state->content->source_count; i++) {
        if (i == 0 || !text_equal(files[i].pack, files[i - 1].pack)) {
            json_array_append_new(packs, json_string(files[i].pack));
        }
    }
    wire_put(summary, "entries", standings_describe_top(state->game, ranked));
    return summary;
}
