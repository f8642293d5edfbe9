#include "host/host.h"

#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "store/backups.h"
#include "store/format.h"
#include "store/kept.h"
#include "world/runs/runs.h"

// These bound what must be replayed after a crash.
enum { STATE_EVERY_TICKS = 30 * TICKS_PER_SECOND, STATE_EVERY_COMMANDS = 1000 };
enum { MOST_BUSY_DAYS = 400 };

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

bool save_opening_begin(save_opening *self, const host_options *options, reason *why) {
    self->save = save_open_choosing_log(options->path, why);
    self->loader =
        self->save ? career_load_begin(self->save, options->packs, options->pack_count) : NULL;
    return self->save;
}

void save_opening_abandon(save_opening *self) {
    career_load_abandon(self->loader);
    save_close(self->save);
    *self = (save_opening){0};
}

// Takes the loader.
static bool resume_career(host *self, const host_options *options, career_loader *loader,
                          reason *why) {
    bool loaded = career_load_end(loader, &self->career, why);
    // Only now is it known whether the save's log counts.
    self->ranking = ranking_read(&self->save->db);
    if (is_ranked(self) && options->pack_count) {
        return REFUSE(why, "%s is a ranked career, which can't take packs.", options->path);
    }
    if (!loaded || self->save->db.error) {
        return loaded && save_refuse(self->save, "", why);
    }
    uint64_t seed = self->career.game->seed;
    return !options->seed || *options->seed == seed ||
           REFUSE(why,
                  "%s holds a career with seed %" PRIu64 ". Leave out --seed, or name a new save.",
                  options->path, seed);
}

// No hash covers the tables that are drawn from the packs, so they are drawn afresh.
static save_batch opening_batch(host *self) {
    career *now = &self->career;
    save_batch batch =
        now->needs_checkpoint && !now->checkpoint.state ? career_batch(now) : now->checkpoint;
    now->checkpoint = (save_batch){0};
    batch.progress = now->progress;
    batch.checkpoint = now->needs_checkpoint;
    batch.content = now->content;
    batch.with_content = true;
    return batch;
}

// Writing at once also finds out, before any play is at stake, whether the save can be written.
static bool begin_saving(host *self, save_batch first, reason *why) {
    self->writer = writer_start(self->save, first, why);
    self->state = self->career.progress;
    return self->writer;
}

static bool create_save(host *self, const char *path, reason *why) {
    save_batch batch = opening_batch(self);
    self->save = save_create(path, &batch, why) ? save_open(path, why) : NULL;
    save_batch_free(&batch);
    return self->save && begin_saving(self, (save_batch){self->career.progress}, why);
}

// The game that wrote the save can still replay it exactly, so the player is told where the copy
// is.
static void prepare_upgrade(host *self) {
    const older_commands *older = &self->career.older;
    reason *news = &self->news;
    file_path copy;
    bool kept = backups_keep_format(self->save, &copy);
    if (!older->count) {
        return;
    }
    reason_set(news,
               "The game was upgraded after a crash, so your last %" PRId64
               " command%s ran again under new rules, and prices may differ.",
               older->count, older->count == 1 ? "" : "s");
    if (older->refused) {
        reason_set(news, "%s %" PRId64 " can't be done any more, starting with %.200s", news->text,
                   older->refused, older->first_refusal.text);
    }
    if (kept) {
        reason_set(news, "%s The old save is %s among the backups.", news->text,
                   path_name(copy.text));
    }
    file_write(self->news_file.text, news->text, strlen(news->text), NULL);
}

static void recall_news(host *self) {
    char *text = file_read(self->news_file.text, sizeof self->news.text, &(size_t){0}, NULL);
    if (text) {
        reason_set(&self->news, "%s", text);
    }
    free(text);
}

// A new save is made only once its content has loaded, so a bad pack leaves no file behind.
static bool open_career(host *self, const host_options *options, int64_t calendar_ms, reason *why) {
    save_opening opening = options->opening ? *options->opening : (save_opening){0};
    if (opening.save) {
        *options->opening = (save_opening){0};
    } else if (!options->path || !file_exists(options->path)) {
        return start_career(self, options, calendar_ms, why) &&
               (!options->path || create_save(self, options->path, why));
    } else if (!save_opening_begin(&opening, options, why)) {
        return false;
    }
    self->save = opening.save;
    if (!resume_career(self, options, opening.loader, why)) {
        return false;
    }
    if (self->save->has_stale_log) {
        reason_set(&self->news, "The -wal file beside this save was from another copy of it, and "
                                "is set aside.");
    }
    self->news_file = path_format("%s/unread.txt", backups_folder(options->path).text);
    recall_news(self);
    if (self->save->version < SAVE_FORMAT_VERSION) {
        prepare_upgrade(self);
    }
    return begin_saving(self, opening_batch(self), why);
}

static bool begin_run(void *context, const json_t *message, const char **kept, reason *why);

