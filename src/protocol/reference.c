#include "protocol/reference.h"

#include "base/format.h"
#include "protocol/table.h"

static void write_type(FILE *out, const field_def *field) {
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

static void write_members(FILE *out, const value_type *type, int indent);

static void write_member(FILE *out, const record_member *member, int indent) {
    static const char *const kinds[] = {
        [VALUE_INT] = "integer",  [VALUE_MONEY] = "money", [VALUE_BOOL] = "true or false",
        [VALUE_TEXT] = "text",    [VALUE_COLOR] = "color", [VALUE_JSON] = "JSON",
        [VALUE_RECORD] = "object"};
    static const char *const shapes[] = {[MEMBER_PLAIN] = "",
                                         [MEMBER_LIST] = " list",
                                         [MEMBER_MAP] = " by name",
                                         [MEMBER_NULLABLE] = " or null",
                                         [MEMBER_OPTIONAL] = "; optional",
                                         [MEMBER_NONZERO] = "; optional"};
    fprintf(out, "%*s- `%s` (%s%s)%s%s\n", indent, "", member->name, kinds[member->type->kind],
            shapes[member->shape], *member->about ? ": " : "", member->about);
    write_members(out, member->type, indent + 2);
}

static void write_members(FILE *out, const value_type *type, int indent) {
    if (type->name && indent > 0) {
        fprintf(out, "%*s- the fields of `%s`\n", indent, "", type->name);
    } else if (type->kind == VALUE_RECORD) {
        for (const record_member *member = type->members(); member->name; member++) {
            if (member->shape == MEMBER_INLINE) {
                write_members(out, member->type, indent);
            } else if (member->shape != MEMBER_IN_NAME) {
                write_member(out, member, indent);
            }
        }
    }
}

static void write_fields(FILE *out, const field_def *fields, int indent) {
    for (const field_def *field = fields; field && field->name; field++) {
        fprintf(out, "%*s- `%s` (", indent, "", field->name);
        write_type(out, field);
        fprintf(out, "%s)%s%s\n", field->optional ? "; optional" : "", *field->about ? ": " : "",
                field->about);
        write_fields(out, field->fields, indent + 2);
        if (field->rows) {
            write_members(out, field->rows, indent + 2);
        }
    }
}

static void write_message(FILE *out, const message_def *message) {
    fprintf(out, "\n#### `%s`\n\n%s", message->name, message->about);
    if (message->answer) {
        fprintf(out, " Answer: %s.", message->answer);
    } else if (message->answer_type) {
        fprintf(out, " Answer: `%s`.", message->answer_type->name);
    }
    if (message->failure) {
        fprintf(out, " A refusal comes with `%s`.", message->failure);
    }
    fputs(message->fields && message->fields->name ? "\n\n" : "\n", out);
    write_fields(out, message->fields, 0);
}

static void write_event(FILE *out, const event_def *event) {
    fprintf(out, "\n#### `%s`\n\n%s\n%s", event->name, event->about, event->fields ? "\n" : "");
    for (const event_field *field = event->fields; field && field->name; field++) {
        fprintf(out, "- `%s`%s%s\n", field->name, field->about ? ": " : "", field->about ?: "");
    }
}

void reference_write(FILE *out) {
    fputs("# Message reference\n\n"
          "Written by `starjar messages` from the message table. [Bots](bots.md) explains how "
          "messages are\nsent and answered. Money, jar counts and hashes are strings; "
          "`{location}` stands for a port's name.\n",
          out);
    for (const message_group *const *group = message_groups; *group; group++) {
        fprintf(out, "\n## %s\n\n### You send\n", (*group)->title);
        for (const message_def *message = (*group)->messages; message->name; message++) {
            write_message(out, message);
        }
        fputs("\n### The game sends\n", out);
        for (const event_def *event = (*group)->events; event && event->name; event++) {
            write_event(out, event);
        }
        for (const value_type *const *event = (*group)->typed_events; event && *event; event++) {
            fprintf(out, "\n#### `%s`\n\n%s\n%s", (*event)->name, (*event)->about,
                    (*event)->members()->name ? "\n" : "");
            write_members(out, *event, 0);
        }
    }
}
