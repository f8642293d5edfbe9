#include "platform/programs.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

bool program_run(const char *const *arguments, reason *why) {
    pid_t id;
    int failure = posix_spawnp(&id, arguments[0], NULL, NULL, (char *const *)arguments, environ);
    if (failure) {
        return REFUSE(why, "Can't run %s: %s.", arguments[0], strerror(failure));
    }
    int status = -1;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 || REFUSE(why, "%s failed.", arguments[0]);
}

void program_replace(char *const *arguments, reason *why) {
    execv(arguments[0], arguments);
    reason_set(why, "Can't run %s: %s.", arguments[0], strerror(errno));
}

// In the background.

// Its streams are files and not pipes, so that neither side can block the other.
struct child {
    pid_t id;
    FILE *errors;
};

static int spawn(child *self, const char *const *arguments, FILE *input) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, fileno(self->errors), STDERR_FILENO);
    // So that it holds no lock on a save, if it outlives the game.
    posix_spawn_file_actions_addclosefrom_np(&streams, STDERR_FILENO + 1);
    int error =
        posix_spawn(&self->id, arguments[0], &streams, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

child *child_start(const char *const *arguments, const char *input, reason *why) {
    child *self = NEW(child);
    self->errors = tmpfile();
    FILE *given = tmpfile();
    bool ready =
        self->errors && given && fputs(input, given) >= 0 && fseek(given, 0, SEEK_SET) == 0;
    int error = ready ? spawn(self, arguments, given) : errno;
    if (given) {
        fclose(given);
    }
    if (!ready || error) {
        reason_set(why, "%s could not be started: %s.", arguments[0], strerror(error));
        child_free(self);
        return NULL;
    }
    return self;
}

child_state child_poll(child *self, reason *why) {
    int status = 0;
    pid_t ended = waitpid(self->id, &status, WNOHANG);
    if (ended == 0) {
        return CHILD_RUNNING;
    }
    if (ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0) {
        return CHILD_SUCCEEDED;
    }
    char line[sizeof why->text];
    if (fseek(self->errors, 0, SEEK_SET) == 0 && fgets(line, sizeof line, self->errors)) {
        reason_set(why, "%.*s", (int)strcspn(line, "\n"), line);
    } else {
        reason_set(why, "It stopped without saying why.");
    }
    return CHILD_FAILED;
}

void child_free(child *self) {
    if (self && self->errors) {
        fclose(self->errors);
    }
    free(self);
}
