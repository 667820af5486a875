#include "commands/simulate_mondrian.h"

#include "meanderley/mondrian.h"
#include "platform/report.h"
#include "puzzles/puzzle_choice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ExitCode simulate_mondrian(const Options *options, const Content *content)
{
    PuzzleChoice choice;
    if (!puzzle_choice_read(&choice, content, options->puzzle, NULL)) {
        return EXIT_BAD_INPUT;
    }
    if (choice.kind != PUZZLE_MONDRIAN || strcmp(options->bot, "careful") != 0) {
        report("--puzzle goes with mondrian, which the careful bot plays");
        return EXIT_BAD_USAGE;
    }
    int endings[MONDRIAN_OVERGROWN + 1] = {0};
    double score = 0;
    double counters = 0;
    for (int run = 1; run <= options->runs; run++) {
        char *seed = memory_printf("%s-%d", options->seed, run);
        Mondrian *game = puzzle_choice_deal(choice, seed);
        mondrian_bot_play(game, choice.level, TICKS_PER_SECOND / 2);
        endings[game->phase]++;
        score += (double)mondrian_score(game) / options->runs;
        counters += (double)game->counters / options->runs;
        free(game);
        free(seed);
    }
    printf(options->json ? "{\"runs\":%d,\"wins\":%d,\"losses\":{\"out_of_time\":%d,\"overgrown\":%d},\"mean_"
                           "score\":%.0f,\"mean_counters\":%.1f}\n"
                         : "Of %d games, %d were cleared, %d ran out of time and %d were overgrown.\nOn "
                           "average they ended with %.0f points and %.1f counters.\n",
           options->runs, endings[MONDRIAN_WON], endings[MONDRIAN_OUT_OF_TIME], endings[MONDRIAN_OVERGROWN],
           score, counters);
    return EXIT_DONE;
}
