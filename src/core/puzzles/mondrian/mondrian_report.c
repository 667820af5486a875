#include "puzzles/mondrian/mondrian_parts.h"

#include <cJSON.h>

static char *report_json(const Painting *painting)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "width", painting->width);
    cJSON_AddNumberToObject(root, "height", painting->height);
    cJSON *rectangles = cJSON_AddArrayToObject(root, "rectangles");
    cJSON *solution = cJSON_AddArrayToObject(root, "solution");
    for (const Pane *pane = painting->panes; pane < painting->panes + painting->count; pane++) {
        static const char *const keys[] = {"x", "y", "w", "h"};
        const int cells[] = {pane->x / CELL_FINE, pane->y / CELL_FINE, pane->width / CELL_FINE,
                             pane->height / CELL_FINE};
        cJSON *entry = cJSON_CreateObject();
        for (int i = 0; i < COUNT_OF(keys); i++) {
            cJSON_AddNumberToObject(entry, keys[i], cells[i]);
        }
        cJSON_AddItemToArray(rectangles, entry);
        cJSON_AddItemToArray(solution, cJSON_CreateNumber(pane->paint));
    }
    char *text = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return text;
}

/* Two characters to a cell, so that it is not squashed. */
static char *report_picture(const Painting *painting)
{
    const int stride = 2 * painting->width + 1;
    char *text = memory_new(stride * painting->height + 1, 1);
    for (int y = 0; y < painting->height; y++) {
        for (int x = 0; x < stride - 1; x++) {
            const Pane *pane = &painting->panes[painting_pane_at(painting, x * CELL_FINE / 2, y * CELL_FINE)];
            text[y * stride + x] = ".RYB"[pane->paint];
        }
        text[y * stride + stride - 1] = '\n';
    }
    return text;
}

char *mondrian_report(const void *state, const void *level, ReportStyle style)
{
    (void)level;
    const Painting painting = mondrian_solved(mondrian_seen(state));
    return style == REPORT_JSON ? report_json(&painting) : report_picture(&painting);
}
