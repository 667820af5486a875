/* `meanderley replay`: plays a save's journal again and checks that it ends at the snapshot. */
#include "commands/launch.h"
#include "meanderley/house.h"
#include "platform/report.h"
#include "screens/autosave.h"

#include <cJSON.h>
#include <stdio.h>

static void print_result(const Save *save, const Content *content, bool json)
{
    const Game *game = &save->game;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016llx", (unsigned long long)game_hash(game, content));
    if (!json) {
        printf("The journal's %d actions end at the snapshot.\nOutcome   %s\nProgress  %d%%\nRooms     "
               "%d\nHash      %s\n",
               save->journal.count, outcome_names[game->outcome], game_progress(game, content),
               game->room_count, hash);
        return;
    }
    cJSON *result = cJSON_CreateObject();
    cJSON_AddStringToObject(result, "outcome", outcome_names[game->outcome]);
    cJSON_AddNumberToObject(result, "progress", game_progress(game, content));
    cJSON_AddNumberToObject(result, "rooms", game->room_count);
    cJSON_AddNumberToObject(result, "drafts", game->drafts);
    cJSON_AddNumberToObject(result, "actions", save->journal.count);
    cJSON_AddStringToObject(result, "hash", hash);
    report_json(result);
}

static ExitCode run_replay(const Options *options, const Content *content)
{
    const char *path = options->arguments[0];
    Faults faults = {0};
    Save *save = save_load(path, content, &faults);
    if (save && save->journal_restarted) {
        faults_add(&faults, (Where){path, 1, 1},
                   "the rules, data or mods differ from those it was played with; the game can be continued, "
                   "but not replayed");
    }
    const bool agrees = faults.count == 0 && save && save_replay(save, content, path, &faults);
    if (agrees) {
        print_result(save, content, options->json);
    }
    report_faults(&faults);
    save_free(save);
    if (!agrees) {
        return EXIT_BAD_INPUT;
    }
    return options->watch ? launch_watch(options, content, path) : EXIT_DONE;
}

const Command replay_command = {
    .name = "replay",
    .usage = "FILE [--watch] [--json]",
    .summary = "Replay a save's journal and check it against its snapshot.",
    .options = WITH(WATCH) | WITH(JSON),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run_replay,
};
