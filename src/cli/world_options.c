#include "cli/world_options.h"

int world_options_take(world_options *options, const cli_command *subcommand, int option,
                       char **argv) {
    money seed = 0;
    switch (option) {
    case 'f':
        options->host.path = optarg;
        return *optarg ? 0 : cli_misuse(subcommand, "--save needs a file name.");
    case 'p':
        if (options->host.pack_count == CLI_MAX_PACKS) {
            return cli_misuse(subcommand, "At most %d packs can be named.", CLI_MAX_PACKS);
        }
        options->packs[options->host.pack_count++] = optarg;
        options->host.packs = options->packs;
        return 0;
    case 's':
        if (!money_parse(optarg, &seed) || seed < 0 || seed > UINT64_MAX) {
            return cli_misuse(subcommand, "--seed must be a whole number from 0 to %" PRIu64 ".",
                              UINT64_MAX);
        }
        options->seed = (uint64_t)seed;
        options->host.seed = &options->seed;
        return 0;
    default:
        return cli_bad_option(subcommand, option, argv);
    }
}
