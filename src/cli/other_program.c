#include "cli/other_program.h"

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/files.h"

#include <errno.h>
#include <unistd.h>

int launch_other_program(const char *name, int argc, char **argv, const char *extra) {
    file_path program = file_beside_program(name);
    char **arguments = NEW_ARRAY(char *, argc + 2);
    memcpy(arguments, argv, (size_t)argc * sizeof *argv);
    arguments[0] = program.text;
    arguments[argc] = (char *)extra;
    execv(program.text, arguments);

    reason why;
    reason_set(&why, "%s: %s. It is a program of its own, and may not be installed.", program.text,
               strerror(errno));
    free(arguments);
    return cli_fail(&why);
}
