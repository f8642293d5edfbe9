#include "host/local_lobby.h"

#include "host/delayed_link.h"
#include "host/ranked.h"
#include "host/save_folder.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "store/backups.h"

enum { OPENING_SLICE_MS = 30 };

typedef struct {
    game_lobby lobby; // first, so that the two can be cast
    lobby_options options;
    listed_save *saves; // one for each of `careers`
    career_listing *careers;
    game_link *named;     // the named save, until a screen takes it
    uploader *uploader;   // of the career that was handed over last
    save_opening opening; // of the save that is being prepared
    int opening_index;
    file_path played; // and its save
} local_lobby;

static int64_t calendar_ms(const local_lobby *self) {
    return self->options.read_clock().calendar_ms;
}

static game_link *open_save(local_lobby *self, const char *path, const char *name, reason *why) {
    host_options options = self->options.host;
    options.path = path;
    options.name = name;
    options.opening = &self->opening;
    return live_host_open(&options, self->options.read_clock, why);
}

static void release_saves(local_lobby *self) {
    save_opening_abandon(&self->opening);
    if (self->named) {
        self->named->close(self->named, NULL); // never played, so there is nothing to lose
        self->named = NULL;
    }
}

static void add_listing(local_lobby *self, const char *name, int64_t idle_seconds) {
    career_listing listing = {.idle_seconds = MAX(idle_seconds, 0)};
    text_printable(listing.name, sizeof listing.name, name);
    arrput(self->careers, listing);
}

// Frees them.
static void list_saves(local_lobby *self, listed_save *saves) {
    EACH(save, saves) {
        arrput(self->saves, *save);
        add_listing(self, path_stem(save->path.text).text,
                    (calendar_ms(self) - save->played_ms) / 1000);
    }
    arrfree(saves);
}

// It comes first, and then its earlier runs.
static bool list_named(local_lobby *self, reason *why) {
    const char *path = self->options.host.path;
    if (!file_exists(path)) {
        return true;
    }
    self->named = open_save(self, path, NULL, why);
    arrput(self->saves, ((listed_save){path_format("%s", path)}));
    add_listing(self, self->named ? live_host_captain(self->named) : path_stem(path).text,
                self->named ? live_host_seconds_away(self->named) : 0);
    list_saves(self, save_folder_list_kept(path));
    return self->named;
}

static bool list_careers(local_lobby *self, reason *why) {
    release_saves(self);
    self->uploader = NULL;
    arrfree(self->saves);
    arrfree(self->careers);
    bool listed = true;
    if (self->options.host.path) {
        listed = list_named(self, why);
    } else {
        list_saves(self, save_folder_list());
    }
    self->lobby.careers = self->careers;
    self->lobby.career_count = LENGTH(self->careers);
    self->lobby.can_start = !self->options.host.path || !self->careers;
    return listed;
}

static void refresh(game_lobby *lobby) {
    list_careers((local_lobby *)lobby, NULL);
}

static bool refreshed(game_lobby *lobby, bool result) {
    refresh(lobby);
    return result;
}

static game_link *hand_over(local_lobby *self, game_link *link) {
    int delay_ms = self->options.delay_ms;
    self->uploader = link ? live_host_uploader(link) : NULL;
    self->played = path_format("%s", link ? live_host_path(link) : "");
    return link && delay_ms ? delayed_link_wrap(link, delay_ms, self->options.read_clock) : link;
}

// Keeps only what has been opened for this career.
static void choose(local_lobby *self, int index) {
    if (index != (self->opening.save ? self->opening_index : 0)) {
        release_saves(self);
    }
    self->opening_index = index;
}

// Whatever goes wrong is left for `resume` to meet, and to tell of.
static int prepare(game_lobby *lobby, int index) {
    local_lobby *self = (local_lobby *)lobby;
    host_options options = self->options.host;
    options.path = self->saves[index].path.text;
    int64_t began = self->options.read_clock().uptime_ms;
    choose(self, index);
    bool is_first = !self->opening.save;
    if (is_first && (self->named || !save_opening_begin(&self->opening, &options, NULL))) {
        return LOBBY_PREPARED;
    }
    // Resuming writes to the save, which is enough for a frame of its own.
    career_loader *loader = self->opening.loader;
    bool has_more = career_load_step(loader);
    if (!has_more) {
        return LOBBY_PREPARED;
    }
    while (has_more && self->options.read_clock().uptime_ms < began + OPENING_SLICE_MS) {
        has_more = career_load_step(loader);
    }
    // A save that loads in one slice is spared a dialog that would only flicker.
    return is_first && !has_more ? LOBBY_PREPARED : career_load_permille(loader);
}

static game_link *resume(game_lobby *lobby, int index, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    const char *path = self->saves[index].path.text;
    choose(self, index);
    if (!self->named && !file_exists(path)) {
        reason_set(why, "%s has been moved or deleted.", path);
        return NULL;
    }
    game_link *link = self->named ?: open_save(self, path, NULL, why);
    self->named = NULL;
    return hand_over(self, link);
}

static bool path_for_new(const local_lobby *self, const char *name, file_path *out, reason *why) {
    const char *named = self->options.host.path;
    *out = path_format("%s", named ?: "");
    return named || save_folder_new_path(name, out, why);
}

static game_link *start(game_lobby *lobby, const char *typed, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    char name[NAME_SIZE];
    file_path path;
    return text_player_name(name, typed, why) && path_for_new(self, name, &path, why)
               ? hand_over(self, open_save(self, path.text, name, why))
               : NULL;
}

