#include "commands/commands.h"

#include "platform/report.h"

static ExitCode run_play(const Options *options, const Content *content)
{
    (void)options;
    (void)content;
    report("this build has no window");
    return EXIT_BAD_INPUT;
}

const Command play_command = {
    .name = "",
    .usage = "[COMMAND] [OPTION...]",
    .summary = "Draft a dream mansion, explore it and lay its jigsaw. With no command, opens the game.",
    .options = WITH(SEED) | WITH(ESTATE) | WITH(CONTINUE) | WITH(ROOM) | WITH(PUZZLE) | WITH(SIZE),
    .run = run_play,
    .loads_own_content = true,
};
