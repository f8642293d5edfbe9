#include "server/worlds/shared_state.h"

#include "platform/entropy.h"
#include "protocol/session.h"
#include "protocol/wire.h"
#include "server/worlds/archive.h"
#include "world/slots.h"
#include "world/state.h"

enum { CHECKPOINT_FORMAT = 2 };

static bool names_pack(const content_source *files, const char *name) {
    return FIND(file, files, text_equal(file->pack, name));
}

static const char *short_name(arena *pool, const char *path, const content_source *earlier) {
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start && path[start - 1] != '/') {
        start--;
    }
    const char *name = arena_text(pool, path + start, end - start);
    while (names_pack(earlier, name)) {
        name = arena_format(pool, "%s+", name);
    }
    return name;
}

// Players are sent the packs' names, and have no business with the server's folders.
content *shared_state_load_content(const char *const *packs, int pack_count, reason *why) {
    content *loaded = content_load(packs, pack_count, why);
    if (!loaded) {
        return NULL;
    }
    arena pool = {0};
    content_source *files = NULL;
    const char *name = NULL;
    for (int i = 0; i < loaded->source_count; i++) {
        const content_source *file = &loaded->sources[i];
        if (i == 0 || !text_equal(file->pack, file[-1].pack)) {
            name = short_name(&pool, file->pack, files);
        }
        arrput(files, ((content_source){name, name, file->text}));
    }
    content *renamed = content_from_sources(files, LENGTH(files), why);
    arrfree(files);
    arena_free(&pool);
    content_free(loaded);
    return renamed;
}

static content *copy_content(const content *data) {
    reason why;
    content *copy = content_from_sources(data->sources, data->source_count, &why);
    assert(copy);
    return copy;
}

void shared_state_create(shared_state *self, const content *data) {
    *self = (shared_state){copy_content(data), .members = json_array(), .stored = json_object()};
    self->game = world_create(self->content, entropy_bits());
}

void shared_state_free(shared_state *self) {
    world_free(self->game);
    content_free(self->content);
    json_decref(self->members);
    json_decref(self->stored);
    *self = (shared_state){0};
}

static bool has_archive(const shared_state *self) {
    return self->archive && self->departures;
}

int64_t shared_state_stored_account(const shared_state *self, const char *username) {
    const json_t *departure = json_object_get(self->stored, username);
    return departure || !has_archive(self)
               ? wire_int(json_object_get(departure, "member"), "account")
               : archive_account(self->archive, username, self->departures);
}

// What can't be written now is tried again later, and goes in checkpoints meanwhile.
void shared_state_archive(shared_state *self) {
    const char *name = NULL;
    json_t *departure = NULL;
    void *next = NULL;
    json_object_foreach_safe(self->stored, next, name, departure) {
        if (!self->archive || archive_add(self->archive, name, departure) != WRITE_STORED) {
            return;
        }
        json_object_del(self->stored, name);
    }
}

// Of a player who has no place. `*out` is NULL for one who never had any.
static bool find_departure(const shared_state *self, const char *name, json_t **out, reason *why) {
    *out = json_incref(json_object_get(self->stored, name));
    return *out || !has_archive(self) || archive_find(self->archive, name, self->departures, out) ||
           REFUSE(why, "The stored career of %s can't be read. Try again shortly.", name);
}

json_t *shared_state_join_entry(const shared_state *self, int64_t account_id, const char *username,
                                player_id place) {
    json_t *entry = json_pack("{s:I,s:s,s:I}", "tick", (json_int_t)self->game->tick, "join",
                              username, "account", (json_int_t)account_id);
    if (place < LENGTH(self->game->players)) {
        wire_put_int(entry, "place", place);
    }
    return entry;
}

json_t *shared_state_seen_entry(const shared_state *self, player_id id) {
    return json_pack("{s:I,s:i}", "tick", (json_int_t)self->game->tick, "seen", id);
}

json_t *shared_state_topics_entry(const shared_state *self, player_id id, json_t *topics) {
    return json_pack("{s:I,s:i,s:o}", "tick", (json_int_t)self->game->tick, "player", id, "topics",
                     topics);
}

json_t *shared_state_command_entry(const shared_state *self, player_id id, const json_t *message) {
    return json_pack("{s:I,s:i,s:o}", "tick", (json_int_t)self->game->tick, "player", id, "message",
                     json_deep_copy(message));
}

