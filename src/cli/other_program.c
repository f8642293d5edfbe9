#include "cli/other_program.h"

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/paths.h"
#include "platform/programs.h"

int launch_other_program(const char *name, int argc, char **argv, const char *extra) {
    file_path program = file_beside_program(name);
    char **arguments = NEW_ARRAY(char *, argc + 2);
    memcpy(arguments, argv, (size_t)argc * sizeof *argv);
    arguments[0] = program.text;
    arguments[argc] = (char *)extra;
    reason why;
    if (file_exists(program.text)) {
        program_replace(arguments, &why);
    } else {
        reason_set(&why, "This needs %s, which is not there. Install the package %s.", program.text,
                   name);
    }
    free(arguments);
    return cli_fail(&why);
}
