#include "platform/programs.h"

#include "base/long_text.h"
#include "base/memory.h"
#include "platform/entropy.h"
#include "platform/paths.h"
#include "platform/windows/win32.h"

#include <errno.h>

// A program is given one line, which it splits again. In quotes, only the backslashes that come
// before a quote are escapes.
static char *command_line(const char *const *arguments) {
    long_text line = {0};
    for (; *arguments; arguments++) {
        long_text_print(&line, "%s\"", line.length ? " " : "");
        for (const char *at = *arguments; *at; at++) {
            char next = at[strspn(at, "\\")];
            long_text_print(&line, "%s%c", next == '"' || !next ? "\\" : "", *at);
        }
        long_text_print(&line, "\"");
    }
    return line.text;
}

static HANDLE start(const char *const *arguments, STARTUPINFOA streams, DWORD flags, reason *why) {
    char *line = command_line(arguments);
    streams.cb = sizeof streams;
    PROCESS_INFORMATION started = {0};
    if (CreateProcessA(arguments[0], line, NULL, NULL, TRUE, flags, NULL, NULL, &streams,
                       &started)) {
        CloseHandle(started.hThread);
    } else {
        windows_fail();
        reason_set(why, "%s could not be started: %s.", arguments[0], strerror(errno));
    }
    free(line);
    return started.hProcess;
}

static bool has_window(const char *program) {
    return strstr(path_name(program), "window");
}

// No process can become another here, so this one waits, and ends as the other does. But a console
// that a double click opened for us alone would stay behind the window.
void program_replace(char *const *arguments, reason *why) {
    bool leaves = has_window(arguments[0]) && GetConsoleProcessList(&(DWORD){0}, 1) == 1 &&
                  GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &(DWORD){0});
    STARTUPINFOA streams = {.dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    HANDLE process =
        start((const char *const *)arguments, leaves ? (STARTUPINFOA){0} : streams, 0, why);
    DWORD status = EXIT_SUCCESS;
    if (process && !leaves) {
        WaitForSingleObject(process, INFINITE);
        GetExitCodeProcess(process, &status);
    }
    if (process) {
        exit((int)status);
    }
}

// In the background.

// Its streams are files and not pipes, so that neither side can block the other.
struct child {
    HANDLE process, errors;
};

// Not tmpfile, which tries the root of the drive.
static HANDLE scratch_file(const char *text) {
    file_path folder = {""};
    GetTempPathA(sizeof folder.text, folder.text);
    SECURITY_ATTRIBUTES handed_on = {sizeof handed_on, .bInheritHandle = TRUE};
    HANDLE file = CreateFileA(path_format("%sstarjar-%" PRIx64, folder.text, entropy_bits()).text,
                              GENERIC_READ | GENERIC_WRITE, 0, &handed_on, CREATE_NEW,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (!WriteFile(file, text, (DWORD)strlen(text), &(DWORD){0}, NULL)) {
        CloseHandle(file);
        return NULL;
    }
    SetFilePointer(file, 0, NULL, FILE_BEGIN);
    return file;
}

child *child_start(const char *const *arguments, const char *input, reason *why) {
    STARTUPINFOA streams = {.dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = scratch_file(input),
                            .hStdOutput = scratch_file(""),
                            .hStdError = scratch_file("")};
    child *self = NEW(child);
    self->errors = streams.hStdError;
    if (streams.hStdInput && streams.hStdOutput && streams.hStdError) {
        self->process = start(arguments, streams, CREATE_NO_WINDOW, why);
    } else {
        reason_set(why, "%s could not be started: no temporary file can be made.", arguments[0]);
    }
    CloseHandle(streams.hStdInput);
    CloseHandle(streams.hStdOutput);
    if (!self->process) {
        child_free(self);
        return NULL;
    }
    return self;
}

child_state child_poll(child *self, reason *why) {
    if (WaitForSingleObject(self->process, 0) == WAIT_TIMEOUT) {
        return CHILD_RUNNING;
    }
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(self->process, &status);
    if (status == EXIT_SUCCESS) {
        return CHILD_SUCCEEDED;
    }
    char said[sizeof why->text] = "";
    SetFilePointer(self->errors, 0, NULL, FILE_BEGIN);
    ReadFile(self->errors, said, sizeof said - 1, &(DWORD){0}, NULL);
    const char *line = *said ? said : "It stopped without saying why.";
    reason_set(why, "%.*s", (int)strcspn(line, "\r\n"), line);
    return CHILD_FAILED;
}

void child_free(child *self) {
    if (self) {
        CloseHandle(self->process);
        CloseHandle(self->errors);
    }
    free(self);
}
