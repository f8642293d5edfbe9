// starjar serve: starts starjar-server, so that the game needs none of a server's libraries.
#include "cli/cli.h"
#include "platform/files.h"

#include <errno.h>
#include <unistd.h>

static int run(int argc, char **argv) {
    (void)argc;
    file_path program = file_beside_program("starjar-server");
    char *own_name = argv[0];
    argv[0] = program.text;
    execv(program.text, argv);
    argv[0] = own_name;

    reason why;
    reason_set(&why, "%s: %s.", program.text, strerror(errno));
    return cli_fail(&why);
}

const cli_command cli_command_serve = {
    "serve", "[--listen HOST:PORT] [--db FILE|postgres://...] [OPTION]... [COMMAND]",
    "Runs a community server. `starjar serve help` lists its options and commands.", run};
