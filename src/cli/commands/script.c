// `starjar script`: one message a line in, one answer a line out.
#include "cli/launch.h"
#include "host/host.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "protocol/table.h"

#include <errno.h>

extern const cli_command cli_command_script;

enum { MAX_WIDE_BYTES = 64 << 20 };

// Standard input as it arrives or, if it had to be decoded, all of it in `text`.
typedef struct {
    char *text;
    size_t used;
} script;

// These bytes begin a byte-order mark of UTF-16, and are never in UTF-8.
static bool script_open(script *in, reason *why) {
    int first = ungetc(getchar(), stdin);
    bool wide = first == 0xFF || first == 0xFE;
    *in = (script){wide ? file_read_text("-", MAX_WIDE_BYTES, why) : NULL};
    return !wide || in->text;
}

static int next_byte(script *in) {
    if (!in->text) {
        return getchar();
    }
    return in->text[in->used] ? (unsigned char)in->text[in->used++] : EOF;
}

// Keeps one byte more than a message may have, so that a longer line is refused and not cut.
static bool read_line(script *in, char *line, size_t *length) {
    int byte = next_byte(in);
    bool any = byte != EOF;
    for (*length = 0; byte != EOF && byte != '\n'; byte = next_byte(in)) {
        if (*length <= MESSAGE_MAX_BYTES) {
            line[(*length)++] = (char)byte;
        }
    }
    return any;
}

static size_t bom_length(const char *line, size_t length) {
    return length >= 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static bool play(host *game, reason *why) {
    script in;
    if (!script_open(&in, why)) {
        return false;
    }
    char *line = NEW_ARRAY(char, MESSAGE_MAX_BYTES + 1);
    bool saving = true;
    for (size_t length = 0; saving && !ferror(stdout) && read_line(&in, line, &length);) {
        size_t skipped = bom_length(line, length);
        json_t *answer = script_host_answer(game, line + skipped, length - skipped, why);
        saving = answer;
        cli_print_json(answer
                           ?: json_pack("{s:b,s:I,s:s,s:[]}", "ok", false, "tick",
                                        (json_int_t)game->career.game->tick, "error", why->text,
                                        "events"));
        fflush(stdout);
    }
    free(line);
    free(in.text);
    return saving && (!ferror(stdout) || errno == EPIPE ||
                      REFUSE(why, "The answers can't be written: %s.", strerror(errno)));
}

static int run(int argc, char **argv) {
    world_options options = {0};
    const cli_option known[] = {WORLD_OPTIONS(&options), {0}};
    if (!cli_parse(&cli_command_script, ":", known, argc, argv)) {
        return EXIT_USAGE;
    }
    if (optind < argc) {
        return cli_misuse(&cli_command_script, "Messages come on standard input, not from %s.",
                          argv[optind]);
    }
    signals_let_writes_fail(); // a reader that leaves ends the loop, and the save closes cleanly

    reason why;
    options.host.notes = stderr;
    host *game = script_host_open(&options.host, &why);
    if (!game) {
        return cli_fail(&why);
    }
    bool played = play(game, &why);
    bool saved = script_host_close(game, played ? &why : NULL);
    return played && saved ? EXIT_SUCCESS : cli_fail(&why);
}

const cli_command cli_command_script = {
    "script", "[--save FILE] [--seed N] [--pack PATH]...",
    "Plays by JSON Lines on standard input. Without --save nothing is stored.", run};
