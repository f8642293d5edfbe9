#include "cli/design_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "challenge/custom/shelf.h"
#include "factory/fields.h"
#include "factory/share_code.h"
#include "platform/files.h"

static bool name_the_file(const char *path, reason *why) {
    return REFUSE(why, "%s: %s", text_equal(path, "-") ? "Standard input" : path, why->text);
}

static custom_challenge *read_custom(const content *data, const char *given, reason *why) {
    if (share_code_is_in(given) && !file_exists(given)) {
        return custom_read(data, given, why);
    }
    char *text = file_read_text(given, CUSTOM_MAX_BYTES, why);
    custom_challenge *challenge = text ? custom_read(data, text, why) : NULL;
    if (text && !challenge) {
        (void)name_the_file(given, why);
    }
    free(text);
    return challenge;
}

const puzzle_def *challenge_argument(const puzzle_book *book, const char *given, bool keep,
                                     reason *why) {
    bool shelved = custom_is_id(given);
    // No id has a dot or a slash.
    bool brought = strpbrk(given, "./") || text_equal(given, "-") || share_code_is_in(given) ||
                   (!puzzle_book_held(book, given) && file_is_ordinary(given));
    if (!shelved && !brought) {
        return puzzle_book_find(book, given, why);
    }
    custom_challenge *challenge =
        (shelved ? custom_from_shelf : read_custom)(book->data, given, why);
    bool proven = challenge && custom_prove(book->data, challenge, why);
    reason unkept;
    if (proven && keep && !shelved && !custom_shelve(challenge, &unkept)) {
        fprintf(stderr, "starjar: The challenge is not kept, so its id won't work. %s\n",
                unkept.text);
    }
    const puzzle_def *puzzle = proven ? puzzle_book_add(book, &challenge->puzzle) : NULL;
    custom_free(challenge);
    return puzzle;
}

bool design_file_open(design_file *file, const char *path, const char *challenge,
                      const char **packs, reason *why) {
    *file = (design_file){0};
    char *text = file_read_text(path, DESIGN_MAX_BYTES, why);
    if (!text) {
        return false;
    }
    bool parsed = blueprint_open(&file->document, text, DESIGN_MAX_BYTES, why);
    free(text);
    const char *named = "";
    if (!parsed || !field_text(file->document.root, "challenge", &named, why)) {
        return name_the_file(path, why);
    }
    if (challenge || *named) {
        file->book = puzzle_book_load(NULL, why);
    } else {
        file->career = puzzle_book_tool_content(packs, LENGTH(packs), why);
    }
    const puzzle_def *chosen =
        file->book && challenge ? challenge_argument(file->book, challenge, false, why) : NULL;
    if ((!file->book && !file->career) || (challenge && !chosen)) {
        return false;
    }
    return (rules_named(file->book, file->career, chosen ? chosen->id : named, &file->rules, why) &&
            blueprint_from_document(file->rules.data, &file->document, &file->plan, why)) ||
           name_the_file(path, why);
}

void design_file_close(design_file *file) {
    design_document_close(&file->document);
    design_free(&file->plan.design);
    puzzle_book_free(file->book);
    content_free(file->career);
}

static bool parse_action(const char *word, blueprint_action *out) {
    static const char *const words[] = {"encode", "decode", "render"};
    for (*out = 0; *out <= BLUEPRINT_RENDER; (*out)++) {
        if (text_equal(word, words[*out])) {
            return true;
        }
    }
    return false;
}

int blueprint_request_parse(blueprint_request *out, const cli_command *command, int argc,
                            char **argv) {
    *out = (blueprint_request){0};
    const cli_option known[] = {{"json", .flag = &out->json},
                                {"pack", .list = &out->packs},
                                {"output", 'o', .text = &out->output},
                                {"challenge", .text = &out->challenge},
                                {0}};
    if (!cli_parse(command, ":o:", known, argc, argv)) {
        return EXIT_USAGE;
    }
    if (optind == argc || !parse_action(argv[optind], &out->action)) {
        return cli_misuse(command, "Say render, encode or decode first.");
    }
    if (optind != argc - 2) {
        return cli_misuse(command, "Give one design: a file holding JSON or a share code, or - "
                                   "for standard input.");
    }
    out->path = argv[optind + 1];
    if (strlen(out->path) > 24 && text_starts_with(out->path, "SJ1e")) {
        return cli_misuse(command, "Put the share code in a file, or pipe it in and give -.");
    }
    if (out->action != BLUEPRINT_RENDER && out->output) {
        return cli_misuse(command, "-o goes only with render.");
    }
    if (out->action == BLUEPRINT_RENDER && !out->output) {
        return cli_misuse(command, "Say where the picture goes, such as -o design.png.");
    }
    if (out->challenge && out->packs) {
        return cli_misuse(command,
                          "A challenge uses the workshop's own parts, so leave out --pack.");
    }
    return 0;
}
