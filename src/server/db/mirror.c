#include "server/db/mirror.h"

void mirror_init(mirror *self) {
    *self = (mirror){.lock = PTHREAD_MUTEX_INITIALIZER};
}

// Any check that began after we came will do, so readers who come together share one.
bool mirror_lock(mirror *self) {
    long long checks = self->checks;
    pthread_mutex_lock(&self->lock);
    bool must_check = self->checks == checks;
    self->checks += must_check;
    return must_check;
}

void mirror_unlock(mirror *self) {
    pthread_mutex_unlock(&self->lock);
}
