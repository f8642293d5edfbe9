// Checking a journal: at once if that is quick, and otherwise as a job that any server may take.
#pragma once

#include "server/area.h"
#include "server/ranked/careers.h"

#define RANKED_JOB "journal"

// Answers the request. The career is the asker's.
void checking_receive(request *asked, const ranked_career *career);

void checking_run_job(job *taken);
void checking_give_up(job *taken, database *tx);
