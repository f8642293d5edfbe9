#include "host/host.h"

#include "platform/entropy.h"
#include "platform/files.h"
#include "world/state.h"

// These bound what must be replayed after a crash.
enum { STATE_EVERY_TICKS = 30 * TICKS_PER_SECOND, STATE_EVERY_COMMANDS = 1000 };

static void record(void *context, player_id sender, const json_t *message) {
    host *self = context;
    int64_t sequence = ++self->career.progress.sequence;
    if (self->writer) {
        self->unsent = self->unsent ?: json_array();
        // A bot may send the password that it uses on a server. The rules never read it.
        json_t *kept = json_copy((json_t *)message);
        json_object_del(kept, "password");
        json_array_append_new(self->unsent,
                              save_journal_entry(sequence, self->career.game->tick, sender, kept));
        json_decref(kept);
    }
}

static bool start_career(host *self, const host_options *options, int64_t calendar_ms,
                         reason *why) {
    career *fresh = &self->career;
    fresh->content = content_load(options->packs, options->pack_count, why);
    if (!fresh->content) {
        return false;
    }
    fresh->game = world_create(fresh->content, options->seed ? *options->seed : entropy_bits());
    fresh->progress = (save_progress){.paid_until = calendar_ms,
                                      .player = world_add_player(fresh->game, options->name ?: "")};
    fresh->needs_checkpoint = true;
    self->is_new = true;
    return true;
}

static bool is_ranked(const host *self) {
    return self->ranking.career[0] && !self->ranking.refusal.text[0];
}

static bool resume_career(host *self, const host_options *options, reason *why) {
    self->ranking = ranking_read(&self->save->db);
    if (is_ranked(self) && options->pack_count) {
        return REFUSE(why, "%s is a ranked career, which can't take packs.", options->path);
    }
    if (!career_restore(self->save, options->packs, options->pack_count, &self->career, why)) {
        return false;
    }
    uint64_t seed = self->career.game->seed;
    return !options->seed || *options->seed == seed ||
           REFUSE(why,
                  "%s holds a career with seed %" PRIu64 ". Leave out --seed, or name a new save.",
                  options->path, seed);
}

static save_batch batch_with_state(const host *self) {
    const career *now = &self->career;
    return (save_batch){now->progress, NULL, state_export(now->game), now->progress.sequence,
                        now->content};
}

// Writing at once also finds out, before any play is at stake, whether the save can be written.
// No hash covers the tables that are drawn from the packs, so they are drawn afresh.
static bool begin_saving(host *self, reason *why) {
    save_batch batch = {self->career.progress};
    if (self->career.needs_checkpoint) {
        batch = batch_with_state(self);
        batch.checkpoint = true;
    }
    batch.content = self->career.content;
    batch.with_content = true;
    self->writer = writer_start(self->save, batch, why);
    self->state = self->career.progress;
    return self->writer;
}

static bool create_save(host *self, const char *path, reason *why) {
    self->save = save_open(path, true, why);
    if (self->save && self->save->version) {
        return REFUSE(why, "%s was just started by another Starjar.", path);
    }
    bool written = self->save && begin_saving(self, why);
    save_discard_unwritten(self->save);
    return written;
}

// A new save is made only once its content has loaded, so a bad pack leaves no empty file behind.
static bool open_career(host *self, const host_options *options, int64_t calendar_ms, reason *why) {
    if (options->path && file_exists(options->path)) {
        self->save = save_open(options->path, false, why);
        if (!self->save) {
            return false;
        }
        if (self->save->version) {
            return resume_career(self, options, why) && begin_saving(self, why);
        }
    }
    if (!start_career(self, options, calendar_ms, why)) {
        return false;
    }
    if (self->save) {
        return begin_saving(self, why);
    }
    return !options->path || create_save(self, options->path, why);
}

bool host_open(host *self, const host_options *options, int64_t calendar_ms, session_host clock,
               reason *why) {
    assert(clock.context == self);
    *self = (host){0};
    if (!open_career(self, options, calendar_ms, why)) {
        save_close(self->save);
        career_free(&self->career);
        return false;
    }
    clock.record = record;
    session_start(&self->session, self->career.game, self->career.progress.player, clock);
    return true;
}

static const save_progress *update_progress(host *self) {
    self->career.progress.tick = self->career.game->tick;
    self->career.progress.player = self->session.player;
    return &self->career.progress;
}

// Once it is known that no server would take this career, its journal need not wait for one.
static bool loses_ranking(host *self) {
    if (!is_ranked(self)) {
        return false;
    }
    if (self->career.progress.clock_moved) {
        reason_set(&self->ranking.refusal, "A script moved its clock, or its date was reset.");
    } else if (!text_equal(self->ranking.board.text, history_board(self->career.content).text)) {
        reason_set(&self->ranking.refusal, "Its board belongs to another version of the game.");
    }
    return !is_ranked(self);
}

static void submit(host *self, bool with_state, bool with_ranking) {
    update_progress(self);
    save_batch batch = with_state ? batch_with_state(self) : (save_batch){self->career.progress};
    batch.ranking = loses_ranking(self) || with_ranking ? ranking_to_row(&self->ranking) : NULL;
    batch.entries = self->unsent;
    self->unsent = NULL;
    self->state = with_state ? batch.progress : self->state;
    writer_submit(self->writer, batch);
}

void host_save(host *self) {
    const save_progress *now = update_progress(self);
    bool state_is_old = now->tick - self->state.tick >= STATE_EVERY_TICKS ||
                        now->sequence - self->state.sequence >= STATE_EVERY_COMMANDS;
    if (self->writer && (state_is_old || self->unsent || self->urgent)) {
        submit(self, state_is_old, false);
    }
    self->urgent = false;
}

void host_save_state(host *self) {
    submit(self, true, false);
}

void host_save_ranking(host *self) {
    submit(self, false, true);
}

bool host_close(host *self, reason *why) {
    bool saved = true;
    if (self->writer) {
        host_save_state(self);
        saved = writer_flush(self->writer, why);
        writer_stop(self->writer);
    }
    save_close(self->save);
    session_end(&self->session);
    career_free(&self->career);
    return saved;
}
