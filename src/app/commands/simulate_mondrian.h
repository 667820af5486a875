#pragma once

#include "commands/commands.h"

/* `simulate --puzzle`: how often a player who clicks twice a second clears a level of Mondrian. */
ExitCode simulate_mondrian(const Options *options, const Content *content);
