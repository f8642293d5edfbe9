// The reference page, written from the message table.
#include "base/format.h"
#include "protocol/table.h"

static void write_field_type(FILE *out, const field_def *field) {
    static const char *const names[] = {
        [FIELD_MONEY] = "money", [FIELD_BOOL] = "true or false", [FIELD_TEXT] = "text",
        [FIELD_PLACE] = "place", [FIELD_ITEM] = "good",          [FIELD_LIST] = "list",
        [FIELD_BANK] = "bank",   [FIELD_OBJECT] = "object",      [FIELD_UNUSED] = "anything",
    };
    if (field->type == FIELD_INTEGER || field->type == FIELD_SECONDS) {
        fprintf(out, "%s to %s", format_count(MAX(field->min, 0)).text,
                format_count(field->max).text);
    } else if (field->type == FIELD_CHOICE) {
        for (int i = 0; field->choices[i]; i++) {
            fprintf(out, "%s`%s`", i ? ", " : "", field->choices[i]);
        }
    } else {
        fputs(names[field->type], out);
    }
}

// A record is written once: inside its only user, or under a heading that its users link to.
typedef struct {
    FILE *out;
    const value_type **seen;   // every record that some message holds
    const value_type **shared; // those held in several places, other than events
} reference_page;

static bool is_listed(const value_type **types, const value_type *type) {
    for (int i = 0; i < LENGTH(types); i++) {
        if (types[i] == type) {
            return true;
        }
    }
    return false;
}

static void note_use(reference_page *page, const value_type *type) {
    if (!type || !type->members || is_listed(page->shared, type)) {
        return;
    }
    if (!is_listed(page->seen, type)) {
        arrput(page->seen, type);
        for (const record_member *member = type->members(); member->name; member++) {
            note_use(page, member->type);
        }
    } else if (!type->name) {
        arrput(page->shared, type);
    }
}

static void find_shared_records(reference_page *page) {
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const value_type *const *event = (*group)->events; *event; event++) {
            note_use(page, *event);
        }
        for (const message_def *message = (*group)->messages; message->name; message++) {
            for (const field_def *field = message->fields; field->name; field++) {
                note_use(page, field->rows);
            }
        }
    }
}

static bool has_heading(const reference_page *page, const value_type *type) {
    return type->name || is_listed(page->shared, type);
}

static void write_link(FILE *out, const value_type *type) {
    const char *heading = type->name ?: type->tag;
    fprintf(out, "[`%s`](#", heading);
    for (const char *at = heading; *at; at++) {
        if (!strchr(".{}", *at)) {
            fputc(*at, out);
        }
    }
    fputc(')', out);
}

static void write_value_type(const reference_page *page, const value_type *type, bool many);

static void write_member_type(const reference_page *page, const record_member *member) {
    static const char *const before[MEMBER_SHAPE_COUNT] = {
        [MEMBER_LIST] = "list of ", [MEMBER_MAP] = "map of "};
    static const char *const after[MEMBER_SHAPE_COUNT] = {[MEMBER_NULLABLE] = " or null",
                                                          [MEMBER_OPTIONAL] = "; optional",
                                                          [MEMBER_NONZERO] = "; optional"};
    fputs(before[member->shape] ?: "", page->out);
    write_value_type(page, member->type, before[member->shape]);
    fputs(after[member->shape] ?: "", page->out);
}

static void write_value_type(const reference_page *page, const value_type *type, bool many) {
    static const char *const kinds[] = {
        [VALUE_INT] = "integer", [VALUE_MONEY] = "money",  [VALUE_BOOL] = "true or false",
        [VALUE_TEXT] = "text",   [VALUE_COLOR] = "color",  [VALUE_JSON] = "JSON",
        [VALUE_REAL] = "number", [VALUE_RECORD] = "object"};
    if (type->kind == VALUE_WRAPPER) {
        write_member_type(page, type->members());
    } else if (has_heading(page, type)) {
        write_link(page->out, type);
    } else {
        bool plural = many && (type->kind == VALUE_INT || type->kind == VALUE_RECORD);
        fprintf(page->out, "%s%s", kinds[type->kind], plural ? "s" : "");
    }
}

