#pragma once

#include "meanderley/wording.h"

/* Gives the definitions whatever words the text table has for them. A key that names none is a fault. */
void wording_apply(Content *content, Faults *faults);
