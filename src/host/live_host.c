#include "host/live_host.h"

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "store/backups.h"
#include "world/pace.h"
#include "world/player.h"

enum {
    // A gap this long is reported as time away: on opening, and in play (a laptop's sleep).
    AWAY_ON_OPENING_TICKS = 2 * TICKS_PER_SECOND,
    AWAY_IN_PLAY_TICKS = 30 * TICKS_PER_SECOND,
    SLICE_MS = 25,            // of catching up or saving, between frames
    REST_MS = 5,              // between slices, since a frame may look for messages many times
    PIECE_MS = 10,            // of catching up, between looks at the clock
    DATE_SLACK_SECONDS = 120, // a smaller step back is not worth a word
    REMIND_OF_FAILURE_MS = 30 * 1000,
    MOST_UNREPORTED_BYTES = 4 << 20,
};

typedef struct {
    save_task task; // first, so that the two can be cast
    int64_t calendar_ms, due_ms;
    bool under_way;
} backup_task;

typedef struct {
    host host; // first, so that this is the session's context too
    game_link link;
    file_path path; // of its save; empty if it has none
    clock_source *read_clock;
    int64_t latest_ms; // the date at which all that is owed would be paid
    int64_t uptime_ms; // when the clocks were last read
    int64_t owed;      // in thousandths of a tick, so that no remainder is ever lost
    json_t *outbox;
    backup_task backup;
    uploader *uploader;
    int64_t remind_ms; // that saving fails; 0 while it works
    bool running, told_date_ahead;
    bool slice_shown;     // receive has run dry since the last slice, so a frame was drawn
    bool backup_is_first; // nothing may be saved until it is made
    int64_t rests_until;  // after a slice
    catch_up_pace pace;
    tally away;         // while catching up
    json_t *unreported; // summaries of what was played through before quitting; may be NULL
} live_host;

static live_host *owner_of(const game_link *link) {
    return (live_host *)((char *)link - offsetof(live_host, link));
}

clock_reading live_host_system_clock(void) {
    return (clock_reading){clock_calendar_ms(), clock_uptime_ms()};
}

static int64_t ticks_owed(const live_host *self) {
    return self->owed / 1000;
}

// Only live time moves the date on. A calendar that is set back must not get that time paid twice,
// and one that is ahead for a moment must not stop the pay for time away until then.
static void count_live_time(live_host *self, clock_reading now) {
    int64_t lived_ms = MAX(now.uptime_ms - self->uptime_ms, 0);
    self->uptime_ms = now.uptime_ms;
    self->owed += lived_ms * TICKS_PER_SECOND;
    self->latest_ms += lived_ms;
}

static int64_t seconds_ahead(const live_host *self, clock_reading now) {
    return (self->latest_ms - now.calendar_ms) / 1000;
}

// For ticks that were played through, or given up. What is still owed stays owed after a restart.
static void settle(live_host *self, int64_t ticks) {
    self->owed -= ticks * 1000;
    self->host.career.progress.paid_until = self->latest_ms - self->owed / TICKS_PER_SECOND;
}

static void play_through(live_host *self, int64_t ticks) {
    world *game = self->host.career.game;
    world_advance(game, MIN(ticks, WORLD_MAX_TICK - game->tick));
    settle(self, ticks);
}

static file_path unreported_file(const live_host *self) {
    return path_format("%s/unreported.json", backups_folder(self->path.text).text);
}

static void keep_unreported(live_host *self) {
    session *talk = &self->host.session;
    changes_summarise(talk, &self->away, 0);
    json_t *kept = json_pack("{s:I,s:o}", "tick", (json_int_t)talk->game->tick, "events",
                             json_incref(self->unreported) ?: json_array());
    json_array_extend(json_object_get(kept, "events"), talk->events);
    char *text = json_dumps(kept, JSON_COMPACT);
    file_write(unreported_file(self).text, text, strlen(text), NULL);
    free(text);
    json_decref(kept);
}

// They hold only if the career stands where they left it, which a backup doesn't.
static void recall_unreported(live_host *self) {
    char *text = file_read(unreported_file(self).text, MOST_UNREPORTED_BYTES, &(size_t){0}, NULL);
    json_t *kept = text ? json_loads(text, 0, NULL) : NULL;
    if (wire_count(kept, "events") && wire_int(kept, "tick") == self->host.career.game->tick) {
        self->unreported = json_incref(json_object_get(kept, "events"));
    }
    json_decref(kept);
    free(text);
}

static void tell_unreported(live_host *self) {
    if (self->unreported) {
        json_array_extend(self->host.session.events, self->unreported);
        json_decref(self->unreported);
        self->unreported = NULL;
        remove(unreported_file(self).text);
    }
}

static void end_catch_up(live_host *self) {
    int64_t dropped = ticks_owed(self);
    settle(self, dropped);
    self->host.session.catching_up = false;
    self->host.urgent = true;
    tell_unreported(self);
    changes_summarise(&self->host.session, &self->away, dropped);
}

