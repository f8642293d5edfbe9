// starjar system: writes the star system of a seed as a content pack.
#include "base/memory.h"
#include "base/text.h"
#include "cli/cli.h"
#include "generator/generator.h"

extern const cli_command cli_command_system;

static int print_system(const char **packs, int argc, char **argv) {
    int64_t seed = 0;
    if (optind != argc - 1 || !text_to_int(argv[optind], &seed) || seed < 0) {
        return cli_misuse(&cli_command_system, "Give one seed: a whole number, from 0.");
    }
    reason why;
    content *base = content_load(packs, LENGTH(packs), &why);
    char *pack =
        base ? generator_write(base->sources, base->source_count, (uint64_t)seed, &why) : NULL;
    content_free(base);
    if (!pack) {
        return cli_fail(&why);
    }
    fputs(pack, stdout);
    free(pack);
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv) {
    const char **packs = NULL;
    const cli_option known[] = {{"pack", .list = &packs}, {0}};
    int status = cli_parse(&cli_command_system, ":", known, argc, argv)
                     ? print_system(packs, argc, argv)
                     : EXIT_USAGE;
    arrfree(packs);
    return status;
}

const cli_command cli_command_system = {
    "system", "SEED [--pack PATH]...",
    "Prints the star system of a seed, as a content pack to play or edit.", run};
