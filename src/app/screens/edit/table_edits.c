#include "screens/edit/table_edits.h"

#include <string.h>

char table_ground(const TableDraft *draft, SnapCell cell)
{
    const int x = cell.x - draft->origin.x;
    const int y = cell.y - draft->origin.y;
    const char *row = y >= 0 && y < draft->level->row_count ? draft->level->rows[y].text : "";
    return (char)(x >= 0 && x < (int)strlen(row) ? row[x] : ' ');
}

SnapCell table_cell_of(const TableDraft *draft, const MouseThing *thing)
{
    return (SnapCell){(int8_t)(thing->at[0] + draft->origin.x), (int8_t)(thing->at[1] + draft->origin.y)};
}

int table_top_thing(const TableDraft *draft, SnapCell cell)
{
    int thing = draft->level->thing_count - 1;
    while (thing >= 0 && !snap_cell_equal(table_cell_of(draft, &draft->level->things[thing]), cell)) {
        thing--;
    }
    return thing;
}

static cJSON *things_of(const TableDraft *draft)
{
    return tidy_json_get(draft->root, "things");
}

static void stand(cJSON *thing, SnapCell cell, SnapCell origin)
{
    tidy_json_put(thing, "at", cJSON_CreateIntArray((int[]){cell.x - origin.x, cell.y - origin.y}, 2));
}

static void restand_things(const TableDraft *draft, SnapCell origin, SnapCell painted, char ground)
{
    for (int i = draft->level->thing_count - 1; i >= 0; i--) {
        cJSON *thing = cJSON_GetArrayItem(things_of(draft), i);
        const SnapCell cell = table_cell_of(draft, &draft->level->things[i]);
        stand(thing, cell, origin);
        if (snap_cell_equal(cell, painted) && ground == ' ') {
            table_remove(draft, i);
        } else if (snap_cell_equal(cell, painted)) {
            tidy_json_put(thing, "height", NULL);
        }
    }
}

void table_paint(TableDraft *draft, SnapCell cell, char ground)
{
    if (table_ground(draft, cell) == ground) {
        return;
    }
    char rows[SNAP_MAX_SIDE][SNAP_MAX_SIDE + 1];
    SnapCell low = {SNAP_MAX_SIDE, SNAP_MAX_SIDE};
    SnapCell high = {-1, -1};
    for (int i = 0; i < SNAP_MAX_SIDE * SNAP_MAX_SIDE; i++) {
        const SnapCell at = {(int8_t)(i % SNAP_MAX_SIDE), (int8_t)(i / SNAP_MAX_SIDE)};
        rows[at.y][at.x] = (char)(snap_cell_equal(at, cell) ? ground : table_ground(draft, at));
        if (rows[at.y][at.x] != ' ') {
            low = (SnapCell){(int8_t)MIN(low.x, at.x), (int8_t)MIN(low.y, at.y)};
            high = (SnapCell){(int8_t)MAX(high.x, at.x), (int8_t)MAX(high.y, at.y)};
        }
    }
    cJSON *table = cJSON_CreateArray();
    for (int y = 0; y <= high.y - low.y; y++) {
        rows[low.y + y][high.x + 1] = '\0';
        cJSON_AddItemToArray(table, cJSON_CreateString(&rows[low.y + y][low.x]));
    }
    tidy_json_put(draft->root, "table", table);
    restand_things(draft, low, cell, ground);
    draft->origin = low;
}

void table_add(const TableDraft *draft, SnapCell cell, MouseKind kind, int facing, bool fixed)
{
    cJSON *thing = cJSON_CreateObject();
    tidy_json_put_text(thing, "is", mouse_kind_names[kind]);
    stand(thing, cell, draft->origin);
    tidy_json_put_text(thing, "facing", facing < 0 ? NULL : facing_names[facing]);
    tidy_json_put(thing, "fixed", fixed ? cJSON_CreateTrue() : NULL);
    cJSON_AddItemToArray(things_of(draft), thing);
}

void table_move(const TableDraft *draft, int thing, SnapCell cell)
{
    cJSON *moved = cJSON_GetArrayItem(things_of(draft), thing);
    stand(moved, cell, draft->origin);
    tidy_json_put(moved, "height", NULL);
    /* A stack is listed from the bottom up. */
    if (table_top_thing(draft, cell) > thing) {
        cJSON_AddItemToArray(things_of(draft), cJSON_DetachItemViaPointer(things_of(draft), moved));
    }
}

void table_face(const TableDraft *draft, int thing, int facing)
{
    tidy_json_put_text(cJSON_GetArrayItem(things_of(draft), thing), "facing", facing_names[facing]);
}

void table_remove(const TableDraft *draft, int thing)
{
    cJSON_DeleteItemFromArray(things_of(draft), thing);
}
