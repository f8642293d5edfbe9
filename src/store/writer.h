// Writes to a save in the background, so that no frame waits for the disk. Batches that arrive
// during one commit share the next. One that fails is kept, and tried again with the next.
#pragma once

#include "store/save.h"

typedef struct save_writer save_writer;

// Writes `first` before it returns, and takes its JSON. If that fails, the writer keeps trying,
// where that may help; else the result is NULL. The save is the writer's alone until it is stopped.
save_writer *writer_start(save_file *save, save_batch first, reason *why);
void writer_stop(save_writer *writer);

// Takes the batch's JSON. Content that it replaces must last until the next writer_flush.
void writer_submit(save_writer *writer, save_batch batch);

// Other work on the save, such as a backup. The caller keeps it until it is done.
typedef struct save_task save_task;
struct save_task {
    bool (*run)(save_task *self, save_file *save, reason *why);
    bool done, succeeded; // to be read only after writer_has_done
    reason failure;
};

// It runs once all that was submitted before it is written, and fails if that does.
void writer_add_task(save_writer *writer, save_task *task);
bool writer_has_done(save_writer *writer, const save_task *task);

// Once, what the player should know if the save had to be made again, as after a sync tool.
bool writer_take_news(save_writer *writer, reason *out);

// Whether the last write succeeded. The second first waits for all batches and tasks.
bool writer_is_healthy(save_writer *writer, reason *why);
bool writer_flush(save_writer *writer, reason *why);
