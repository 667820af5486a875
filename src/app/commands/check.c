/* `meanderley check`: loads files or mods over the shipped data and reports every fault. */
#include "commands/commands.h"
#include "geometry/scene_audit.h"
#include "meanderley/audit.h"
#include "meanderley/item.h"
#include "meanderley/packing.h"
#include "meanderley/trophy.h"
#include "paint/painter.h"
#include "platform/assets.h"
#include "platform/content_files.h"
#include "platform/files.h"
#include "platform/recording.h"
#include "platform/report.h"
#include "puzzles/puzzle_view.h"

#include <SDL_error.h>
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A file that is checked apart from its mod may still name that mod's drawings. */
static void find_assets_beside(const char *path)
{
    const char *place = content_files_place(path);
    if (place) {
        char *mod = memory_printf("%.*s.", (int)(place - path), path);
        assets_add_mod(mod);
        free(mod);
    }
}

/* True if it is a packing, which is no part of the content and so is checked at once. */
static bool add_file(ContentFiles *files, const char *path, Faults *faults)
{
    Source source;
    if (!files_read(path, &files->arena, &source, faults)) {
        return false;
    }
    if (!content_files_place(source.name) && packing_recognise(source)) {
        packing_audit(source, faults);
        return true;
    }
    find_assets_beside(source.name);
    LIST_PUSH(files->list, (ContentFile){source, content_files_place(source.name), files->layer_count++});
    return false;
}

/* A mod, or one of a mod's own folders. */
static void add_folder(ContentFiles *files, const char *path, Faults *faults)
{
    const int first = files->list.count;
    const int faults_before = faults->count;
    content_files_add_folder(files, path, faults);
    for (ContentFile *file = files->list.items + first; file < files->list.items + files->list.count;
         file++) {
        if (!content_reads_place(file->place) && content_files_place(file->source.name)) {
            file->place = content_files_place(file->source.name);
            find_assets_beside(file->source.name);
        }
    }
    if (files->list.count == first && faults->count == faults_before) {
        faults_add(faults, (Where){path, 1, 1}, "this folder holds no .json file");
    }
}

static void check_icon(const char *icon, Where where, Faults *faults)
{
    char *path = icon ? assets_find("icons/%s.svg", icon) : NULL;
    if (icon && !path) {
        faults_add(faults, where, "%s", SDL_GetError());
    }
    free(path);
}

static void check_icons(const Content *content, Faults *faults)
{
    for (int ref = 0; ref < content_count(content, KIND_ITEM); ref++) {
        check_icon(content_item(content, (Ref)ref)->icon, content_item(content, (Ref)ref)->where, faults);
    }
    for (int ref = 0; ref < content_count(content, KIND_TROPHY); ref++) {
        check_icon(content_trophy(content, (Ref)ref)->icon, content_trophy(content, (Ref)ref)->where, faults);
    }
}

/* What loads, and yet cannot work. Scenes take time, so those that only the first `beneath` files make are
 * left. */
static void audit(const Content *content, const ContentFiles *files, int beneath, Faults *faults)
{
    audit_rules(content, faults);
    texture_check_art(content, faults);
    check_icons(content, faults);
    recordings_check(content, faults);
    LIST_OF(const char *) names = {0};
    for (int i = beneath; i < files->list.count; i++) {
        LIST_PUSH(names, files->list.items[i].source.name);
    }
    scene_audit(content, names.items, names.count, faults);
    audit_levels(content, names.items, names.count, faults);
    free(names.items);
    puzzle_views_check_art(content, faults);
}

static void print_json(int file_count, const Faults *faults)
{
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "files", file_count);
    cJSON *list = cJSON_AddArrayToObject(result, "faults");
    for (int i = 0; i < faults->count; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(faults->items[i]));
    }
    report_json(result);
}

static ExitCode run_check(const Options *options, const Content *unused)
{
    (void)unused;
    Faults faults = {0};
    ContentFiles files = {0};
    content_files_gather(&files, options->home, options->mods.items, options->mods.count, &faults);
    const int beneath = options->argument_count > 0 ? files.list.count : 0;
    int packings = 0;
    for (int i = 0; i < options->argument_count; i++) {
        const char *path = options->arguments[i];
        if (files_is_folder(path)) {
            add_folder(&files, path, &faults);
        } else {
            packings += add_file(&files, path, &faults);
        }
    }
    Content *content = audit_load(files.list.items, files.list.count, &faults);
    if (content) {
        audit(content, &files, beneath, &faults);
    }
    const int file_count = files.list.count - beneath + packings;
    const int fault_count = faults.count;
    if (options->json) {
        print_json(file_count, &faults);
    }
    report_faults(&faults);
    if (!options->json) {
        printf("%d file%s checked, %d fault%s.\n", file_count, file_count == 1 ? "" : "s", fault_count,
               fault_count == 1 ? "" : "s");
    }
    content_free(content);
    content_files_free(&files);
    return fault_count == 0 ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command check_command = {
    .name = "check",
    .usage = "[PATH...]",
    .summary = "Check files or mod folders against the shipped data; with no path, the shipped data.",
    .options = WITH(JSON),
    .max_arguments = ANY_NUMBER,
    .run = run_check,
    .loads_own_content = true,
};
