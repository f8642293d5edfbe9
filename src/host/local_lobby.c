#include "host/local_lobby.h"

#include "host/delayed_link.h"
#include "platform/files.h"

#include <dirent.h>
#include <sys/stat.h>

#define SAVE_SUFFIX ".starjar"

typedef struct {
    game_lobby lobby; // first, so that the two can be cast
    lobby_options options;
    file_path folder;
    career_listing *careers;
    game_link *named; // the named save, until a screen takes it
} local_lobby;

static file_path path_of(const local_lobby *self, const char *stem) {
    file_path path;
    text_format(path.text, sizeof path.text, "%s/%s" SAVE_SUFFIX, self->folder.text, stem);
    return path;
}

static game_link *hand_over(const local_lobby *self, game_link *link) {
    int delay_ms = self->options.delay_ms;
    return link && delay_ms ? delayed_link_wrap(link, delay_ms, self->options.read_clock) : link;
}

static game_link *open_save(const local_lobby *self, const char *path, const char *name,
                            reason *why) {
    host_options options = self->options.host;
    options.path = path;
    options.name = name;
    return live_host_open(&options, self->options.read_clock, why);
}

static game_link *resume(game_lobby *lobby, int index, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    game_link *link =
        self->named ?: open_save(self, path_of(self, self->careers[index].name).text, NULL, why);
    self->named = NULL;
    return hand_over(self, link);
}

// Named after the captain, and never the same as an existing save.
static file_path unused_path(const local_lobby *self, const char *name) {
    char plain[NAME_SIZE];
    text_copy(plain, sizeof plain, name);
    for (char *letter = plain; *letter; letter++) {
        if (strchr("/\\:*?\"<>|", *letter) || (letter == plain && *letter == '.')) {
            *letter = '_';
        }
    }
    file_path path = path_of(self, plain);
    for (int copy = 2; file_exists(path.text); copy++) {
        char stem[2 * NAME_SIZE];
        text_format(stem, sizeof stem, "%s (%d)", plain, copy);
        path = path_of(self, stem);
    }
    return path;
}

static game_link *start(game_lobby *lobby, const char *typed, reason *why) {
    local_lobby *self = (local_lobby *)lobby;
    const char *named = self->options.host.path;
    char name[NAME_SIZE];
    if (!text_player_name(name, typed, why) ||
        (!named && !file_make_folders(self->folder.text, why))) {
        return NULL;
    }
    return hand_over(self, open_save(self, named ?: unused_path(self, name).text, name, why));
}

static int by_last_played(const void *left, const void *right) {
    const career_listing *a = left;
    const career_listing *b = right;
    return a->idle_seconds != b->idle_seconds ? (a->idle_seconds > b->idle_seconds ? 1 : -1)
                                              : strcmp(a->name, b->name);
}

static void list_folder(local_lobby *self) {
    DIR *folder = opendir(self->folder.text);
    if (!folder) {
        return;
    }
    int64_t now = self->options.read_clock().calendar_ms / 1000;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *suffix = strrchr(entry->d_name, '.');
        struct stat status;
        if (suffix && text_equal(suffix, SAVE_SUFFIX) &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && status.st_size > 0) {
            career_listing found = {.idle_seconds = MAX(now - status.st_mtime, 0)};
            text_format(found.name, sizeof found.name, "%.*s", (int)(suffix - entry->d_name),
                        entry->d_name);
            arrput(self->careers, found);
        }
    }
    closedir(folder);
    if (self->careers) {
        qsort(self->careers, arrlenu(self->careers), sizeof *self->careers, by_last_played);
    }
}

static bool open_named(local_lobby *self, reason *why) {
    const char *path = self->options.host.path;
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size == 0) {
        return true;
    }
    self->named = open_save(self, path, NULL, why);
    if (self->named) {
        career_listing only = {.idle_seconds = live_host_seconds_away(self->named)};
        text_copy(only.name, sizeof only.name, live_host_captain(self->named));
        arrput(self->careers, only);
    }
    return self->named;
}

static bool packs_load(const host_options *options, reason *why) {
    content *data =
        options->pack_count ? content_load(options->packs, options->pack_count, why) : NULL;
    bool loaded = data || options->pack_count == 0;
    content_free(data);
    return loaded;
}

game_lobby *local_lobby_open(lobby_options options, reason *why) {
    local_lobby *self = NEW(local_lobby);
    self->options = options;
    bool opened =
        options.host.path ? open_named(self, why) : file_of_player("saves", &self->folder, why);
    if (!opened || (!self->named && !packs_load(&options.host, why))) {
        free(self);
        return NULL;
    }
    if (!options.host.path) {
        list_folder(self);
    }
    self->lobby = (game_lobby){self->careers, LENGTH(self->careers), !self->named, resume, start};
    return &self->lobby;
}

void local_lobby_close(game_lobby *lobby) {
    local_lobby *self = (local_lobby *)lobby;
    if (self->named) {
        self->named->close(self->named, NULL); // never played, so there is nothing to lose
    }
    arrfree(self->careers);
    free(self);
}
