#include "commands/bench_content.h"

#include "geometry/room_model.h"
#include "platform/clock.h"
#include "platform/content_files.h"
#include "platform/report.h"
#include "puzzles/puzzle_choice.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

enum { LOADS = 3, MOST_HINTS_A_LEVEL = 200, MOST_TICKS_A_LEVEL = 120 * TICKS_PER_SECOND };

static void add_copy(ContentFiles *files, ContentFile file, int number)
{
    cJSON *root = cJSON_ParseWithLength(file.source.bytes, file.source.length);
    char *id = memory_printf("%s-%d", cJSON_GetStringValue(cJSON_GetObjectItem(root, "id")), number);
    cJSON_ReplaceItemInObject(root, "id", cJSON_CreateString(id));
    cJSON_DeleteItemFromObject(root, "offered_by"); /* only a few rooms may have it */
    char *json = cJSON_Print(root);
    file.source = (Source){file.source.name, arena_string(&files->arena, json), strlen(json)};
    LIST_PUSH(files->list, file);
    free(json);
    free(id);
    cJSON_Delete(root);
}

static bool is_of_kind(const ContentFile *file, ContentKind kind)
{
    return strncmp(file->place, content_folder(kind), strlen(content_folder(kind))) == 0;
}

static void time_loads(Times *times, int copies)
{
    ContentFiles files = {0};
    Faults faults = {0};
    content_files_gather(&files, NULL, NULL, 0, &faults);
    for (int i = files.list.count - 1; i >= 0; i--) {
        const ContentFile file = files.list.items[i];
        for (int copy = 1; copy < copies && (is_of_kind(&file, KIND_ROOM) || is_of_kind(&file, KIND_SCENE));
             copy++) {
            add_copy(&files, file, copy);
        }
    }
    for (int i = 0; i < LOADS && faults.count == 0; i++) {
        const double started = clock_seconds();
        Content *content = content_load(files.list.items, files.list.count, &faults);
        if (content) {
            bench_note(times, started);
        }
        content_free(content);
    }
    report_faults(&faults);
    content_files_free(&files);
}

void bench_load(App *app, Times *times)
{
    (void)app;
    time_loads(times, 1);
}

void bench_load_tenfold(App *app, Times *times)
{
    (void)app;
    time_loads(times, 10);
}

static void follow_hints(PuzzleChoice choice, const char *seed, Times *times)
{
    const PuzzleRules *rules = puzzle_rules(choice.kind);
    void *state = puzzle_choice_deal(choice, seed);
    const Puzzle puzzle = {choice.kind, choice.level, state};
    for (int hints = 0, ticks = 0; hints < MOST_HINTS_A_LEVEL && ticks < MOST_TICKS_A_LEVEL;) {
        PuzzleMove move;
        const double started = clock_seconds();
        if (puzzle_hint(puzzle, &move)) {
            bench_note(times, started);
            rules->apply(state, choice.level, move, NULL);
            hints++;
        } else if (puzzle_is_running(puzzle)) {
            rules->tick(state, choice.level, NULL);
            ticks++;
        } else {
            break;
        }
    }
    free(state);
}

static void time_hints(const App *app, PuzzleKind kind, Times *times)
{
    const ContentKind levels = puzzle_rules(kind)->level_kind;
    for (int index = 0; index < content_count(app->content, levels); index++) {
        const Ref level = (Ref)index;
        follow_hints((PuzzleChoice){kind, content_definition(app->content, levels, level), level}, app->seed,
                     times);
    }
}

void bench_mondrian_hints(App *app, Times *times)
{
    time_hints(app, PUZZLE_MONDRIAN, times);
}

void bench_mouse_hints(App *app, Times *times)
{
    time_hints(app, PUZZLE_MOUSE, times);
}

void bench_maze_hints(App *app, Times *times)
{
    time_hints(app, PUZZLE_MAZE, times);
}

void bench_tailor_hints(App *app, Times *times)
{
    time_hints(app, PUZZLE_TAILOR, times);
}

static Ref extreme_room(const Content *content, int sign)
{
    Ref chosen = 0;
    int greatest = INT32_MIN;
    for (int index = 0; index < content_count(content, KIND_ROOM); index++) {
        const Ref room = (Ref)index;
        Mesh mesh;
        Faults faults = {0};
        if (room_model_furniture(content, room_plan_of(content, room), &mesh, &faults) &&
            sign * mesh.indices.count > greatest) {
            greatest = sign * mesh.indices.count;
            chosen = room;
        }
        report_faults(&faults);
        mesh_free(&mesh);
    }
    return chosen;
}

Ref bench_barest_room(const Content *content)
{
    return extreme_room(content, -1);
}

Ref bench_heaviest_room(const Content *content)
{
    return extreme_room(content, 1);
}
