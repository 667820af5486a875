/* `meanderley simulate`: bots play on every core. Each game depends only on its seed, so the report is the
 * same for any number of threads. */
#include "commands/commands.h"
#include "commands/simulate_mondrian.h"
#include "commands/simulate_page.h"
#include "commands/simulate_report.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/report.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 256, BAR_WIDTH = 30, BAR_EVERY_MS = 200, LOG_EVERY_MS = 2000 };

typedef struct Batch {
    const Options *options;
    const Content *content;
    BotKind bot;
    Ref estate;
    SDL_atomic_t begun, ended, failed;
    SDL_sem *workers_done;
} Batch;

typedef struct Worker {
    Batch *batch;
    SDL_Thread *thread;
    Trials trials;
    Faults faults;
} Worker;

/* A seed of the greatest length would lose its number, so one that long is shortened by a hash of itself. */
static Setup setup_of_run(const Batch *batch, int run)
{
    Setup setup = {.estate = batch->estate};
    const char *seed = batch->options->seed;
    if (snprintf(setup.seed, sizeof setup.seed, "%s-%d", seed, run) > SEED_MAX_BYTES) {
        snprintf(setup.seed, sizeof setup.seed, "%016llx-%d", (unsigned long long)hash_text(seed), run);
    }
    return setup;
}

static void play_recorded(Worker *worker, Bot *bot, int run)
{
    Batch *batch = worker->batch;
    const Setup setup = setup_of_run(batch, run);
    Save *save = save_start(batch->content, &setup);
    bot_seek_artefact(bot);
    trials_play(&worker->trials, bot, &save->game, batch->content, save);
    char *text = save_write(save, batch->content);
    char *path = memory_printf("%s/%s-%d.json", batch->options->record, bot_names[batch->bot], run);
    if (!files_write(path, text, strlen(text), BACKUP_NONE, &worker->faults)) {
        SDL_AtomicSet(&batch->failed, true);
    }
    free(path);
    free(text);
    save_free(save);
}

static int work(void *data)
{
    Worker *worker = data;
    Batch *batch = worker->batch;
    Bot *bot = bot_new(batch->bot, batch->content);
    Game *game = memory_new(1, sizeof *game);
    for (int run = SDL_AtomicAdd(&batch->begun, 1) + 1;
         run <= batch->options->runs && !SDL_AtomicGet(&batch->failed);
         run = SDL_AtomicAdd(&batch->begun, 1) + 1) {
        if (batch->options->record) {
            play_recorded(worker, bot, run);
        } else {
            const Setup setup = setup_of_run(batch, run);
            game_start(game, batch->content, &setup);
            trials_play(&worker->trials, bot, game, batch->content, NULL);
        }
        SDL_AtomicIncRef(&batch->ended);
    }
    free(game);
    bot_free(bot);
    SDL_SemPost(batch->workers_done);
    return 0;
}

static void draw_bar(Batch *batch, char ending)
{
    const int ended = SDL_AtomicGet(&batch->ended);
    const int filled = (int)((int64_t)BAR_WIDTH * ended / batch->options->runs);
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', filled);
    fprintf(stderr, "[%s] %d of %d games%c", bar, ended, batch->options->runs, ending);
}

/* On a terminal the bar is redrawn in place; a log gets a line now and then. */
static void await_workers(Batch *batch, int count)
{
    const bool terminal = report_is_on_terminal();
    bool drawn = false;
    while (count > 0) {
        if (SDL_SemWaitTimeout(batch->workers_done, terminal ? BAR_EVERY_MS : LOG_EVERY_MS) == 0) {
            count--;
        } else {
            draw_bar(batch, terminal ? '\r' : '\n');
            drawn = true;
        }
    }
    if (drawn || terminal) {
        draw_bar(batch, '\n');
    }
}

