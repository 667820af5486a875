#include "commands/commands.h"
#include "puzzles/puzzle_choice.h"

#include <stdio.h>
#include <stdlib.h>

static void print_deal(PuzzleChoice choice, const char *seed, bool json)
{
    void *state = puzzle_choice_deal(choice, seed);
    char *text =
        puzzle_rules(choice.kind)->report(state, choice.level, json ? REPORT_JSON : REPORT_FOR_PEOPLE);
    if (!json) {
        printf("Seed %s\n", seed);
    }
    puts(text);
    free(text);
    free(state);
}

static ExitCode run_deal(const Options *options, const Content *content)
{
    PuzzleChoice choice;
    if (!puzzle_choice_read(&choice, content, options->arguments[0], options->estate)) {
        return EXIT_BAD_INPUT;
    }
    if (options->count == 0) {
        print_deal(choice, options->seed, options->json);
    }
    for (int i = 0; i < options->count && !ferror(stdout); i++) {
        char *seed = memory_printf("%s-%d", options->seed, i + 1);
        print_deal(choice, seed, options->json);
        free(seed);
    }
    return EXIT_DONE;
}

const Command deal_command = {
    .name = "deal",
    .usage = "KIND[:LEVEL] --seed S [--count N] [--estate ID] [--json]",
    .summary = "Print a generated board with its solution.",
    .options = WITH(SEED) | WITH(COUNT) | WITH(ESTATE) | WITH(JSON),
    .required = WITH(SEED),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run_deal,
};
