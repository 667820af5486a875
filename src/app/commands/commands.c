#include "commands/commands.h"

#include "platform/content_files.h"
#include "platform/report.h"

#include <stdio.h>
#include <string.h>

/* In the order of the help. */
static const Command *const commands[] = {
    /* Content. */
    &check_command,
    &edit_command,
    &list_command,
    &schemas_command,
    &strings_command,

    /* Puzzles. */
    &deal_command,
    &solve_command,

    /* Whole games. */
    &simulate_command,
    &replay_command,

    /* Pictures and speed. */
    &shot_command,
    &bench_command,
    &paint_command,

    NULL,
};

static const Command *find_command(const char *name)
{
    for (int i = 0; commands[i]; i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

static void print_usage(FILE *stream, const Command *command)
{
    fprintf(stream, "Usage: meanderley %s%s%s\n", command->name, command->name[0] ? " " : "", command->usage);
}

static void print_help(const Command *command)
{
    print_usage(stdout, command);
    printf("\n%s\n\nOptions:\n", command->summary);
    options_print_help(command->options | OPTIONS_EVERYWHERE);
    if (command == &play_command) {
        printf("\nCommands, each with its own --help:\n");
        for (int i = 0; commands[i]; i++) {
            printf("  %-10s %s\n", commands[i]->name, commands[i]->summary);
        }
    }
    printf("\nExit status: 0 done; 1 bad input, or nothing solves it; 2 bad usage.\n");
}

static bool check_usage(const Command *command, const Options *options)
{
    if (options->argument_count > command->max_arguments) {
        report(command == &play_command ? "\"%s\" is not a command" : "\"%s\" is one argument too many",
               options->arguments[command->max_arguments]);
        return false;
    }
    if (options->argument_count < command->min_arguments) {
        report("%s needs an argument", command->name);
        return false;
    }
    for (int i = 0; i < OPTION_TOTAL; i++) {
        if ((command->required & ~options->given) >> i & 1) {
            report("%s needs --%s", command->name, option_name(i));
            return false;
        }
    }
    return true;
}

Content *commands_load_content(const Options *options, const char *home)
{
    Faults faults = {0};
    Content *content = content_files_load(home, options->mods.items, options->mods.count, &faults);
    report_faults(&faults);
    return content;
}

static ExitCode run_command(const Command *command, const Options *options)
{
    if (options->help) {
        print_help(command);
        return EXIT_DONE;
    }
    if (options->version) {
        puts("meanderley " MEANDERLEY_VERSION);
        return EXIT_DONE;
    }
    if (!check_usage(command, options)) {
        return EXIT_BAD_USAGE;
    }
    if (command->loads_own_content) {
        return command->run(options, NULL);
    }
    Content *content = commands_load_content(options, options->home);
    if (!content) {
        return EXIT_BAD_INPUT;
    }
    const ExitCode code = command->run(options, content);
    content_free(content);
    return code;
}

/* Only the options that every command takes may come before a command's name. */
static int skip_common_options(int argc, char **argv)
{
    int at = 1;
    while (at < argc) {
        if (strcmp(argv[at], "--mod") == 0 || strcmp(argv[at], "--home") == 0) {
            at += 2;
        } else if (argv[at][0] == '-' && strchr(argv[at], '=')) {
            at++;
        } else {
            break;
        }
    }
    return at;
}

ExitCode commands_run(int argc, char **argv)
{
    const int name_at = skip_common_options(argc, argv);
    const Command *command = name_at < argc ? find_command(argv[name_at]) : NULL;
    if (command) {
        argc--;
        memmove(argv + name_at, argv + name_at + 1, (argc - name_at) * sizeof *argv);
    } else {
        command = &play_command;
    }
    Options options;
    const bool parsed = options_parse(&options, command->options | OPTIONS_EVERYWHERE, argc, argv);
    const ExitCode code = parsed ? run_command(command, &options) : EXIT_BAD_USAGE;
    options_free(&options);
    if (code == EXIT_BAD_USAGE) {
        print_usage(stderr, command);
        fputs("Try --help for more.\n", stderr);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report("cannot write to standard output");
        return EXIT_BAD_INPUT;
    }
    return code;
}
