#include "store/writer.h"

#include "platform/worker.h"
#include "store/mirror.h"

enum { LOOK_EVERY_MS = 1000 }; // at the files, while there is nothing to write

struct save_writer {
    save_mirror mirror;
    worker *worker; // whose lock guards all below
    save_batch waiting;
    save_task **tasks;
    bool has_work, failed;
    reason failure, news;
};

static void write_waiting(save_writer *writer) {
    worker_lock(writer->worker);
    save_batch batch = writer->waiting;
    save_task **tasks = writer->tasks;
    writer->waiting = (save_batch){.progress = batch.progress};
    writer->tasks = NULL;
    writer->has_work = false;
    worker_unlock(writer->worker);

    reason why = {""};
    bool written = mirror_write(&writer->mirror, &batch, &why);
    if (written) {
        why.text[0] = '\0';
        save_batch_free(&batch);
    }
    for (int i = 0; i < LENGTH(tasks); i++) {
        save_task *task = tasks[i];
        task->failure = why;
        task->succeeded = written && task->run(task, writer->mirror.save, &task->failure);
    }

    worker_lock(writer->worker);
    if (!written) {
        save_batch_add(&batch, &writer->waiting);
        save_batch_free(&writer->waiting);
        writer->waiting = batch;
    } else if (writer->mirror.news.text[0]) {
        writer->news = writer->mirror.news;
        writer->mirror.news.text[0] = '\0';
    }
    for (int i = 0; i < LENGTH(tasks); i++) {
        tasks[i]->done = true;
    }
    arrfree(tasks);
    writer->failed = !written;
    writer->failure = why;
    worker_unlock(writer->worker);
}

// A save that was deleted must not wait for the next command, which a crash may forestall.
static int step(void *context) {
    save_writer *writer = context;
    worker_lock(writer->worker);
    bool has_work = writer->has_work, failed = writer->failed;
    worker_unlock(writer->worker);
    if (has_work || (!failed && !mirror_matches_disk(&writer->mirror))) {
        write_waiting(writer);
    }
    return LOOK_EVERY_MS;
}

static void free_writer(save_writer *writer) {
    save_batch_free(&writer->waiting);
    mirror_free(&writer->mirror);
    free(writer);
}

save_writer *writer_start(save_file *save, save_batch first, reason *why) {
    save_writer *writer = NEW(save_writer);
    writer->waiting = first;
    bool started = mirror_start(&writer->mirror, save, &writer->failure);
    writer->failed = !started || !mirror_write(&writer->mirror, &first, &writer->failure);
    if (!writer->failed) {
        save_batch_free(&writer->waiting);
    } else if (!started || !save_may_recover(save)) {
        reason_set(why, "%s", writer->failure.text);
        free_writer(writer);
        return NULL;
    }
    writer->worker = worker_new(step, NULL, writer);
    worker_wake(writer->worker);
    return writer;
}

void writer_stop(save_writer *writer) {
    worker_wait(writer->worker);
    worker_free(writer->worker);
    free_writer(writer);
}

void writer_submit(save_writer *writer, save_batch batch) {
    assert(!batch.checkpoint && !batch.with_content);
    worker_lock(writer->worker);
    save_batch_add(&writer->waiting, &batch);
    save_batch_free(&batch);
    writer->has_work = true;
    worker_unlock(writer->worker);
    worker_wake(writer->worker);
}

void writer_add_task(save_writer *writer, save_task *task) {
    worker_lock(writer->worker);
    task->done = false;
    arrput(writer->tasks, task); // NOLINT(bugprone-sizeof-expression): an array of pointers
    writer->has_work = true;
    worker_unlock(writer->worker);
    worker_wake(writer->worker);
}

bool writer_has_done(save_writer *writer, const save_task *task) {
    worker_lock(writer->worker);
    bool done = task->done;
    worker_unlock(writer->worker);
    return done;
}

bool writer_is_healthy(save_writer *writer, reason *why) {
    worker_lock(writer->worker);
    bool healthy = !writer->failed || REFUSE(why, "%s", writer->failure.text);
    worker_unlock(writer->worker);
    return healthy;
}

bool writer_take_news(save_writer *writer, reason *out) {
    worker_lock(writer->worker);
    bool any = writer->news.text[0];
    if (any) {
        *out = writer->news;
        writer->news.text[0] = '\0';
    }
    worker_unlock(writer->worker);
    return any;
}

bool writer_flush(save_writer *writer, reason *why) {
    worker_wait(writer->worker);
    return writer_is_healthy(writer, why);
}
