// starjar-render, which `starjar blueprint render` starts so that `starjar` needs no Cairo.
#include "art/export/export.h"
#include "base/text.h"
#include "challenge/book.h"
#include "cli/blueprint_request.h"
#include "cli/design_file.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "protocol/wire.h"

enum { MEASURING_EFFORT = 2500 };

static void report(const blueprint_request *request, const export_file *file) {
    if (*file->fault.text) {
        fprintf(stderr, "starjar: The picture says that it is not valid for %s: %s\n",
                request->challenge, file->fault.text);
    }
    reason path;
    reason_set(&path, "%s", request->output);
    if (request->json) {
        cli_print_json(json_pack("{ss si si si}", "file", path.text, "width", file->size.x,
                                 "height", file->size.y, "bytes", LENGTH(file->bytes)));
    } else {
        printf("Wrote %s: %d by %d pixels, %d kB.\n", path.text, file->size.x, file->size.y,
               (LENGTH(file->bytes) + 999) / 1000);
    }
}

static bool draw(const blueprint_request *request, const export_order *order, reason *why) {
    export_file file;
    art_studio *studio = studio_open();
    bool drawn =
        export_design(studio, order, &file, why) ||
        REFUSE(why, "%s: %s", text_equal(request->path, "-") ? "Standard input" : request->path,
               why->text);
    studio_close(studio);
    bool written = drawn && file_write(request->output, file.bytes, arrlenu(file.bytes), why);
    if (written) {
        report(request, &file);
    }
    export_file_free(&file);
    return written;
}

static bool render(const blueprint_request *request, export_order order, reason *why) {
    factory_design design;
    json_t *root = design_file_read_both(order.data, request->path, &design, why);
    order.design = &design;
    order.author = wire_text(root, "author");
    bool done = root && draw(request, &order, why);
    design_free(&design);
    json_decref(root);
    return done;
}

static int run(const blueprint_request *request, export_format format) {
    reason why;
    export_order order = {format, EXPORT_CAPTIONED, .effort = MEASURING_EFFORT};
    bool done;
    if (request->challenge) {
        puzzle_book *book = puzzle_book_load(NULL, &why);
        order.data = book ? book->data : NULL;
        order.puzzle = book ? puzzle_book_find(book, request->challenge, &why) : NULL;
        done = order.puzzle && render(request, order, &why);
        puzzle_book_free(book);
    } else {
        content *data = puzzle_book_tool_content(request->packs, LENGTH(request->packs), &why);
        order.data = data;
        done = data && render(request, order, &why);
        content_free(data);
    }
    return done ? EXIT_SUCCESS : cli_fail(&why);
}

int main(int argc, char **argv) {
    static const cli_command blueprint = {"blueprint", BLUEPRINT_ARGUMENTS};
    signals_let_writes_fail(); // so that half a picture is cleared up
    blueprint_request request;
    export_format format;
    int status = blueprint_request_parse(&request, &blueprint, argc, argv);
    if (status == 0) {
        status = request.output && export_format_of(request.output, &format)
                     ? run(&request, format)
                     : cli_misuse(&blueprint, "The picture's name must end in .png, .svg or .gif.");
    }
    arrfree(request.packs);
    return status;
}