static void play_batch(Batch *batch, Trials *sum)
{
    const Options *options = batch->options;
    const int wanted = options->jobs > 0 ? options->jobs : SDL_GetCPUCount();
    const int count = CLAMP(MIN(wanted, options->runs), 1, MOST_THREADS);
    Worker *workers = memory_new(count, sizeof *workers);
    batch->workers_done = SDL_CreateSemaphore(0);
    for (Worker *worker = workers; worker < workers + count; worker++) {
        worker->batch = batch;
        worker->thread = SDL_CreateThread(work, "simulate", worker);
        if (!worker->thread) {
            work(worker);
        }
    }
    await_workers(batch, count);
    for (Worker *worker = workers; worker < workers + count; worker++) {
        SDL_WaitThread(worker->thread, NULL);
        trials_add(sum, &worker->trials, batch->content);
        report_faults(&worker->faults);
    }
    SDL_DestroySemaphore(batch->workers_done);
    free(workers);
}

static bool find_bot(const char *name, BotKind *kind)
{
    for (*kind = 0; *kind < BOT_KIND_COUNT; (*kind)++) {
        if (strcmp(bot_names[*kind], name) == 0) {
            return true;
        }
    }
    report("there is no bot \"%s\"", name);
    report_choices(bot_names, BOT_KIND_COUNT);
    return false;
}

/* With mods, the same seeds are played again without them, unless the estate itself is a mod's. */
static bool write_page(const Batch *played, const Trials *trials)
{
    Options options = *played->options;
    options.record = NULL;
    options.mods.count = 0;
    Content *shipped = played->content->mod_count > 0 ? commands_load_content(&options, NULL) : NULL;
    const char *estate = content_id(played->content, KIND_ESTATE, played->estate);
    Batch again = {&options, shipped, played->bot,
                   shipped ? content_find(shipped, KIND_ESTATE, estate) : NO_REF};
    Trials *unmodded = again.estate == NO_REF ? NULL : memory_new(1, sizeof *unmodded);
    if (unmodded) {
        play_batch(&again, unmodded);
    }
    char *page = simulate_page((Survey){played->content, played->estate, trials},
                               (Survey){shipped, again.estate, unmodded}, options.bot, options.seed);
    Faults faults = {0};
    const bool written = files_write(options.report, page, strlen(page), BACKUP_NONE, &faults);
    report_faults(&faults);
    free(page);
    free(unmodded);
    content_free(shipped);
    return written;
}

static ExitCode run_simulate(const Options *options, const Content *content)
{
    if (options->puzzle) {
        return options_exclude(options, WITH(PUZZLE), WITH(ESTATE) | WITH(JOBS) | WITH(RECORD) | WITH(REPORT))
                   ? simulate_mondrian(options, content)
                   : EXIT_BAD_USAGE;
    }
    Batch batch = {options, content};
    if (!find_bot(options->bot, &batch.bot)) {
        return EXIT_BAD_USAGE;
    }
    batch.estate =
        report_find(&content->catalogues[KIND_ESTATE], options->estate ? options->estate : DEFAULT_ESTATE);
    Faults faults = {0};
    if (batch.estate == NO_REF || (options->record && !files_make_folders(options->record, &faults))) {
        report_faults(&faults);
        return EXIT_BAD_INPUT;
    }
    Trials *trials = memory_new(1, sizeof *trials);
    const double start = clock_seconds();
    play_batch(&batch, trials);
    const double seconds = clock_seconds() - start;
    const bool failed = SDL_AtomicGet(&batch.failed) || (options->report && !write_page(&batch, trials));
    if (!failed && options->json) {
        simulate_report_json(trials, content);
    } else if (!failed) {
        printf("%s played %d game%s of %s in %.2f s, drafting %.0f rooms a second.\n\n", options->bot,
               trials->runs, trials->runs == 1 ? "" : "s", content_estate(content, batch.estate)->name,
               seconds, (double)trials->rooms_drafted / seconds);
        simulate_report_text(trials, content);
    }
    free(trials);
    return failed ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command simulate_command = {
    .name = "simulate",
    .usage = "--bot random|careful|oracle --runs N --seed S [--estate ID] [--jobs N] [--record DIR]"
             " [--report FILE.html] [--puzzle mondrian[:LEVEL]] [--json]",
    .summary = "Play games without a window, and report how they went.",
    .options = WITH(BOT) | WITH(RUNS) | WITH(SEED) | WITH(ESTATE) | WITH(JOBS) | WITH(RECORD) | WITH(REPORT) |
               WITH(PUZZLE) | WITH(JSON),
    .required = WITH(BOT) | WITH(RUNS) | WITH(SEED),
    .run = run_simulate,
};
