/* The executable's commands. Each is a Command in a file of its own, with a row in commands.c. */
#pragma once

#include "commands/options.h"
#include "meanderley/content.h"

typedef enum ExitCode { EXIT_DONE, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitCode;

enum { ANY_NUMBER = 1 << 20 };

typedef struct Command {
    const char *name;
    const char *usage; /* what follows the name in the help */
    const char *summary;
    OptionSet options;  /* besides those that every command takes */
    OptionSet required; /* those of them that must be given */
    int min_arguments, max_arguments;
    /* `content` is the shipped data under the mods; NULL for a command that `loads_own_content`. */
    ExitCode (*run)(const Options *options, const Content *content);
    bool loads_own_content;
} Command;

/* Runs a whole command line. */
ExitCode commands_run(int argc, char **argv);

/* The shipped data under the mods of `home`, which may be NULL, and of --mod. NULL after printing faults. */
Content *commands_load_content(const Options *options, const char *home);

extern const Command play_command;
extern const Command check_command;
extern const Command edit_command;
extern const Command list_command;
extern const Command schemas_command;
extern const Command strings_command;
extern const Command shot_command;
extern const Command bench_command;
extern const Command deal_command;
extern const Command solve_command;
extern const Command simulate_command;
extern const Command replay_command;
extern const Command paint_command;
