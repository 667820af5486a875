/* The command line's options. Values are checked for form here, and for meaning by each command. */
#pragma once

#include "meanderley/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* Each has a row in options.c. */
typedef enum Option {
    OPTION_SEED,
    OPTION_ESTATE,
    OPTION_CONTINUE,
    OPTION_ROOM,
    OPTION_PUZZLE,
    OPTION_SCREEN,
    OPTION_SAVE,
    OPTION_OUT,
    OPTION_FACING,
    OPTION_SIZE,
    OPTION_COUNT,    /* deal's --count N */
    OPTION_COUNTING, /* solve's bare --count */
    OPTION_BOT,
    OPTION_RUNS,
    OPTION_JOBS,
    OPTION_RECORD,
    OPTION_REPORT,
    OPTION_WATCH,
    OPTION_ONLY,
    OPTION_JSON,
    OPTION_MOD,
    OPTION_HOME,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL
} Option;

typedef uint64_t OptionSet;
#define WITH(name) ((OptionSet)1 << OPTION_##name)
#define OPTIONS_EVERYWHERE (WITH(MOD) | WITH(HOME) | WITH(HELP) | WITH(VERSION))

/* What was not given is NULL, 0 or false. Strings are borrowed from argv. */
typedef struct Options {
    OptionSet given;
    const char *seed, *estate, *room, *puzzle, *screen, *save, *out, *facing, *bot, *record, *report, *only,
        *home;
    int count, runs, jobs;
    struct {
        int width, height;
    } size;
    bool resume, counting, watch, json, help, version;
    LIST_OF(const char *) mods;
    char **arguments; /* those that are not options */
    int argument_count;
} Options;

/* Reads argv[1] onwards. False, with a message on standard error, on bad usage. Free `options` either way. */
bool options_parse(Options *options, OptionSet accepted, int argc, char **argv);
void options_free(Options *options);

/* False, with a message, if one of `these` is given together with one of `those`. */
bool options_exclude(const Options *options, OptionSet these, OptionSet those);

/* The word after the dashes. */
const char *option_name(Option option);

void options_print_help(OptionSet options);
