#include "sound/sheet.h"

#include "base/text.h"
#include "sound/harmony.h"

typedef struct {
    sheet *paper;
    int line;
    const char **words;         // of this line
    int stave[SHEET_MAX_PARTS]; // each part's in this section, counting from 1; 0 until it has one
} reader;

static bool read_number(const char *word, int least, int most, int *out, reason *why) {
    int64_t number = 0;
    if (!text_to_int(word, &number) || number < least || number > most) {
        return REFUSE(why, "%s is not a number from %d to %d.", word, least, most);
    }
    *out = (int)number;
    return true;
}

static bool find_section(const sheet *paper, const char *name, int *index, reason *why) {
    for (*index = 0; *index < LENGTH(paper->sections); ++*index) {
        if (text_equal(paper->sections[*index].name, name)) {
            return true;
        }
    }
    return REFUSE(why, "No section is called %s.", name);
}

static bool read_part(reader *in, reason *why) {
    const char **words = in->words;
    if (LENGTH(words) != 6 || in->paper->part_count == SHEET_MAX_PARTS) {
        return REFUSE(why, "Each of at most %d parts is: part NAME INSTRUMENT LEVEL PAN LOWEST.",
                      SHEET_MAX_PARTS - 1);
    }
    sheet_part *part = &in->paper->parts[in->paper->part_count++];
    part->name = words[1];
    while (!text_equal(instruments[part->instrument].name, words[2])) {
        if (++part->instrument == INSTRUMENT_COUNT) {
            return REFUSE(why, "No instrument is called %s.", words[2]);
        }
    }
    int level = 0;
    int pan = 0;
    if (!read_number(words[3], 1, 200, &level, why) ||
        !read_number(words[4], -100, 100, &pan, why)) {
        return false;
    }
    part->level = (float)level / 100;
    part->pan = (float)pan / 100;
    return pitch_read(words[5], &part->lowest) || REFUSE(why, "%s is not a note.", words[5]);
}

static bool read_section(reader *in, reason *why) {
    sheet_section section = {0};
    int model = 0;
    if (LENGTH(in->words) == 4 && text_equal(in->words[2], "like")) {
        if (!find_section(in->paper, in->words[3], &model, why)) {
            return false;
        }
        section = in->paper->sections[model];
    } else if (LENGTH(in->words) != 2) {
        return REFUSE(why, "A section starts: section NAME, or section NAME like OTHER.");
    }
    section.name = in->words[1];
    arrput(in->paper->sections, section);
    memset(in->stave, 0, sizeof in->stave);
    return true;
}

static bool read_form(reader *in, reason *why) {
    for (int i = 1; i < LENGTH(in->words); i++) {
        if (!find_section(in->paper, in->words[i], arraddnptr(in->paper->form, 1), why)) {
            return false;
        }
    }
    return true;
}

static bool read_bars(reader *in, int part, reason *why) {
    sheet *paper = in->paper;
    if (!paper->sections) {
        return REFUSE(why, "Bars belong in a section.");
    }
    if (!in->stave[part]) {
        arrput(paper->staves, NULL);
        in->stave[part] = LENGTH(paper->staves);
    }
    sheet_bar **bars = &paper->staves[in->stave[part] - 1];
    sheet_bar bar = {.line = in->line};
    for (int i = 1; i <= LENGTH(in->words); i++) {
        if (i < LENGTH(in->words) && !text_equal(in->words[i], "|")) {
            arrput(bar.signs, in->words[i]);
        } else if (bar.signs) {
            arrput(*bars, bar);
            bar.signs = NULL;
        }
    }
    arrlast(paper->sections).bars[part] = *bars;
    return true;
}

static bool read_line(reader *in, reason *why) {
    sheet *paper = in->paper;
    const char *first = in->words[0];
    const struct {
        const char *name;
        int *value, least, most;
    } numbers[] = {{"tempo", &paper->tempo, 30, 240},
                   {"beats", &paper->beats, 2, 12},
                   {"swing", &paper->swing, 50, 75},
                   {"echo", &paper->echo, 0, 60}};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (text_equal(first, numbers[i].name)) {
            return read_number(arrlast(in->words), numbers[i].least, numbers[i].most,
                               numbers[i].value, why);
        }
    }
    for (int part = 0; part < paper->part_count; part++) {
        if (text_equal(first, paper->parts[part].name)) {
            return read_bars(in, part, why);
        }
    }
    if (text_equal(first, "title")) {
        for (int i = 1; i < LENGTH(in->words); i++) {
            paper->title = arena_format(&paper->memory, "%s%s%s", paper->title, i > 1 ? " " : "",
                                        in->words[i]);
        }
        return true;
    }
    return text_equal(first, "part")      ? read_part(in, why)
           : text_equal(first, "section") ? read_section(in, why)
           : text_equal(first, "form")    ? read_form(in, why)
                                          : REFUSE(why, "No part is called %s.", first);
}

bool sheet_read(sheet *out, const char *text, reason *why) {
    *out = (sheet){
        .title = "", .tempo = 100, .beats = 4, .swing = 50, .parts = {{"chords"}}, .part_count = 1};
    reader in = {out};
    bool sound = true;
    char *rest = arena_text(&out->memory, text, strlen(text));
    for (char *line; sound && (line = strsep(&rest, "\n"));) {
        in.line++;
        for (const char *word; (word = strsep(&line, " \t\r")) && *word != '#';) {
            if (*word) {
                arrput(in.words, word);
            }
        }
        sound = !in.words || read_line(&in, why) || REFUSE(why, "Line %d: %s", in.line, why->text);
        arrfree(in.words);
    }
    return sound && ((*out->title && out->form) || REFUSE(why, "It needs a title and a form."));
}

void sheet_free(sheet *paper) {
    for (int i = 0; i < LENGTH(paper->staves); i++) {
        for (int j = 0; j < LENGTH(paper->staves[i]); j++) {
            arrfree(paper->staves[i][j].signs);
        }
        arrfree(paper->staves[i]);
    }
    arrfree(paper->staves);
    arrfree(paper->sections);
    arrfree(paper->form);
    arena_free(&paper->memory);
}
