#include "support/support.h"

#include "base/hash.h"
#include "base/text.h"
#include "platform/entropy.h"
#include "platform/paths.h"

#include <ftw.h>

static char scratch_folder[256];

int64_t roll(dice *source, int64_t low, int64_t high) {
    uint64_t bits = random_at(source->seed, 0, 0, source->rolls++);
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    return (int64_t)((uint64_t)low + (span ? bits % span : bits));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void) {
    nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

file_path scratch_path(const char *name) {
    if (!scratch_folder[0]) {
        text_format(scratch_folder, sizeof scratch_folder, "%s/starjar-test-%06" PRIx64,
                    getenv("TMPDIR") ?: getenv("TEMP") ?: "/tmp", entropy_bits() >> 40);
        assert_false(file_exists(scratch_folder));
        assert_true(file_make_folders(scratch_folder, NULL));
        atexit(remove_scratch_folder);
    }
    file_path path;
    text_format(path.text, sizeof path.text, "%s/%s", scratch_folder, name);
    return path;
}

// No test may read or change the files of whoever runs it.
__attribute__((constructor)) static void leave_the_player_alone(void) {
    static file_path settings[3]; // the environment keeps them
    settings[0] = path_format("XDG_DATA_HOME=%s", scratch_path("xdg-data").text);
    settings[1] = path_format("XDG_CONFIG_HOME=%s", scratch_path("xdg-config").text);
    settings[2] = path_format("APPDATA=%s", scratch_path("application-data").text);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        putenv(settings[i].text);
    }
}