static void catch_up_a_slice(live_host *self) {
    const world *game = self->host.career.game;
    int64_t began = self->read_clock().uptime_ms, now = began;
    int64_t owed = ticks_owed(self);
    // The first shares its frame with the opening of the career.
    int64_t stop_at = began + (game->tick == self->away.tick ? PIECE_MS / 2 : SLICE_MS);
    do {
        play_through(self, pace_next(&self->pace, game, owed));
        owed = ticks_owed(self);
        int64_t before = now;
        now = self->read_clock().uptime_ms;
        pace_note(&self->pace, now - before, PIECE_MS);
    } while (owed && now < stop_at);
    self->rests_until = now + REST_MS;

    if (owed == 0) {
        end_catch_up(self);
        return;
    }
    int64_t done = game->tick - self->away.tick;
    EMIT(&self->host.session, clock_catching_up,
         {.seconds_done = done / TICKS_PER_SECOND, .seconds = (done + owed) / TICKS_PER_SECOND});
}

// A ranked career goes back to a backup only if that has all that its server has checked.
static void tell_of_date_ahead(live_host *self, int64_t seconds, clock_reading now) {
    const ranking *own = &self->host.ranking;
    backup before;
    save_progress held;
    bool found = self->path.text[0] &&
                 backups_find_before(self->path.text, now.calendar_ms, &before, &held) &&
                 held.sequence >= own->checked.sequence && held.tick >= own->checked.tick;
    EMIT(&self->host.session, clock_date_ahead,
         {.seconds = seconds,
          .backup = found ? before.made_ms / 1000 : 0,
          .has_backup = found,
          .backup_played_until = found ? held.paid_until / 1000 : 0,
          .has_backup_played_until = found,
          .ranked = own->career[0] != '\0'});
}

static void warn_of_trouble(live_host *self, clock_reading now) {
    session *talk = &self->host.session;
    int64_t ahead = seconds_ahead(self, now);
    if (ahead > DATE_SLACK_SECONDS && !self->told_date_ahead) {
        tell_of_date_ahead(self, ahead, now);
    }
    self->told_date_ahead = ahead > DATE_SLACK_SECONDS;

    reason why;
    bool failing = self->host.writer && !writer_is_healthy(self->host.writer, &why);
    if (!failing && self->remind_ms) {
        EMIT(talk, save_recovered, {});
        self->remind_ms = 0;
    } else if (failing && now.uptime_ms >= self->remind_ms) {
        EMIT(talk, save_failure, {.msg = why.text});
        self->remind_ms = now.uptime_ms + REMIND_OF_FAILURE_MS;
    }
}

static bool back_up(save_task *task, save_file *save, reason *why) {
    return backups_roll(save, ((backup_task *)task)->calendar_ms, why);
}

static void keep_backups(live_host *self, clock_reading now) {
    backup_task *next = &self->backup;
    save_writer *writer = self->host.writer;
    if (next->under_way && writer_has_done(writer, &next->task)) {
        next->under_way = false;
        if (!next->task.succeeded && writer_is_healthy(writer, NULL)) {
            EMIT(&self->host.session, save_no_backup,
                 {.msg = session_format(&self->host.session,
                                        "The career is safe, but no backup was made. %s",
                                        next->task.failure.text)});
        }
    } else if (writer && !next->under_way && now.uptime_ms >= next->due_ms) {
        *next = (backup_task){{back_up}, now.calendar_ms, now.uptime_ms + BACKUP_EVERY_MS, true};
        writer_add_task(writer, &next->task);
    }
}

// The backup made on opening is from before time away is paid, in case the date is wrong.
static void await_first_backup(live_host *self) {
    if (self->backup_is_first) {
        writer_flush(self->host.writer, NULL);
        self->backup_is_first = false;
    }
}

static void keep_time(live_host *self) {
    session *talk = &self->host.session;
    clock_reading now = self->read_clock();
    count_live_time(self, now);
    keep_backups(self, now);
    self->backup_is_first |= !self->running && self->backup.under_way;
    int64_t owed = ticks_owed(self);
    if (!talk->catching_up &&
        owed >= (self->running ? AWAY_IN_PLAY_TICKS : AWAY_ON_OPENING_TICKS)) {
        talk->catching_up = self->slice_shown = true;
        self->away = changes_start_tally(talk);
        self->pace = (catch_up_pace){0};
        self->rests_until = 0;
    }
    self->running = true;
    if (!talk->catching_up) {
        await_first_backup(self);
        tell_unreported(self);
        play_through(self, owed);
        uploader_step(self->uploader, now.uptime_ms);
    } else if (self->slice_shown && now.uptime_ms >= self->rests_until) {
        self->slice_shown = false;
        catch_up_a_slice(self);
    }
    warn_of_trouble(self, now);
    json_array_append_new(self->outbox, session_notice(talk));
    // Last, or the news of the time away would cover it on the screen.
    reason news;
    if (!talk->catching_up && host_take_news(&self->host, &news)) {
        EMIT(talk, save_repaired, {.msg = news.text});
        json_array_append_new(self->outbox, session_notice(talk));
    }
}