static int list_backups(game_lobby *lobby, int index, backup_listing out[LOBBY_MAX_BACKUPS]) {
    backup *kept = backups_list(((local_lobby *)lobby)->saves[index].path.text);
    int count = MIN(LENGTH(kept), LOBBY_MAX_BACKUPS);
    for (int i = 0; i < count; i++) {
        out[i] = (backup_listing){kept[i].made_ms, kept[i].bytes};
    }
    arrfree(kept);
    return count;
}

static bool restore_save(local_lobby *self, const char *path, int64_t made_ms, reason *why) {
    release_saves(self);
    backup *kept = backups_list(path);
    int index = 0;
    while (index < LENGTH(kept) && kept[index].made_ms != made_ms) {
        index++;
    }
    bool restored = (index < LENGTH(kept) || REFUSE(why, "That backup is no longer there.")) &&
                    backups_replace_save(path, kept[index].path.text, calendar_ms(self), why);
    arrfree(kept);
    return restored;
}

static bool restore(game_lobby *lobby, int index, int64_t made_ms, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    return refreshed(lobby, restore_save(self, self->saves[index].path.text, made_ms, why));
}

static game_link *go_back(game_lobby *lobby, int64_t made_ms, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    file_path path = self->played;
    game_link *link =
        restore_save(self, path.text, made_ms, why) ? open_save(self, path.text, NULL, why) : NULL;
    if (!link) {
        refresh(lobby);
    }
    return hand_over(self, link);
}

static bool export_to(game_lobby *lobby, int index, const char *path, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    release_saves(self);
    return refreshed(lobby,
                     save_folder_export(self->saves[index].path.text, path, &(file_path){""}, why));
}

static bool uses_save_folder(const local_lobby *self, reason *why) {
    return !self->options.host.path ||
           REFUSE(why, "The game was started on one save. Start it without --save for this.");
}

static bool import_from(game_lobby *lobby, const char *path, formatted *name, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    file_path copy = {""};
    if (!uses_save_folder(self, why) || !refreshed(lobby, save_folder_import(path, &copy, why))) {
        return false;
    }
    *name = (formatted){""};
    for (int i = 0; i < lobby->career_count; i++) {
        if (text_equal(self->saves[i].path.text, copy.text)) {
            text_copy(name->text, sizeof name->text, lobby->careers[i].name);
        }
    }
    return true;
}

static bool remove_career(game_lobby *lobby, int index, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    return uses_save_folder(self, why) &&
           refreshed(lobby, save_folder_remove(self->saves[index].path.text, why));
}

static formatted board(game_lobby *lobby) {
    (void)lobby;
    content *base = content_load(NULL, 0, NULL);
    formatted name = base ? history_board(base) : (formatted){""};
    content_free(base);
    return name;
}

// A named save is given up only to the career that it holds.
static bool path_for_ranked(const local_lobby *self, const json_t *described, file_path *out,
                            reason *why) {
    const host_options *options = &self->options.host;
    if (!options->path) {
        return ranked_save_find(options->account, described, out) ||
               save_folder_new_path(wire_text(described, "name"), out, why);
    }
    *out = path_format("%s", options->path);
    return !self->careers || ranked_save_holds(out->text, options->account, described) ||
           uses_save_folder(self, why);
}

static game_link *adopt(game_lobby *lobby, const json_t *described, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    release_saves(self);
    file_path path;
    // The server's seed stands, and no pack may join it.
    host_options plain = {.path = path.text, .account = self->options.host.account};
    return path_for_ranked(self, described, &path, why) &&
                   ranked_save_write(path.text, plain.account, described, calendar_ms(self), why)
               ? hand_over(self, live_host_open(&plain, self->options.read_clock, why))
               : NULL;
}

static ranked_status ranking_status(game_lobby *lobby) {
    return uploader_status(((local_lobby *)lobby)->uploader);
}

static void send_ranking(game_lobby *lobby) {
    uploader_hurry(((local_lobby *)lobby)->uploader);
}

static bool packs_load(const host_options *options, reason *why) {
    content *data =
        options->pack_count ? content_load(options->packs, options->pack_count, why) : NULL;
    bool loaded = data || options->pack_count == 0;
    content_free(data);
    return loaded;
}

static void point_to_backups(const char *path, reason *why) {
    backup *kept = backups_list(path);
    if (kept && why && strstr(why->text, "damaged")) {
        reason_set(why, "%s To go back to its newest backup: starjar saves restore %s", why->text,
                   path);
    }
    arrfree(kept);
}

game_lobby *local_lobby_open(lobby_options options, reason *why) {
    local_lobby *self = NEW(local_lobby);
    self->options = options;
    self->lobby = (game_lobby){.prepare = prepare,
                               .resume = resume,
                               .start = start,
                               .refresh = refresh,
                               .list_backups = list_backups,
                               .restore = restore,
                               .go_back = go_back,
                               .export_to = export_to,
                               .import_from = import_from,
                               .remove = remove_career,
                               .board = board,
                               .adopt = adopt,
                               .ranking = ranking_status,
                               .send_ranking = send_ranking};
    if ((options.host.path || save_folder_path(&(file_path){""}, why)) && list_careers(self, why) &&
        (self->named || packs_load(&options.host, why))) {
        return &self->lobby;
    }
    if (options.host.path) {
        point_to_backups(options.host.path, why);
    }
    local_lobby_close(&self->lobby);
    return NULL;
}

void local_lobby_close(game_lobby *lobby) {
    local_lobby *self = (local_lobby *)lobby;
    release_saves(self);
    arrfree(self->saves);
    arrfree(self->careers);
    free(self);
}