// Takes the career. As text it needs a tenth of the memory.
static void put_career(json_t *stored, json_t *career) {
    char *text = json_dumps(career, JSON_COMPACT);
    wire_put_text(stored, "career", text);
    free(text);
    json_decref(career);
}

// In today's tables, or NULL.
static json_t *career_of(const shared_state *self, const json_t *departure, reason *why) {
    json_t *career = json_loads(wire_text(departure, "career"), 0, NULL);
    if (!state_upgrade(self->content, career, wire_int(departure, "rules_version"), why)) {
        json_decref(career);
        return NULL;
    }
    return career;
}

static json_t *new_member(const json_t *entry) {
    return json_pack("{s:I,s:I}", "account", (json_int_t)wire_int(entry, "account"), "seen",
                     (json_int_t)wire_int(entry, "tick"));
}

// If a stored career can't be brought back, nothing changes.
static bool take_place(shared_state *self, const json_t *entry, reason *why) {
    const char *name = wire_text(entry, "join");
    int64_t place = wire_int(entry, "place");
    if (place < 0 || place >= LENGTH(self->game->players)) {
        return REFUSE(why, "The journal names a place that the world lacks.");
    }
    json_t *returning = NULL;
    if (!find_departure(self, name, &returning, why)) {
        return false;
    }
    player arriving;
    if (returning) {
        json_t *career = career_of(self, returning, why);
        bool resumed = career && slots_resume_career(self->game, career, &arriving, why);
        json_decref(career);
        if (!resumed) {
            json_decref(returning);
            return false;
        }
    } else {
        arriving = slots_start_career(self->game, name);
    }
    json_t *leaving = json_pack("{s:I,s:O,s:i}", "number", (json_int_t)++self->departures, "member",
                                json_array_get(self->members, (size_t)place), "rules_version",
                                WORLD_RULES_VERSION);
    json_object_set_new(self->stored, self->game->players[place].name, leaving);
    put_career(leaving, slots_hand_over(self->game, (player_id)place, arriving));

    json_t *member = new_member(entry);
    json_object_update_missing(member, json_object_get(returning, "member"));
    json_array_set_new(self->members, (size_t)place, member);
    json_object_del(self->stored, name);
    json_decref(returning);
    return true;
}

bool shared_state_apply(shared_state *self, const json_t *entry, reason *why) {
    world *game = self->game;
    int64_t tick = wire_int(entry, "tick");
    if (tick < game->tick || tick > WORLD_MAX_TICK) {
        return REFUSE(why, "The journal's clock runs backwards.");
    }
    if (tick > game->tick) {
        world_advance(game, tick - game->tick);
    }
    if (json_object_get(entry, "place")) {
        return take_place(self, entry, why);
    }
    if (json_object_get(entry, "join")) {
        world_add_player(game, wire_text(entry, "join"));
        json_array_append_new(self->members, new_member(entry));
        return true;
    }
    if (json_object_get(entry, "seen")) {
        wire_put_int(json_array_get(self->members, (size_t)wire_int(entry, "seen")), "seen", tick);
        return true;
    }
    player_id id = (player_id)wire_int(entry, "player");
    json_t *topics = json_object_get(entry, "topics");
    if (topics) {
        json_object_set(json_array_get(self->members, (size_t)id), "topics", topics);
        return true;
    }
    return (self->other_rules ? session_replay_older
                              : session_replay)(game, id, json_object_get(entry, "message"), why);
}

char *shared_state_checkpoint(const shared_state *self) {
    json_t *all = json_pack("{s:i,s:i,s:O,s:O,s:o}", "format", CHECKPOINT_FORMAT, "rules_version",
                            WORLD_RULES_VERSION, "members", self->members, "stored", self->stored,
                            "state", state_export(self->game));
    wire_put_int(all, "departures", self->departures);
    json_t *files = wire_put_list(all, "files");
    for (int i = 0; i < self->content->source_count; i++) {
        json_t *file = wire_append_object(files);
        wire_put_text(file, "pack", self->content->sources[i].pack);
        wire_put_text(file, "text", self->content->sources[i].text);
    }
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return text;
}

