// A pack over the base game. One that loads must give a world that can be played.
#include "content/sources.h"
#include "content/yaml.h"
#include "fuzz/worlds.h"

#include <ctype.h>

static source_list sources; // the base game, and a last place for the pack

// Each top-level key is a seed of its own, so that changes meet the small sections too.
static void seed_sections(const char *text) {
    for (const char *start = text, *end = text; *end; end++) {
        if (*end == '\n' && (!end[1] || isalpha((unsigned char)end[1]))) {
            char *section = strndup(start, (size_t)(end + 1 - start));
            fuzz_seed(section);
            free(section);
            start = end + 1;
        }
    }
}

void fuzz_prepare(void) {
    problem_list problems = {0};
    sources_add_base(&sources, CONTENT_BASE_FOLDER, &problems);
    REQUIRE(!problem_count(&problems), "The base game is missing.");
    arrput(sources.items, ((content_source){"pack", "pack.yaml"}));
    fuzz_each_file("content/base/*.yaml", seed_sections);
    fuzz_each_file("tests/*/*.yaml", fuzz_seed);
    fuzz_each_file("tests/packtools/packs/*.yaml", fuzz_seed);
    fuzz_each_example("yaml", fuzz_seed);
    fuzz_seed(RANDOM_PLAY_PACK);
}

bool fuzz_try(const char *input, size_t size) {
    (void)size;
    reason why = {0};
    // Bad syntax need not wait for the base game to load.
    arena pool = {0};
    bool parsed = yaml_parse(&pool, "pack.yaml", input, &why);
    arena_free(&pool);
    arrlast(sources.items).text = input;
    content *data =
        parsed ? content_from_sources(sources.items, LENGTH(sources.items), &why) : NULL;
    if (!data) {
        return fuzz_refused(why.text);
    }
    world *game = world_create(data, 1);
    world_add_player(game, "Ada");
    exercise_world(game);
    world_free(game);
    content_free(data);
    return true;
}
