#include "terminal/ascii.h"

#include "base/text.h"
#include "widgets/backend.h"

#include <utf8proc.h>

typedef struct {
    const char *characters, *spelling;
} stand_in;

// What code page 437 and console-setup's Latin, Cyrillic and Greek fonts all have.
static const char console_signs[] = "£§«¬°±¶·»÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▶▼◀";

static const stand_in console_stand_ins[] = {
    {"╭┏", "┌"}, {"╮┓", "┐"}, {"╰┗", "└"}, {"╯┛", "┘"}, {"━╸┄╌", "─"}, {"┃╎", "│"},   {"‖❚", "║"},
    {"▸►", "▶"}, {"◂◄", "◀"}, {"▴", "▲"},  {"▾", "▼"},  {"▆▇▓", "█"},  {"▀▄▅▣", "■"},
};

static const stand_in stand_ins[] = {
    {"…", "..."},
    {"→", "->"},
    {"←", "<-"},
    {"↑▲▴", "^"},
    {"↓▼▾", "v"},
    {"›»▶▸►", ">"},
    {"‹«◀◂◄", "<"},
    {"─−–—┄╌╸", "-"},
    {"━═≡", "="},
    {"│┃║▌▐╎‖❚", "|"},
    {"╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬", "+"},
    {"█■▀▆▇▓▣", "#"},
    {"▄▅▪", "="},
    {"▁▂▃", "_"},
    {"·░∙", "."},
    {"▒∴", ":"},
    {"●◉", "O"},
    {"○•◎", "o"},
    {"×✗", "x"},
    {"✓◐◑", "+"},
    {"◓◒", "*"},
    {"✶✦★☼", "*"},
    {"◆◊", "%"},
    {"▬", "="},
    {"∆", "A"},
    {"♣", "&"},
    {"∞", "8"},
    {"▮", "U"},
    {"‘’", "'"},
    {"“”", "\""},
    {"≈♪", "~"},
    {"≥", ">="},
    {"≤", "<="},
    {"±", "+-"},
    {"\u00A0", " "},
};

static int32_t first_character(const char *text, ascii_spelling *bytes) {
    int32_t code = 0;
    code = utf8proc_iterate((const uint8_t *)text, -1, &code) > 0 ? code : 0xFFFD;
    *bytes = (ascii_spelling){""};
    utf8proc_encode_char(code, (uint8_t *)bytes->text);
    return code;
}

static bool respell(const stand_in *table, int count, ascii_spelling *character) {
    for (int i = 0; i < count; i++) {
        if (strstr(table[i].characters, character->text)) {
            text_copy(character->text, sizeof character->text, table[i].spelling);
            return true;
        }
    }
    return false;
}

ascii_spelling ascii_for(const char *text) {
    ascii_spelling spelling;
    int32_t code = first_character(text, &spelling);
    if (code < 0x80 || respell(stand_ins, COUNT_OF(stand_ins), &spelling)) {
        return spelling;
    }
    int32_t parts[8] = {0};
    utf8proc_decompose_char(code, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    return (ascii_spelling){{(char)(parts[0] > ' ' && parts[0] < 0x7F ? parts[0] : '?')}};
}

// Letters are kept, since a console's font is chosen for its owner's language.
ascii_spelling console_for(const char *text) {
    enum { END_OF_CYRILLIC = 0x530 };
    ascii_spelling spelling;
    int32_t code = first_character(text, &spelling);
    bool letter = code < END_OF_CYRILLIC && (utf8proc_islower(code) || utf8proc_isupper(code));
    bool shown = code < 0x80 || letter || strstr(console_signs, spelling.text) ||
                 respell(console_stand_ins, COUNT_OF(console_stand_ins), &spelling);
    return shown ? spelling : ascii_for(text);
}

int ascii_measure(void *console, unsigned style, const char *text) {
    (void)style;
    int columns = 0;
    for (; *text; ui_next_character(&text)) {
        ascii_spelling spelling = console && *(bool *)console ? console_for(text) : ascii_for(text);
        columns += (unsigned char)*spelling.text < 0x80 ? (int)strlen(spelling.text) : 1;
    }
    return columns;
}
