// `starjar messages`: the reference page.
#include "cli/cli.h"
#include "protocol/table.h"

extern const cli_command cli_command_messages;

static int run(int argc, char **argv) {
    if (argc > 1) {
        return cli_misuse(&cli_command_messages, "It takes no %s.", argv[1]);
    }
    reference_write(stdout);
    return EXIT_SUCCESS;
}

const cli_command cli_command_messages = {
    "messages", "", "Prints every message that bots can send and receive, as Markdown.", run};
