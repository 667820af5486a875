/* What a designer has under --room and --puzzle: the content is loaded again whenever a file changes, and a
 * room can be turned, have its doors changed and be filled afresh. */
#pragma once

#include "commands/options.h"
#include "screens/app.h"

typedef struct Workbench Workbench;

/* Attends `app`, whose first screen has been asked for. It borrows `options` and `home`. */
Workbench *workbench_new(App *app, const Options *options, const char *home);

/* Only after the app has closed, since this frees the content that it has loaded. */
void workbench_free(Workbench *bench);

/* The first fault in the files as they now stand, or NULL. */
const char *workbench_fault(const Workbench *bench);