bool host_open(host *self, const host_options *options, int64_t calendar_ms, session_host clock,
               reason *why) {
    assert(clock.context == self);
    *self = (host){.notes = options->notes};
    if (!open_career(self, options, calendar_ms, why)) {
        save_close(self->save);
        career_free(&self->career);
        return false;
    }
    clock.record = record;
    clock.begin_run = begin_run;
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

// Takes the state, which is that of `self->state`, and may be NULL.
static void submit(host *self, json_t *state, bool with_ranking) {
    save_batch batch = {*update_progress(self), self->unsent, state, self->state.sequence,
                        state ? self->career.content : NULL};
    batch.ranking = loses_ranking(self) || with_ranking ? ranking_to_row(&self->ranking) : NULL;
    self->unsent = NULL;
    writer_submit(self->writer, batch);
}

bool host_take_news(host *self, reason *out) {
    if (!self->news.text[0]) {
        return self->writer && writer_take_news(self->writer, out);
    }
    *out = self->news;
    self->news.text[0] = '\0';
    remove(self->news_file.text);
    return true;
}

static void print_news(host *self) {
    reason news;
    while (self->notes && host_take_news(self, &news)) {
        fprintf(self->notes, "starjar: %s\n", news.text);
    }
}

static bool state_is_old(host *self) {
    const save_progress *now = update_progress(self);
    return now->tick - self->state.tick >= STATE_EVERY_TICKS ||
           now->sequence - self->state.sequence >= STATE_EVERY_COMMANDS;
}

void host_save(host *self) {
    print_news(self);
    if (self->writer && state_is_old(self)) {
        host_save_state(self);
    } else if (self->writer && (self->unsent || self->urgent)) {
        submit(self, NULL, false);
    }
    self->urgent = false;
}

// The clock waits for the state, so that a crash doesn't leave a long catch-up to be replayed.
void host_save_gradually(host *self) {
    print_news(self);
    if (self->writer && !self->snapshot.state && state_is_old(self)) {
        self->snapshot = state_export_begin(self->career.game);
        self->state = self->career.progress;
    }
    if (self->writer && (self->unsent || (self->urgent && !self->snapshot.state))) {
        submit(self, NULL, false);
    }
    self->urgent = false;
}

bool host_save_more(host *self) {
    if (self->snapshot.state && !state_export_step(&self->snapshot)) {
        submit(self, json_incref(self->snapshot.state), false);
        state_export_end(&self->snapshot);
    }
    return self->snapshot.state;
}

void host_save_state(host *self) {
    state_export_end(&self->snapshot);
    self->state = *update_progress(self);
    submit(self, state_export(self->career.game), false);
}

void host_save_ranking(host *self) {
    submit(self, NULL, true);
}

static bool keep_finished(host *self, const char **kept, reason *why) {
    *kept = NULL;
    if (!self->writer) {
        return true;
    }
    host_save_state(self);
    file_path path;
    if (!kept_career_write(self->writer, self->career.progress,
                           runs_number(session_player(&self->session)), &path, why)) {
        return false;
    }
    *kept = session_format(&self->session, "%s", path.text);
    return true;
}

// The command, the content and the state go in one commit, so no replay ever crosses into a run.
static void store_new_run(host *self) {
    save_batch batch = career_batch(&self->career);
    batch.checkpoint = batch.with_content = true;
    batch.entries = self->unsent;
    self->unsent = NULL;
    self->state = batch.progress;
    writer_submit(self->writer, batch);
    writer_flush(self->writer, NULL); // as with any command, a failed write is told of and retried
}

// The copy is whole before the save changes, so a crash at any moment leaves the finished career.
static bool begin_run(void *context, const json_t *message, const char **kept, reason *why) {
    host *self = context;
    career next = {.progress = *update_progress(self)};
    content *base = content_load(NULL, 0, why);
    next.game =
        base ? session_next_run(self->career.game, base, message, &next.content, why) : NULL;
    content_free(base);
    if (!next.game || !keep_finished(self, kept, why)) {
        career_free(&next);
        return false;
    }
    career finished = self->career;
    self->career = next;
    session_change_world(&self->session, next.game);
    forecaster **studies = &self->session.host.forecaster;
    if (*studies) {
        forecaster_free(*studies);
        *studies = forecaster_new(FORECAST_SOLO);
    }
    record(self, next.progress.player, message);
    if (self->writer) {
        store_new_run(self);
    }
    career_free(&finished);
    return true;
}

bool host_close(host *self, reason *why) {
    bool saved = true;
    if (self->writer) {
        host_save_state(self);
        saved = writer_flush(self->writer, why);
        print_news(self);
        writer_stop(self->writer);
    }
    save_close(self->save);
    session_end(&self->session);
    career_free(&self->career);
    return saved;
}

static bool advance_clock(void *context, int64_t ticks, reason *why) {
    host *self = context;
    world *game = self->career.game;
    if (ticks > WORLD_MAX_TICK - game->tick) {
        return REFUSE(why, "The world's clock stops at tick %" PRId64 ".", WORLD_MAX_TICK);
    }
    if (ticks > (int64_t)MOST_BUSY_DAYS * 24 * TICKS_PER_HOUR && world_is_busy(game)) {
        return REFUSE(why,
                      "With plots or standing orders to run, the clock moves at most %d days at "
                      "a time.",
                      MOST_BUSY_DAYS);
    }
    world_advance(game, ticks);
    self->career.progress.clock_moved |= ticks > 0;
    self->urgent = true;
    return true;
}

static bool refuse_real_time(void *context, reason *why) {
    (void)context;
    return REFUSE(why, "A script's clock doesn't follow real time, so there is nothing to do.");
}

host *script_host_open(const host_options *options, reason *why) {
    host *self = NEW(host);
    session_host clock = {self, NULL, advance_clock, refuse_real_time, refuse_real_time};
    if (!host_open(self, options, clock_calendar_ms(), clock, why)) {
        free(self);
        return NULL;
    }
    // No answer is given until it is saved, so there is no use in starting.
    if (self->writer && !writer_is_healthy(self->writer, why)) {
        script_host_close(self, NULL);
        return NULL;
    }
    return self;
}

bool script_host_close(host *self, reason *why) {
    bool saved = host_close(self, why);
    free(self);
    return saved;
}

json_t *script_host_answer(host *self, const char *line, size_t length, reason *why) {
    json_t *answer = session_answer_line(&self->session, line, length);
    host_save(self);
    if (self->writer && !writer_flush(self->writer, why)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
