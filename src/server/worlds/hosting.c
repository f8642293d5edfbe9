#include "server/worlds/hosting.h"

#include "server/log.h"

enum { MOST_WORLDS = 64 };
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

const server_flag hosting_flags[] = {
    {"world", "NAME[=PACK,...]", "Host a world besides main, or give main packs; may be repeated"},
    {"pack", "PATH", "Add a content pack to every world; may be repeated"},
    {"world-lease-ms", "N", "How long a world waits for a silent server, on PostgreSQL", 5000, 1000,
     600000},
    {"world-checkpoint", "N", "Commands in a world's journal that lead to a checkpoint", 20000, 1,
     1000000},
    {"world-drop-refused", NULL, "Load a world without the stored commands that the rules refuse"},
    {0},
};

static void deliver_here(hosting *self, envelope arrived);

static void send_envelope(void *context, int64_t server_id, envelope sent) {
    hosting *self = context;
    relay *others = self->others;
    if (server_id == self->id) {
        deliver_here(self, sent);
    } else if (others) {
        relay_send(others, server_id, sent);
    } else {
        free(sent.text);
    }
}

static void deliver_here(hosting *self, envelope arrived) {
    if (!envelope_is_for_world(&arrived)) {
        door_deliver(self->way_in, arrived);
        return;
    }
    for (int i = 0; i < LENGTH(self->runners); i++) {
        if (text_equal(runner_name(self->runners[i]), arrived.world)) {
            runner_deliver(self->runners[i], arrived);
            return;
        }
    }
    free(arrived.text);
}

// `setting` is NAME or NAME=PACK,PACK.
static bool add_world(hosting *self, server *host, const char *setting, reason *why) {
    size_t length = strcspn(setting, "=");
    if (!length || length >= WORLD_NAME_SIZE || strspn(setting, NAME_CHARACTERS) != length) {
        return REFUSE(why, "--world %.100s: a name is 1 to %d small letters, digits, - and _.",
                      setting, WORLD_NAME_SIZE - 1);
    }
    runner_options options = {.checkpoint_entries = flag_number(host->flags, "world-checkpoint"),
                              .may_drop = flag_is_set(host->flags, "world-drop-refused"),
                              .figures = &self->figures,
                              .db = host->db,
                              .post = {self, send_envelope}};
    memcpy(options.name, setting, length);
    for (int i = 0; i < LENGTH(self->runners); i++) {
        if (text_equal(runner_name(self->runners[i]), options.name)) {
            return REFUSE(why, "--world %s is given twice.", options.name);
        }
    }
    if (LENGTH(self->runners) == MOST_WORLDS) {
        return REFUSE(why, "A server hosts %d worlds at most.", MOST_WORLDS);
    }
    arena pool = {0};
    const char **packs = NULL;
    for (int i = 0; flag_text_at(host->flags, "pack", i); i++) {
        arrput(packs, flag_text_at(host->flags, "pack", i));
    }
    for (const char *rest = setting + length; *rest; rest += 1 + strcspn(rest + 1, ",")) {
        arrput(packs, arena_text(&pool, rest + 1, strcspn(rest + 1, ",")));
    }
    runner *added = runner_start(&options, packs, LENGTH(packs), why);
    arrfree(packs);
    arena_free(&pool);
    if (!added) {
        return REFUSE(why, "World %s: %s", options.name, why->text);
    }
    arrput(self->runners, added);
    return true;
}

static bool add_worlds(hosting *self, server *host, reason *why) {
    bool has_main = false;
    for (int i = 0; flag_text_at(host->flags, "world", i); i++) {
        if (!add_world(self, host, flag_text_at(host->flags, "world", i), why)) {
            return false;
        }
        has_main |= text_equal(runner_name(arrlast(self->runners)), "main");
    }
    return has_main || add_world(self, host, "main", why);
}

static bool start_parts(hosting *self, server *host, reason *why) {
    if (!add_worlds(self, host, why)) {
        return false;
    }
    if (db_is_postgres(host->db)) {
        self->others = relay_start(flag_text(host->flags, "db"), self->id,
                                   (postman){self, send_envelope}, why);
        if (!self->others) {
            return false;
        }
    }
    server_log("worlds: this server is %s", host->name);
    self->directory = keeper_start(host->db, self->id, self->runners,
                                   flag_number(host->flags, "world-lease-ms"), why);
    if (!self->directory) {
        return false;
    }
    door_start(self->way_in, self->directory);
    return true;
}

hosting *hosting_start(server *host, reason *why) {
    hosting *self = NEW(hosting);
    self->id = (int64_t)strtoull(host->name, NULL, 16);
    self->way_in = door_open(self->id, (postman){self, send_envelope});
    if (!start_parts(self, host, why)) {
        hosting_free(self);
        return NULL;
    }
    return self;
}

void hosting_drain(hosting *self) {
    if (self->directory) {
        keeper_stop(self->directory);
    }
    for (int i = 0; i < LENGTH(self->runners); i++) {
        runner_stop(self->runners[i]);
    }
    door_drain(self->way_in);
}

void hosting_free(hosting *self) {
    hosting_drain(self);
    if (self->others) {
        relay_stop(self->others);
    }
    door_close(self->way_in);
    if (self->directory) {
        keeper_free(self->directory);
    }
    for (int i = 0; i < LENGTH(self->runners); i++) {
        runner_free(self->runners[i]);
    }
    arrfree(self->runners);
    free(self);
}
