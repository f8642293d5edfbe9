// A save from someone else. Its digests stop damage but not forgery, so an input is either
//   {"TABLE": [ROW...]}   tables to put in place of a career's own, past the digests; or
//   OFFSET BYTE ...       damage to the file, which is then imported.
#include "fuzz/worlds.h"
#include "world/state/tables.h"

static char *file;
static size_t file_size;
static uint64_t career_hash;

static void write_sample_file(const sample_career *sample) {
    reason why;
    file_path path = scratch_path("sample.starjar");
    const world *game = sample->game->host->career.game;
    save_batch batch = {{game->tick},
                        .state = sample->state,
                        .content = sample->data,
                        .with_content = true,
                        .checkpoint = true};
    REQUIRE(save_create(path.text, &batch, &why), "%s", why.text);
    file = file_read(path.text, 16 << 20, &file_size, &why);
    REQUIRE(file, "%s", why.text);
    career_hash = state_hash(game);
}

void fuzz_prepare(void) {
    const sample_career *sample = sample_career_get();
    write_sample_file(sample);
    for (int i = 0; i < state_table_count; i++) {
        json_t *rows = json_object_get(sample->state, state_tables[i].name);
        if (json_array_size(rows)) {
            fuzz_seed_json(json_pack("{sO}", state_tables[i].name, rows));
        }
    }
    fuzz_seed("60 1\n");
    fuzz_seed("4100 255 20000 7\n");
}

static bool try_tables(json_t *tables, reason *why) {
    const sample_career *sample = sample_career_get();
    json_t *state = json_copy(sample->state);
    json_object_update_existing(state, tables);
    world *game = state_import(sample->data, state, why);
    json_decref(state);
    if (!game) {
        return false;
    }
    exercise_world(game);
    world_free(game);
    return true;
}

static void write_damaged(const char *path, const char *damage) {
    char *bytes = memory_copy(file, file_size);
    for (char *end = NULL; end != damage;) {
        damage = end ?: damage;
        size_t offset = strtoull(damage, &end, 10) % file_size;
        if (end != damage) {
            bytes[offset] = (char)strtoull(end, &end, 10);
        }
    }
    REQUIRE(file_write(path, bytes, file_size, NULL), "%s can't be written.", path);
    free(bytes);
}

static bool try_damage(const char *damage, reason *why) {
    file_path path = scratch_path("damaged.starjar");
    remove(save_log_path(path.text).text);
    write_damaged(path.text, damage);
    save_file *save = save_open(path.text, why);
    career loaded = {0};
    bool accepted = save && career_restore(save, NULL, 0, &loaded, why);
    REQUIRE(!accepted || state_hash(loaded.game) == career_hash, "Damage went unnoticed.");
    career_free(&loaded);
    save_close(save);
    return accepted;
}

bool fuzz_try(const char *input, size_t size) {
    reason why = {0};
    if (*input >= '0' && *input <= '9') {
        return try_damage(input, &why) || fuzz_refused(why.text);
    }
    json_t *tables = json_loadb(input, size, 0, NULL);
    bool accepted = json_is_object(tables) && (try_tables(tables, &why) || fuzz_refused(why.text));
    json_decref(tables);
    return accepted;
}
