/* Sound files that a mod brings in its audio/ folder. */
#pragma once

#include "platform/synth.h"

/* Opens the mixer in the synthesiser's format, to which SDL converts files, and from which the device. */
bool mixer_open(void);
void mixer_close(void);

/* Brought to the loudness of a synthesised sound of that level. It has no frames after a fault, which is
 * reported at `where`. The mixer must be open. */
Clip recording_load(const char *file, Where where, float level, Faults *faults);

/* Loads every file that a sound or a score names. It needs no device, and the mixer must not be open. */
void recordings_check(const Content *content, Faults *faults);
