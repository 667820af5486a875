/* What `simulate` prints. */
#pragma once

#include "meanderley/trials.h"

void simulate_report_text(const Trials *trials, const Content *content);
void simulate_report_json(const Trials *trials, const Content *content);
