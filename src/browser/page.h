// All that the game asks of its page. Each function is exported under the same name by the script
// in page/ that its heading names. CMake reads this list to import them.
#pragma once

#include "base/base.h"

// screen.js
void page_show(const uint32_t *rgba, int x, int y, int width, int height);
void page_ask_for_full_screen(bool wanted); // browser_note_full_screen tells what came of it

// input.js
// Where the focused field's caret is, with a height of 0 if there is none, and which keyboard a
// finger has asked for.
void page_follow_caret(int x, int y, int height, int keyboard);
void page_copy(const char *text);
void page_ask_for_paste(void);

// files.js
void page_pick_file(const char *extensions);
// storage.js
int page_storage_state(void); // a storage_state

// lettering.js
int page_set_line(const char *text, int tabular_bytes, int pixels, int weight); // gives its width
bool page_line_is_colored(void);
// Fills a picture with that line, enlarged by `scale`, with its baseline starting at x, y.
void page_draw_line(uint32_t *rgba, int width, int height, double x, double y, double scale,
                    uint32_t color);

// speaker.js
bool page_open_speaker(void *speaker, int rate); // it then calls speaker_fill as it needs to
void page_close_speaker(void);

// transfers.js. The headers are on lines of their own.
int page_fetch(const char *method, const char *url, const char *headers, const char *body,
               int most_ms, size_t max_bytes);
int page_fetch_status(int id);
bool page_fetch_header(int id, const char *name, char *out, size_t size);
size_t page_fetch_waiting(int id);       // bytes
void page_fetch_take(int id, char *out); // all of them
bool page_fetch_has_ended(int id, char *failure, size_t size);
void page_fetch_close(int id);
bool page_url_part(const char *url, const char *part, char *out, size_t size); // false if no URL

// programs.js. NULL ends the arguments.
int page_start_program(const char *const *arguments, const char *input);
int page_poll_program(int id, char *error, size_t size); // a child_state