static void write_members(const reference_page *page, const value_type *type, int indent);

static void write_nested(const reference_page *page, const value_type *type, int indent) {
    if (type->kind == VALUE_WRAPPER) {
        write_nested(page, type->members()->type, indent);
    } else if (type->kind == VALUE_RECORD && !has_heading(page, type)) {
        write_members(page, type, indent);
    }
}

static void write_inline(const reference_page *page, const value_type *type, int indent) {
    if (has_heading(page, type)) {
        fprintf(page->out, "%*s- the fields of ", indent, "");
        write_link(page->out, type);
        fputc('\n', page->out);
    }
    write_nested(page, type, indent);
}

static void write_members(const reference_page *page, const value_type *type, int indent) {
    for (const record_member *member = type->members(); member->name; member++) {
        if (member->shape == MEMBER_INLINE) {
            write_inline(page, member->type, indent);
        } else if (member->shape == MEMBER_OPTIONAL_INLINE) {
            fprintf(page->out, "%*s- %s, also:\n", indent, "", member->about);
            write_inline(page, member->type, indent + 2);
        } else if (member->shape != MEMBER_IN_NAME) {
            fprintf(page->out, "%*s- `%s` (", indent, "", member->name);
            write_member_type(page, member);
            fprintf(page->out, ")%s%s\n", *member->about ? ": " : "", member->about);
            write_nested(page, member->type, indent + 2);
        }
    }
}

static void write_fields(const reference_page *page, const field_def *fields, int indent) {
    for (const field_def *field = fields; field && field->name; field++) {
        fprintf(page->out, "%*s- `%s` (", indent, "", field->name);
        write_field_type(page->out, field);
        if (field->rows) {
            fputs(" of ", page->out);
            write_value_type(page, field->rows, true);
        }
        fprintf(page->out, "%s)%s%s\n", field->optional ? "; optional" : "",
                *field->about ? ": " : "", field->about);
        write_fields(page, field->fields, indent + 2);
        if (field->rows) {
            write_nested(page, field->rows, indent + 2);
        }
    }
}

static void write_message(const reference_page *page, const message_def *message) {
    FILE *out = page->out;
    fprintf(out, "\n#### `%s`\n\n%s", message->name, message->about);
    if (message->answer) {
        fprintf(out, " Answer: %s.", message->answer);
    } else if (message->answer_type) {
        fputs(" Answer: ", out);
        write_link(out, message->answer_type);
        fputc('.', out);
    }
    if (message->failure) {
        fprintf(out, " A refusal comes with `%s`.", message->failure->name);
    }
    fputs(message->fields->name ? "\n\n" : "\n", out);
    write_fields(page, message->fields, 0);
}

void reference_write(FILE *out) {
    reference_page page = {out};
    find_shared_records(&page);
    fputs(
        "# Message reference\n\n"
        "Written by `starjar messages` from the message table. [Bots](bots.md) explains how "
        "messages are\nsent and answered. `{location}` stands for a port's name. Money is a whole "
        "number in a string,\nand so are jar counts and others that grow as large. A color is "
        "`#RRGGBB`, and a map is an\nobject whose keys are names. An event inside another has no "
        "`event` field.\n",
        out);
    for (const message_group *const *group = message_groups; *group; group++) {
        fprintf(out, "\n## %s\n\n### You send\n", (*group)->title);
        for (const message_def *message = (*group)->messages; message->name; message++) {
            write_message(&page, message);
        }
        fputs("\n### The game sends\n", out);
        for (const value_type *const *event = (*group)->events; *event; event++) {
            fprintf(out, "\n#### `%s`\n\n%s\n%s", (*event)->name, (*event)->about,
                    (*event)->members()->name ? "\n" : "");
            write_members(&page, *event, 0);
        }
    }
    fputs("\n## Records that several messages share\n", out);
    for (int i = 0; i < LENGTH(page.shared); i++) {
        fprintf(out, "\n### `%s`\n\n", page.shared[i]->tag);
        write_members(&page, page.shared[i], 0);
    }
    arrfree(page.seen);
    arrfree(page.shared);
}
