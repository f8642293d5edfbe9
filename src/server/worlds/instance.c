#include "server/worlds/instance.h"

#include "protocol/api.h"
#include "protocol/standings.h"
#include "protocol/wire.h"
#include "server/worlds/player_slot.h"
#include "world/wealth.h"

enum {
    // Each pulse makes notices for a share of the players, so no round is long.
    PULSE_MS = 25,
    PULSES_FOR_ALL = 10,
    // Valuing a player looks at every part of their factories, so each turn values a share too.
    BOARD_TURN_MS = 25,
    BOARD_TURNS_FOR_ALL = 40,
    EMPTY_WAIT_MS = 5000,
};

struct instance {
    slot_context shared;
    int64_t (*cpu_ns)(void);
    player_slot **slots; // by player
    int64_t pulse;
    standing *wealth; // by player
    standing *ranked; // NULL once it is out of date
    int64_t board_turn;
    int64_t *banned;       // accounts
    ban_reader *read_bans; // may be NULL
    void *ban_context;
    bool bans_are_fresh; // they were read in this round
};

static void revalue(instance *self, player_id id) {
    const world *game = self->shared.state->game;
    self->wealth[id] = (standing){id, wealth_of(game, &game->players[id])};
    arrfree(self->ranked);
}

static void update_board(instance *self) {
    int known = LENGTH(self->wealth);
    int64_t due = self->shared.now_ms / BOARD_TURN_MS;
    int64_t turns = MIN(due - self->board_turn, BOARD_TURNS_FOR_ALL);
    if (turns == 0 && known == LENGTH(self->slots)) {
        return;
    }
    self->board_turn = due;
    arrsetlen(self->wealth, arrlenu(self->slots));
    arrfree(self->ranked);
    for (player_id id = 0; id < LENGTH(self->wealth); id++) {
        if (id >= known || (due + id) % BOARD_TURNS_FOR_ALL < turns) {
            revalue(self, id);
        }
        self->wealth[id].online = slot_is_online(self->slots[id]);
    }
}

static bool is_banned(const instance *self, player_id id) {
    const json_t *member = json_array_get(self->shared.state->members, (size_t)id);
    return FIND(banned, self->banned, *banned == wire_int(member, "account"));
}

static const standing *standings(void *context) {
    instance *self = context;
    if (!self->ranked) {
        for (player_id id = 0; id < LENGTH(self->wealth); id++) {
            if (!is_banned(self, id)) {
                arrput(self->ranked, self->wealth[id]);
            }
        }
        standings_rank(self->ranked);
    }
    return self->ranked;
}

void instance_set_banned(instance *self, int64_t *accounts) {
    arrfree(self->ranked);
    arrfree(self->banned);
    self->banned = accounts;
}

void instance_follow_bans(instance *self, ban_reader *read, void *context) {
    self->read_bans = read;
    self->ban_context = context;
}

static void add_slot(instance *self) {
    player_slot *added = slot_open(&self->shared, LENGTH(self->slots));
    arrput(self->slots, added);
}

instance *instance_open(shared_state *state, int64_t fence, int64_t (*cpu_ns)(void)) {
    instance *self = NEW(instance);
    self->shared = (slot_context){state,
                                  feed_first_id(fence),
                                  .prices = price_log_start(state->game),
                                  .standings = standings,
                                  .context = self,
                                  .forecaster = forecaster_new(FORECAST_SHARED)};
    self->cpu_ns = cpu_ns;
    while (LENGTH(self->slots) < LENGTH(state->game->players)) {
        add_slot(self);
    }
    return self;
}

envelope *instance_close(instance *self) {
    for (int i = 0; i < LENGTH(self->slots); i++) {
        slot_close(self->slots[i]);
    }
    envelope *returned = self->shared.outbox;
    forecaster_free(self->shared.forecaster);
    price_log_end(&self->shared.prices);
    arrfree(self->slots);
    arrfree(self->wealth);
    instance_set_banned(self, NULL);
    free(self);
    return returned;
}

// A new one; in a full world a banned player's, or else that of the longest absent; or NO_ID.
static player_id find_place(instance *self) {
    if (LENGTH(self->slots) < WORLD_MAX_PLAYERS) {
        return LENGTH(self->slots);
    }
    if (self->read_bans && !self->bans_are_fresh) {
        instance_set_banned(self, self->read_bans(self->ban_context));
        self->bans_are_fresh = true;
    }
    player_id found = NO_ID;
    int64_t longest = -1;
    for (player_id id = 0; id < LENGTH(self->slots); id++) {
        if (is_banned(self, id)) {
            return id;
        }
        int64_t unseen = slot_eviction_rank(self->slots[id]);
        if (unseen > longest) {
            found = id;
            longest = unseen;
        }
    }
    return found;
}

