// starjar-render, which `starjar blueprint render` starts so that `starjar` needs no Cairo.
#include "art/export/export.h"
#include "base/text.h"
#include "cli/design_file.h"
#include "platform/files.h"
#include "platform/signals.h"

enum { MEASURING_EFFORT = 2500 };

static void report(const blueprint_request *request, const export_order *order,
                   const export_file *file) {
    if (*file->fault.text) {
        fprintf(stderr, "starjar: The picture says that it is not valid for %s: %s\n",
                order->puzzle->id, file->fault.text);
    }
    reason path;
    reason_set(&path, "%s", request->output);
    if (request->json) {
        cli_print_json(json_pack("{ss si si si}", "file", path.text, "width", file->size.x,
                                 "height", file->size.y, "bytes", (int)file->bytes.length));
    } else {
        printf("Wrote %s: %d by %d pixels, %d kB.\n", path.text, file->size.x, file->size.y,
               ((int)file->bytes.length + 999) / 1000);
    }
}

static bool draw(const blueprint_request *request, const export_order *order, reason *why) {
    export_file file;
    art_context *art = art_open();
    bool drawn =
        export_design(art, order, &file, why) ||
        REFUSE(why, "%s: %s", text_equal(request->path, "-") ? "Standard input" : request->path,
               why->text);
    art_close(art);
    bool written = drawn && file_write(request->output, file.bytes.text, file.bytes.length, why);
    if (written) {
        report(request, order, &file);
    }
    export_file_free(&file);
    return written;
}

static int run(const blueprint_request *request, export_format format) {
    reason why;
    design_file file;
    bool done = design_file_open(&file, request->path, request->challenge, request->packs, &why) &&
                draw(request,
                     &(export_order){format, EXPORT_CAPTIONED, file.rules.data, &file.plan.design,
                                     file.rules.puzzle, file.plan.author, MEASURING_EFFORT},
                     &why);
    design_file_close(&file);
    return done ? EXIT_SUCCESS : cli_fail(&why);
}

int main(int argc, char **argv) {
    static const cli_command command = {"blueprint", BLUEPRINT_ARGUMENTS};
    signals_let_writes_fail(); // so that half a picture is cleared up
    blueprint_request request;
    export_format format;
    int status = blueprint_request_parse(&request, &command, argc, argv);
    if (status == 0) {
        status = request.output && export_format_of(request.output, &format)
                     ? run(&request, format)
                     : cli_misuse(&command, "The picture's name must end in .png, .svg or .gif.");
    }
    arrfree(request.packs);
    return status;
}
