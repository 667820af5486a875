/* A maze as `deal` prints it. */
#include "meanderley/maze.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

static cJSON *spot_json(MazeSpot spot)
{
    return cJSON_CreateIntArray((const int[]){spot.x, spot.y}, 2);
}

static char *report_json(const Maze *maze)
{
    static const char *const letters[ALL_SIDES + 1] = {"",  "n",  "e",  "ne",  "s",  "ns",  "es",  "nes",
                                                       "w", "nw", "ew", "new", "sw", "nsw", "esw", "nesw"};
    cJSON *root = cJSON_CreateObject();
    cJSON *rows = cJSON_AddArrayToObject(root, "cells");
    for (int y = 0; y < maze->size; y++) {
        cJSON *row = cJSON_CreateArray();
        for (int x = 0; x < maze->size; x++) {
            cJSON_AddItemToArray(row,
                                 cJSON_CreateStringReference(letters[maze->cells[y * maze->size + x].open]));
        }
        cJSON_AddItemToArray(rows, row);
    }
    cJSON_AddItemToObject(root, "start", spot_json(maze_centre(maze->size)));
    cJSON *exits = cJSON_AddArrayToObject(root, "exits");
    for (Destination exit = 0; exit < DESTINATION_COUNT; exit++) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToObject(entry, "at", spot_json(maze->exits[exit]));
        cJSON_AddStringToObject(entry, "leads_to", destination_names[exit]);
        cJSON_AddNumberToObject(entry, "distance", maze_cell(maze, maze->exits[exit]).distance);
        cJSON_AddItemToArray(exits, entry);
    }
    char *text = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return text;
}

/* The middle of a cell in a picture whose cells are four characters by two. */
static char *middle_of(char *picture, int stride, MazeSpot spot)
{
    return &picture[(2 * spot.y + 1) * stride + 4 * spot.x + 2];
}

static void draw_walls(char *picture, int stride, const Maze *maze)
{
    for (int row = 0; row <= 2 * maze->size; row++) {
        for (int column = 0; column < stride; column++) {
            picture[row * stride + column] =
                (char)(column == stride - 1 ? '\n' : (row % 2 ? "|   " : "+---")[column % 4]);
        }
    }
    for (int index = 0; index < maze->size * maze->size; index++) {
        char *middle = middle_of(picture, stride,
                                 (MazeSpot){(int16_t)(index % maze->size), (int16_t)(index / maze->size)});
        if (sides_has(maze->cells[index].open, EAST)) {
            middle[2] = ' ';
        }
        if (sides_has(maze->cells[index].open, SOUTH)) {
            memset(middle + stride - 1, ' ', 3);
        }
    }
}

/* S is the start, the exits are numbered from the nearest, and dots lead to the furthest. */
static char *report_picture(const Maze *maze)
{
    enum { LEGEND_BYTES = 48 };
    const int stride = 4 * maze->size + 2;
    int length = stride * (2 * maze->size + 1);
    char *picture = memory_new(length + DESTINATION_COUNT * LEGEND_BYTES, 1);
    draw_walls(picture, stride, maze);
    MazeSpot spot = maze->exits[DESTINATION_SAME_ROOM];
    for (; maze_cell(maze, spot).distance > 0; spot = maze_beside(spot, maze_cell(maze, spot).inward)) {
        *middle_of(picture, stride, spot) = '.';
    }
    *middle_of(picture, stride, spot) = 'S';
    for (int exit = 0; exit < DESTINATION_COUNT; exit++) {
        *middle_of(picture, stride, maze->exits[exit]) = (char)('1' + exit);
        length += snprintf(picture + length, LEGEND_BYTES, "%d: %s, %d from the start\n", exit + 1,
                           destination_names[exit], maze_cell(maze, maze->exits[exit]).distance);
    }
    return picture;
}

char *maze_report(const Maze *maze, ReportStyle style)
{
    return style == REPORT_JSON ? report_json(maze) : report_picture(maze);
}