static player_id join(instance *self, const envelope *asked, reason *why) {
    shared_state *state = self->shared.state;
    player_id id = find_place(self);
    if (id == NO_ID) {
        reason_set(
            why, "This world is full: it holds %d players. Try again later%s.", WORLD_MAX_PLAYERS,
            shared_state_stored_account(state, asked->username) > 0 ? "; your career is kept" : "");
        return NO_ID;
    }
    json_t *entry = shared_state_join_entry(state, asked->account, asked->username, id);
    if (!shared_state_apply(state, entry, why)) {
        json_decref(entry);
        return NO_ID;
    }
    json_array_append_new(self->shared.journal, entry);
    if (id == LENGTH(self->slots)) {
        add_slot(self);
    } else {
        slot_close(self->slots[id]);
        self->slots[id] = slot_open(&self->shared, id);
    }
    if (id < LENGTH(self->wealth)) {
        revalue(self, id);
    }
    return id;
}

// The first that is heard from an account without a place gives it one. The end of a stream
// doesn't.
static player_slot *slot_of(instance *self, const envelope *asked, reason *why) {
    const shared_state *state = self->shared.state;
    player_id id = world_find_player(state->game, asked->username);
    int64_t owner = id == NO_ID ? shared_state_stored_account(state, asked->username)
                                : wire_int(json_array_get(state->members, (size_t)id), "account");
    if (owner < 0) {
        reason_set(why, "This world's stored careers can't be read just now. Try again shortly.");
        return NULL;
    }
    if (owner && owner != asked->account) {
        reason_set(why, "In this world, that name belongs to an earlier account.");
        return NULL;
    }
    if (id == NO_ID && asked->kind == ENVELOPE_UNWATCH) {
        reason_set(why, "You have no place in this world.");
    } else if (id == NO_ID) {
        id = join(self, asked, why);
    }
    return id == NO_ID ? NULL : self->slots[id];
}

static void accept_all(instance *self, envelope *arrived) {
    self->bans_are_fresh = false;
    for (int i = 0; i < LENGTH(arrived); i++) {
        reason why;
        player_slot *own = slot_of(self, &arrived[i], &why);
        if (own) {
            slot_accept(own, arrived[i]);
        } else {
            arrput(self->shared.outbox, envelope_refusal(&arrived[i], 403, why.text));
            free(arrived[i].text);
        }
    }
    arrfree(arrived);
}

static void pulse(instance *self) {
    int64_t due = self->shared.now_ms / PULSE_MS;
    self->pulse = MAX(self->pulse, due - PULSES_FOR_ALL);
    while (self->pulse < due) {
        for (int64_t i = ++self->pulse % PULSES_FOR_ALL; i < LENGTH(self->slots);
             i += PULSES_FOR_ALL) {
            slot_pulse(self->slots[i]);
        }
    }
}

round_result instance_run(instance *self, envelope *arrived, int64_t tick, int64_t now_ms) {
    slot_context *shared = &self->shared;
    world *game = shared->state->game;
    shared->now_ms = now_ms;
    shared->journal = json_array();
    if (tick > game->tick) {
        world_advance(game, tick - game->tick);
        price_log_note(&shared->prices, game, NO_ID);
    }
    accept_all(self, arrived);
    update_board(self);
    int64_t wait_ms = EMPTY_WAIT_MS;
    for (int i = 0; i < LENGTH(self->slots); i++) {
        if (slot_serve(self->slots[i], self->cpu_ns)) {
            wait_ms = 0;
        } else if (slot_is_present(self->slots[i])) {
            wait_ms = MIN(wait_ms, PULSE_MS - now_ms % PULSE_MS);
        }
    }
    pulse(self);
    round_result round = {shared->journal, shared->outbox, wait_ms};
    shared->journal = NULL;
    shared->outbox = NULL;
    return round;
}

json_t *instance_summary(instance *self) {
    const shared_state *state = self->shared.state;
    update_board(self);
    const standing *ranked = standings(self);
    arena pool = {0};
    world_summary summary = {LENGTH(ranked), .entries = standings_top(&pool, state->game, ranked)};
    for (int i = 0; i < LENGTH(ranked); i++) {
        summary.online += ranked[i].online;
    }
    const content_source *files = state->content->sources;
    for (int i = 0; i < state->content->source_count; i++) {
        if (i == 0 || !text_equal(files[i].pack, files[i - 1].pack)) {
            *ADD_ROW(&pool, summary.packs) = files[i].pack;
        }
    }
    json_t *written = record_encode(&world_summary_type, &summary);
    arena_free(&pool);
    return written;
}
