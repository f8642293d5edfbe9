#include "terminal/ascii.h"

#include "base/text.h"
#include "widgets/backend.h"

#include <utf8proc.h>

static const struct {
    const char *characters, *spelling;
} stand_ins[] = {
    {"…", "..."},
    {"→", "->"},
    {"←", "<-"},
    {"↑▲▴", "^"},
    {"↓▼▾", "v"},
    {"›»▶▸►", ">"},
    {"‹«◀◂◄", "<"},
    {"─−–—┄╌", "-"},
    {"━═≡", "="},
    {"│┃║▌▐╎‖", "|"},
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
    {"≈", "~"},
    {"≥", ">="},
    {"≤", "<="},
    {"±", "+-"},
    {"\u00A0", " "},
};

ascii_spelling ascii_for(const char *text) {
    ascii_spelling spelling = {{*text}};
    if ((unsigned char)*text < 0x80) {
        return spelling;
    }
    int32_t code = '?';
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &code);
    for (int i = 0; i < COUNT_OF(stand_ins) && length > 0; i++) {
        const char *characters = stand_ins[i].characters;
        if (memmem(characters, strlen(characters), text, (size_t)length)) {
            text_copy(spelling.text, sizeof spelling.text, stand_ins[i].spelling);
            return spelling;
        }
    }
    int32_t parts[8] = {0};
    utf8proc_decompose_char(code, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    spelling.text[0] = (char)(parts[0] > ' ' && parts[0] < 0x7F ? parts[0] : '?');
    return spelling;
}

int ascii_measure(void *unused, unsigned style, const char *text) {
    (void)unused, (void)style;
    int columns = 0;
    for (; *text; ui_next_character(&text)) {
        columns += (int)strlen(ascii_for(text).text);
    }
    return columns;
}
