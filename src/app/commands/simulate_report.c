#include "commands/simulate_report.h"

#include "platform/report.h"

#include <cJSON.h>
#include <stdio.h>

/* Fewer offers than this say nothing about whether a room is a real choice. */
enum { TELLING_OFFERS = 50 };

static const struct {
    const char *key, *words;
} lacks[LACK_COUNT] = {
    [LACK_EVERY_CACHE] = {"before_a_cache", "before any cache"},
    [LACK_SOME_CACHE] = {"between_caches", "between the caches"},
    [LACK_PIECES] = {"short_of_pieces", "short of pieces or the Key"},
    [LACK_TARGET] = {"short_of_the_target", "short of the target"},
};

const char *simulate_lack_words(Lack lack)
{
    return lacks[lack].words;
}

static void print_share(int indent, const char *words, int count, int runs)
{
    printf("%*s%-*s %7d  %5.1f%%\n", indent, "", 34 - indent, words, count, 100.0 * count / runs);
}

static const char *remark(RoomCount count)
{
    if (count.offered == 0) {
        return "  never offered";
    }
    if (count.offered < TELLING_OFFERS) {
        return "";
    }
    return count.picked == 0 ? "  never taken" : count.picked == count.offered ? "  always taken" : "";
}

void simulate_report_text(const Trials *trials, const Content *content)
{
    printf("%-28s %8s %8s\n", "Room", "Offered", "Taken");
    int remarks = 0;
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        const RoomCount count = trials->rooms[room];
        if (room_is_draftable(content_room(content, room))) {
            printf("%-28s %8lld %7.1f%%%s\n", content_id(content, KIND_ROOM, room), (long long)count.offered,
                   100.0 * (double)count.picked / (double)MAX(count.offered, 1), remark(count));
            remarks += remark(count)[0] != '\0';
        }
    }
    printf("\nRooms never offered, or always or never taken: %d\n\n", remarks);
    print_share(0, "Won", trials->wins, trials->runs);
    print_share(2, "without a return", trials->wins - trials->wins_after_return, trials->runs);
    print_share(2, "after a return", trials->wins_after_return, trials->runs);
    print_share(0, "Out of steps", trials->out_of_steps, trials->runs);
    for (Lack lack = 0; lack < LACK_COUNT; lack++) {
        print_share(2, lacks[lack].words, trials->lacks[lack], trials->runs);
    }
    print_share(0, "Stuck with steps and no move", trials->stuck, trials->runs);
    print_share(0, "Came back from the Realm", trials->returned, trials->runs);
    print_share(0, "Had to break a wall", trials->broke_walls, trials->runs);
    if (trials->wins > 0) {
        printf("\nThe median win drafts %g rooms and walks %g steps.\n",
               spread_median(&trials->rooms_in_wins), spread_median(&trials->steps_in_wins));
    }
}

void simulate_report_json(const Trials *trials, const Content *content)
{
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "runs", trials->runs);
    cJSON_AddNumberToObject(result, "wins", trials->wins);
    cJSON_AddNumberToObject(result, "wins_without_return", trials->wins - trials->wins_after_return);
    cJSON_AddNumberToObject(result, "wins_after_return", trials->wins_after_return);
    cJSON_AddNumberToObject(result, "returned", trials->returned);
    cJSON *losses = cJSON_AddObjectToObject(result, "losses");
    cJSON_AddNumberToObject(losses, "out_of_steps", trials->out_of_steps);
    cJSON_AddNumberToObject(losses, "stuck", trials->stuck);
    cJSON *when = cJSON_AddObjectToObject(result, "ran_out");
    for (Lack lack = 0; lack < LACK_COUNT; lack++) {
        cJSON_AddNumberToObject(when, lacks[lack].key, trials->lacks[lack]);
    }
    cJSON_AddNumberToObject(result, "broke_walls", trials->broke_walls);
    cJSON_AddNumberToObject(result, "median_rooms", spread_median(&trials->rooms_in_wins));
    cJSON_AddNumberToObject(result, "median_steps", spread_median(&trials->steps_in_wins));
    cJSON_AddNumberToObject(result, "rooms_drafted", (double)trials->rooms_drafted);
    cJSON *rooms = cJSON_AddObjectToObject(result, "rooms");
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        if (room_is_draftable(content_room(content, room))) {
            cJSON *count = cJSON_AddObjectToObject(rooms, content_id(content, KIND_ROOM, room));
            cJSON_AddNumberToObject(count, "offered", (double)trials->rooms[room].offered);
            cJSON_AddNumberToObject(count, "picked", (double)trials->rooms[room].picked);
        }
    }
    report_json(result);
}
