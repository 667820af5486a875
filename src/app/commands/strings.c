/* `meanderley strings`: what a translator starts from. */
#include "commands/commands.h"
#include "meanderley/wording.h"

#include <stdio.h>
#include <stdlib.h>

static ExitCode run_strings(const Options *options, const Content *content)
{
    (void)options;
    char *text = wording_write(content);
    puts(text);
    free(text);
    return EXIT_DONE;
}

const Command strings_command = {
    .name = "strings",
    .usage = "",
    .summary = "Print every string that a player sees, as a file for a translation's text folder.",
    .run = run_strings,
};