// Storing the state after every slice would slow a catch-up, and a crash loses none of it anyway.
static void save_unless_catching_up(live_host *self) {
    if (!self->host.session.catching_up) {
        await_first_backup(self);
        host_save_gradually(&self->host);
    }
}

static void save_a_slice(live_host *self) {
    int64_t began = self->host.snapshot.state ? self->read_clock().uptime_ms : -1;
    if (began >= self->rests_until) {
        while (host_save_more(&self->host) && self->read_clock().uptime_ms < began + SLICE_MS) {
        }
        self->rests_until = self->read_clock().uptime_ms + SLICE_MS;
    }
}

static void send_message(game_link *link, json_t *message) {
    live_host *self = owner_of(link);
    if (!self->host.session.catching_up) {
        keep_time(self);
    }
    json_array_append_new(self->outbox, session_answer(&self->host.session, message));
    json_decref(message);
    save_unless_catching_up(self);
}

static json_t *receive_message(game_link *link) {
    live_host *self = owner_of(link);
    if (json_array_size(self->outbox) == 0) {
        keep_time(self);
        save_unless_catching_up(self);
        save_a_slice(self);
    }
    json_t *next = json_incref(json_array_get(self->outbox, 0));
    json_array_remove(self->outbox, 0);
    self->slice_shown |= !next;
    return next;
}

static bool close_link(game_link *link, reason *why) {
    live_host *self = owner_of(link);
    if (self->running && !self->host.session.catching_up) {
        keep_time(self);
    }
    await_first_backup(self);
    if (self->host.session.catching_up && self->path.text[0]) {
        keep_unreported(self);
    }
    forecaster_free(self->host.session.host.forecaster);
    bool saved = host_close(&self->host, why);
    uploader_close(self->uploader);
    changes_free_tally(&self->away);
    json_decref(self->unreported);
    json_decref(self->outbox);
    free(self);
    return saved;
}

static bool refuse_advance(void *context, int64_t ticks, reason *why) {
    (void)context, (void)ticks;
    return REFUSE(why, "This world follows real time. Only `starjar script` can move the clock.");
}

static bool cut_catch_up(void *context, reason *why) {
    live_host *self = context;
    if (!self->host.session.catching_up) {
        return REFUSE(why, "There is nothing left to catch up on.");
    }
    end_catch_up(self);
    return true;
}

static bool reset_date(void *context, reason *why) {
    live_host *self = context;
    clock_reading now = self->read_clock();
    if (seconds_ahead(self, now) <= 0) {
        return REFUSE(why, "The last date seen is not in the future.");
    }
    self->latest_ms = now.calendar_ms;
    // An honest correction can't be told from winding the clock back to be paid again.
    self->host.career.progress.clock_moved = true;
    settle(self, 0);
    self->host.urgent = true;
    return true;
}

game_link *live_host_open(const host_options *options, clock_source *read_clock, reason *why) {
    live_host *self = NEW(live_host);
    clock_reading now = read_clock();
    session_host clock = {self, NULL, refuse_advance, cut_catch_up, reset_date};
    if (!host_open(&self->host, options, now.calendar_ms, clock, why)) {
        free(self);
        return NULL;
    }
    self->host.session.host.forecaster = forecaster_new(FORECAST_SOLO);
    self->link = (game_link){send_message, receive_message, close_link};
    self->path = path_format("%s", options->path ?: "");
    self->read_clock = read_clock;
    int64_t paid_until = self->host.career.progress.paid_until;
    self->latest_ms = MAX(paid_until, now.calendar_ms);
    self->uptime_ms = now.uptime_ms;
    self->owed = (self->latest_ms - paid_until) * TICKS_PER_SECOND;
    self->running = self->host.is_new;
    self->outbox = json_array();
    // A career that has only just begun holds nothing worth a backup.
    self->backup.due_ms = self->host.is_new ? now.uptime_ms + BACKUP_EVERY_MS / 5 : 0;
    if (options->path) {
        recall_unreported(self);
    }
    self->uploader = uploader_open(&self->host, options->account);
    return &self->link;
}

const char *live_host_captain(const game_link *link) {
    return player_name(session_player(&owner_of(link)->host.session));
}

int64_t live_host_seconds_away(const game_link *link) {
    return ticks_owed(owner_of(link)) / TICKS_PER_SECOND;
}

const char *live_host_path(const game_link *link) {
    return owner_of(link)->path.text;
}

uploader *live_host_uploader(const game_link *link) {
    return owner_of(link)->uploader;
}
