#include "meanderley/packing.h"
#include "puzzles/jigsaw/jigsaw_parts.h"

#include <cJSON.h>

static void add_squares(cJSON *object, const char *key, const Square *squares, int count, Square offset)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < count; i++) {
        const Square square = square_plus(squares[i], offset);
        cJSON_AddItemToArray(list, cJSON_CreateIntArray((const int[]){square.x, square.y}, 2));
    }
}

static char *report_json(const Jigsaw *jigsaw, const JigsawPath *path)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "width", jigsaw->width);
    cJSON_AddNumberToObject(root, "height", jigsaw->height);
    cJSON *pieces = cJSON_AddArrayToObject(root, "pieces");
    for (int i = 0; i < jigsaw->piece_count; i++) {
        const JigsawPiece *piece = &jigsaw->pieces[i];
        cJSON *entry = cJSON_CreateObject();
        add_squares(entry, "cells", piece->outline.cells, piece->outline.count, piece->home);
        cJSON_AddItemToArray(pieces, entry);
    }
    add_squares(root, "cable", path->squares + 1, path->count - 2, (Square){0, 0});
    char *text = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return text;
}

/* The pieces as letters, and beside them the cable as an arrow on each of its cells. */
static char *report_picture(const Jigsaw *jigsaw, const JigsawPath *path)
{
    PieceSpot placements[JIGSAW_MAX_PIECES];
    for (int i = 0; i < jigsaw->piece_count; i++) {
        placements[i] = (PieceSpot){i, jigsaw_shape(&jigsaw->pieces[i]), jigsaw->pieces[i].home};
    }
    enum { GAP = 3 };
    const int left = jigsaw->width + GAP;
    char *text =
        placements_draw(placements, jigsaw->piece_count, (Square){left + jigsaw->width, jigsaw->height});
    const int stride = left + jigsaw->width + 1;
    for (int y = 0; y < jigsaw->height; y++) {
        for (int x = jigsaw->width; x < left; x++) {
            text[y * stride + x] = ' ';
        }
    }
    for (int i = 1; i < path->count - 1; i++) {
        const Square cell = path->squares[i];
        text[cell.y * stride + left + cell.x] = "^>v<"[square_towards(cell, path->squares[i + 1])];
    }
    return text;
}

char *jigsaw_report(const void *state, const void *level, ReportStyle style)
{
    (void)level;
    JigsawPath path;
    jigsaw_dealt_path(state, &path);
    return style == REPORT_JSON ? report_json(state, &path) : report_picture(state, &path);
}
