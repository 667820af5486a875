/* What `simulate` prints. */
#pragma once

#include "meanderley/trials.h"

/* What follows "out of steps". */
const char *simulate_lack_words(Lack lack);

void simulate_report_text(const Trials *trials, const Content *content);
void simulate_report_json(const Trials *trials, const Content *content);