static content *content_in(const json_t *checkpoint, reason *why) {
    content_source *files = NULL;
    for (int i = 0; i < wire_count(checkpoint, "files"); i++) {
        const json_t *file = wire_row(checkpoint, "files", i);
        const char *pack = wire_text(file, "pack");
        arrput(files, ((content_source){pack, pack, wire_text(file, "text")}));
    }
    content *data = content_from_sources(files, LENGTH(files), why);
    arrfree(files);
    return data;
}

// Format 1 has no record of when players were seen, so their absence counts from the checkpoint.
static void read_members(shared_state *self, const json_t *checkpoint) {
    self->members = json_incref(json_object_get(checkpoint, "members"));
    json_t *member = NULL;
    size_t index = 0;
    json_array_foreach(self->members, index, member) {
        if (!json_object_get(member, "seen")) {
            wire_put_int(member, "seen", self->game->tick);
        }
    }
}

// Released checkpoints hold every stored career themselves, with no number or version of its own.
static void read_departures(shared_state *self, const json_t *checkpoint) {
    self->departures = wire_int(checkpoint, "departures");
    self->stored = json_incref(json_object_get(checkpoint, "stored")) ?: json_object();
    const char *name = NULL;
    json_t *departure = NULL;
    json_object_foreach(self->stored, name, departure) {
        if (!json_object_get(departure, "number")) {
            wire_put_int(departure, "number", ++self->departures);
            wire_put_int(departure, "rules_version", wire_int(checkpoint, "rules_version"));
        }
    }
}

static bool restore_from(shared_state *self, const json_t *checkpoint, const content *spare,
                         reason *why) {
    if (!checkpoint) {
        return REFUSE(why, "Its checkpoint is damaged.");
    }
    int64_t version = wire_int(checkpoint, "rules_version");
    if (wire_int(checkpoint, "format") > CHECKPOINT_FORMAT || version > WORLD_RULES_VERSION) {
        return REFUSE(why, "It is from a newer version of Starjar.");
    }
    self->other_rules = version != WORLD_RULES_VERSION;
    self->content = content_in(checkpoint, why);
    if (!self->content && self->other_rules && spare) {
        self->content = copy_content(spare);
    }
    if (!self->content) {
        return false;
    }
    json_t *state = json_object_get(checkpoint, "state");
    if (state_upgrade(self->content, state, version, why)) {
        self->game = state_import(self->content, state, why);
    }
    if (!self->game) {
        return false;
    }
    read_members(self, checkpoint);
    read_departures(self, checkpoint);
    return wire_count(checkpoint, "members") == LENGTH(self->game->players) ||
           REFUSE(why, "Its checkpoint doesn't say who its players are.");
}

bool shared_state_restore(shared_state *self, const char *checkpoint, const content *spare,
                          reason *why) {
    *self = (shared_state){0};
    json_t *all = json_loads(checkpoint, 0, NULL);
    bool restored = restore_from(self, all, spare, why);
    json_decref(all);
    if (!restored) {
        shared_state_free(self);
    }
    return restored;
}

static bool suits_stored_career(const shared_state *self, const char *name, reason *why) {
    json_t *departure = NULL;
    json_t *career =
        find_departure(self, name, &departure, why) ? career_of(self, departure, why) : NULL;
    world *trial = career ? state_import(self->content, career, why) : NULL;
    bool suits = trial;
    world_free(trial);
    json_decref(career);
    json_decref(departure);
    return suits;
}

static bool suits_stored_careers(const shared_state *self, reason *why) {
    const char *waiting = NULL;
    json_t *departure = NULL;
    json_object_foreach(self->stored, waiting, departure) {
        if (!suits_stored_career(self, waiting, why)) {
            return false;
        }
    }
    char name[NAME_SIZE] = "";
    do {
        if (has_archive(self) && !archive_next_name(self->archive, self->departures, name)) {
            return REFUSE(why, "Its stored careers can't be read.");
        }
    } while (name[0] && (world_find_player(self->game, name) != NO_ID ||
                         suits_stored_career(self, name, why)));
    return !name[0];
}

bool shared_state_adopt(shared_state *self, const content *data, reason *why) {
    shared_state moved = {copy_content(data), .members = json_incref(self->members),
                          .departures = self->departures, .stored = json_incref(self->stored),
                          .archive = self->archive};
    moved.game = state_move(self->game, moved.content, why);
    if (!moved.game || !suits_stored_careers(&moved, why)) {
        shared_state_free(&moved);
        return false;
    }
    shared_state_free(self);
    *self = moved;
    return true;
}
