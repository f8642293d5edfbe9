// starjar serve: starts starjar-server, so that the game needs none of a server's libraries.
#include "cli/cli.h"

static int run(int argc, char **argv) {
    return launch_other_program("starjar-server", argc, argv, NULL);
}

const cli_command cli_command_serve = {
    "serve", "[--listen HOST:PORT] [--db FILE|postgres://...] [OPTION]... [COMMAND]",
    "Runs a community server. `starjar serve help` lists its options and commands.", run};
