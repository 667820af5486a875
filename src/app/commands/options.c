#include "commands/options.h"

#include "meanderley/rng.h"
#include "platform/report.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_NUMBER = 100000000, MIN_SIDE = 240, MAX_SIDE = 8192, FIRST_CODE = 256 };

typedef enum Form { FORM_FLAG, FORM_TEXT, FORM_SEED, FORM_NUMBER, FORM_SIZE, FORM_MOD } Form;

typedef struct OptionRow {
    const char *name;
    const char *value;
    Form form;
    size_t offset;
    const char *help;
} OptionRow;

#define AT(member) offsetof(Options, member)

static const OptionRow rows[OPTION_TOTAL] = {
    [OPTION_SEED] = {"seed", "S", FORM_SEED, AT(seed), "Any text of up to 64 bytes"},
    [OPTION_ESTATE] = {"estate", "ID", FORM_TEXT, AT(estate), "The estate to play"},
    [OPTION_CONTINUE] = {"continue", "", FORM_FLAG, AT(resume), "Resume the last game"},
    [OPTION_ROOM] = {"room", "ID", FORM_TEXT, AT(room), "Stand in that room, without touching any save"},
    [OPTION_PUZZLE] = {"puzzle", "KIND[:LEVEL]", FORM_TEXT, AT(puzzle), "One puzzle on its own"},
    [OPTION_SCREEN] = {"screen", "NAME[:ARG]", FORM_TEXT, AT(screen), "A screen, such as title or map:x2"},
    [OPTION_SAVE] = {"save", "FILE", FORM_TEXT, AT(save), "A saved game"},
    [OPTION_OUT] = {"out", "PATH", FORM_TEXT, AT(out), "Where to write"},
    [OPTION_FACING] = {"facing", "DIR", FORM_TEXT, AT(facing),
                       "north, northeast... or all, for four views; DIR:middle; detail.N"},
    [OPTION_SIZE] = {"size", "WxH", FORM_SIZE, AT(size), "In pixels; 1280x720 unless told"},
    [OPTION_COUNT] = {"count", "N", FORM_NUMBER, AT(count), "Deal N boards, with seeds S-1 to S-N"},
    [OPTION_COUNTING] = {"count", "", FORM_FLAG, AT(counting), "Count the solutions"},
    [OPTION_BOT] = {"bot", "NAME", FORM_TEXT, AT(bot), "The bot that plays"},
    [OPTION_RUNS] = {"runs", "N", FORM_NUMBER, AT(runs), "Play N games, with seeds S-1 to S-N"},
    [OPTION_JOBS] = {"jobs", "N", FORM_NUMBER, AT(jobs), "Threads to use"},
    [OPTION_REPORT] = {"report", "FILE.html", FORM_TEXT, AT(report), "Write a page of charts there"},
    [OPTION_RECORD] = {"record", "DIR", FORM_TEXT, AT(record), "Leave a save of each game there"},
    [OPTION_WATCH] = {"watch", "", FORM_FLAG, AT(watch), "Play it in the window"},
    [OPTION_ONLY] = {"only", "CASE", FORM_TEXT, AT(only), "Time one case"},
    [OPTION_JSON] = {"json", "", FORM_FLAG, AT(json), "Print JSON"},
    [OPTION_MOD] = {"mod", "DIR", FORM_MOD, 0, "Lay a mod folder over the data; may be repeated"},
    [OPTION_HOME] = {"home", "DIR", FORM_TEXT, AT(home), "The folder for saves, settings and mods"},
    [OPTION_HELP] = {"help", "", FORM_FLAG, AT(help), "Print this help"},
    [OPTION_VERSION] = {"version", "", FORM_FLAG, AT(version), "Print the version"},
};

const char *option_name(Option option)
{
    return rows[option].name;
}

/* Reads digits up to `terminator`, and returns what follows it; NULL unless they lie in the range. */
static const char *read_number(const char *text, char terminator, int low, int high, int *number)
{
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != terminator || value < low || value > high) {
        return NULL;
    }
    *number = (int)value;
    return end + 1;
}

