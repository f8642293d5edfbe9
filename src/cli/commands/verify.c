// `starjar verify`: replays a save's journal and compares the result with its state.
#include "base/hash.h"
#include "cli/cli.h"
#include "protocol/wire.h"
#include "store/career.h"

extern const cli_command cli_command_verify;

static void report_json(const career_proof *proof, const reason *failure) {
    json_t *report = json_pack("{s:b}", "ok", !failure);
    if (failure) {
        wire_put_text(report, "error", failure->text);
    } else {
        wire_put_int(report, "commands", proof->commands);
        wire_put_int(report, "ticks", proof->ticks);
        wire_put_bool(report, "clock_moved", proof->clock_moved);
        wire_put_text(report, "hash", hash_format(proof->hash).text);
    }
    cli_print_json(report);
}

static void report_text(const career_proof *proof) {
    printf("The save matches its journal: %" PRId64 " command%s over %s, ending in state %s.\n",
           proof->commands, proof->commands == 1 ? "" : "s",
           format_duration(proof->ticks / TICKS_PER_SECOND).text, hash_format(proof->hash).text);
    if (proof->clock_moved) {
        puts("A script has moved its clock, or its date was reset, so it can't be ranked.");
    }
}

static int run(int argc, char **argv) {
    bool json = false;
    if (!cli_parse(&cli_command_verify, ":", (cli_option[]){{"json", .flag = &json}, {0}}, argc,
                   argv)) {
        return EXIT_USAGE;
    }
    if (argc - optind != 1) {
        return cli_misuse(&cli_command_verify, "Name one save.");
    }
    reason why;
    career_proof proof = {0};
    save_file *save = save_open_checking_log(argv[optind], &why);
    bool proven = save && career_verify(save, &proof, &why);
    save_close(save);
    if (json) {
        report_json(&proof, proven ? NULL : &why);
    } else if (proven) {
        report_text(&proof);
    }
    return proven ? EXIT_SUCCESS : cli_fail(&why);
}

const cli_command cli_command_verify = {
    "verify", "SAVE [--json]",
    "Replays a save's journal from its checkpoint, and compares the result with its state.", run};
