#include "platform/programs.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

bool program_run(const char *const *arguments, reason *why) {
    pid_t child;
    int failure = posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ);
    if (failure) {
        return REFUSE(why, "Can't run %s: %s.", arguments[0], strerror(failure));
    }
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 || REFUSE(why, "%s failed.", arguments[0]);
}

void program_replace(char *const *arguments, reason *why) {
    execv(arguments[0], arguments);
    reason_set(why, "Can't run %s: %s.", arguments[0], strerror(errno));
}