static bool read_size(Options *options, const char *text)
{
    const char *height = read_number(text, 'x', MIN_SIDE, MAX_SIDE, &options->size.width);
    if (!height || !read_number(height, '\0', MIN_SIDE, MAX_SIDE, &options->size.height)) {
        report("--size takes WIDTHxHEIGHT, each from %d to %d, not \"%s\"", MIN_SIDE, MAX_SIDE, text);
        return false;
    }
    return true;
}

static bool check_seed(const char *seed)
{
    if (strlen(seed) > SEED_MAX_BYTES) {
        report("--seed takes up to %d bytes, not %zu", SEED_MAX_BYTES, strlen(seed));
        return false;
    }
    if (utf8proc_decompose((const uint8_t *)seed, 0, NULL, 0, UTF8PROC_NULLTERM) < 0) {
        report("--seed takes UTF-8 text");
        return false;
    }
    return true;
}

static bool store(Options *options, const OptionRow *row, const char *text)
{
    void *member = (char *)options + row->offset;
    if (row->form != FORM_FLAG && text[0] == '\0') {
        report("--%s needs a value: --%s %s", row->name, row->name, row->value);
        return false;
    }
    switch (row->form) {
    case FORM_FLAG:
        *(bool *)member = true;
        break;
    case FORM_SEED:
    case FORM_TEXT:
        *(const char **)member = text;
        return row->form != FORM_SEED || check_seed(text);
    case FORM_NUMBER:
        if (!read_number(text, '\0', 1, MAX_NUMBER, member)) {
            report("--%s takes a whole number from 1 to %d, not \"%s\"", row->name, MAX_NUMBER, text);
            return false;
        }
        break;
    case FORM_SIZE:
        return read_size(options, text);
    case FORM_MOD:
        LIST_PUSH(options->mods, text);
        break;
    }
    return true;
}

static void report_misuse(int code, const char *argument)
{
    if (optopt >= FIRST_CODE) {
        const OptionRow *row = &rows[optopt - FIRST_CODE];
        report("--%s %s %s", row->name, code == ':' ? "needs a value:" : "takes no value", row->value);
    } else if (optopt != 0) {
        report("-%c is not an option", optopt);
    } else {
        report("%s is not an option of this command", argument);
    }
}

bool options_parse(Options *options, OptionSet accepted, int argc, char **argv)
{
    *options = (Options){0};
    struct option known[OPTION_TOTAL + 1] = {0};
    int known_count = 0;
    for (int i = 0; i < OPTION_TOTAL; i++) {
        if (accepted >> i & 1) {
            const int argument = rows[i].form == FORM_FLAG ? no_argument : required_argument;
            known[known_count++] = (struct option){rows[i].name, argument, NULL, FIRST_CODE + i};
        }
    }
    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        const int option = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        if (option < 0) {
            report_misuse(code, argv[optind - 1]);
            return false;
        }
        if (!store(options, &rows[option], optarg)) {
            return false;
        }
        options->given |= (OptionSet)1 << option;
    }
    options->arguments = argv + optind;
    options->argument_count = argc - optind;
    return true;
}

void options_free(Options *options)
{
    free(options->mods.items);
}

bool options_exclude(const Options *options, OptionSet these, OptionSet those)
{
    these &= options->given;
    those &= options->given;
    if (these && those) {
        report("--%s cannot be given with --%s", rows[__builtin_ctzll(these)].name,
               rows[__builtin_ctzll(those)].name);
    }
    return !(these && those);
}

void options_print_help(OptionSet options)
{
    enum { COLUMN = 20 };
    for (int i = 0; i < OPTION_TOTAL; i++) {
        if (options >> i & 1) {
            const OptionRow *row = &rows[i];
            printf("  --%s %-*s %s\n", row->name, COLUMN - (int)strlen(row->name), row->value, row->help);
        }
    }
}
