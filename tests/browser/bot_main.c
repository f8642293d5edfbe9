// `starjar bot` alone, with which bench/browser times the rules in a browser.
#include "cli/cli.h"

extern const cli_command cli_command_bot;

int main(int argc, char **argv) {
    return cli_command_bot.run(argc, argv);
}
