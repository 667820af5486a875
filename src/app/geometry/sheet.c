/* Turns a curved sheet into triangles. A rough room does without the rows and columns that add little. */
#include "geometry/sketch.h"

#include "geometry/vectors.h"

#include <stdlib.h>

/* Metres. */
#define ROUGH_SPAN 0.65F
#define ROUGH_STRAY 0.016F
#define ROUGH_SHADING 0.06F /* a span times the error in its normals */

Sheet sheet_new(int columns, int rows)
{
    vec3s *points = memory_new((size_t)columns * rows * 2, sizeof *points);
    return (Sheet){columns, rows, points, points + columns * rows};
}

/* Moves the sheet into the room's frame; a two-sided one is lit on the side that mostly faces the room. */
static void sheet_place(Sheet *sheet, const Sketch *sketch, const Pen *pen)
{
    const mat3s for_normals = glms_mat3_transpose(glms_mat3_inv(glms_mat4_pick3(pen->frame)));
    const int count = sheet->columns * sheet->rows;
    float facing = 0;
    for (int i = 0; i < count; i++) {
        sheet->points[i] = pen_point(pen, sheet->points[i]);
        sheet->normals[i] = glms_vec3_normalize(glms_mat3_mulv(for_normals, sheet->normals[i]));
        facing += glms_vec3_dot(sheet->normals[i],
                                vec3_towards(sheet->points[i], sketch_viewpoint(sketch, sheet->points[i])));
    }
    for (int i = 0; i < count && facing < 0 && pen->surface.flags & SURFACE_TWO_SIDED; i++) {
        sheet->normals[i] = glms_vec3_negate(sheet->normals[i]);
    }
}

/* The distances along a line of `count` points that lie `stride` apart. */
static void measure_line(const vec3s *points, int count, int stride, float *distances)
{
    for (int i = 1; i < count; i++) {
        distances[i] = distances[i - 1] + glms_vec3_distance(points[(i - 1) * stride], points[i * stride]);
    }
}

/* The end of a leg or a neck is often buried in what it joins, so its light is taken from further along. */
static vec3s shift_from_ends(const Sheet *sheet, int at)
{
    const int last = sheet->columns * sheet->rows - 1;
    const vec3s before = sheet->points[at >= sheet->columns ? at - sheet->columns : at];
    const vec3s after = sheet->points[at + sheet->columns <= last ? at + sheet->columns : at];
    const vec3s shift =
        glms_vec3_scale(glms_vec3_sub(glms_vec3_center(before, after), sheet->points[at]), 0.6F);
    return vec3_along(shift, sheet->normals[at], fmaxf(0, -glms_vec3_dot(shift, sheet->normals[at])));
}

/* A sheet's rows, or its columns. */
typedef struct Lines {
    int count, stride;
    int length, step; /* of the points along each */
} Lines;

/* Whether the sheet would look much the same with no lines between these two. */
static bool can_bridge(const Sheet *sheet, Lines lines, int from, int to)
{
    for (int at = 0; at < lines.length * lines.step; at += lines.step) {
        const int first = at + from * lines.stride;
        const int last = at + to * lines.stride;
        const float span = glms_vec3_distance(sheet->points[first], sheet->points[last]);
        for (int between = first + lines.stride; between < last; between += lines.stride) {
            const float share =
                fminf(1, glms_vec3_distance(sheet->points[first], sheet->points[between]) / (span + 1e-6F));
            const float strayed = glms_vec3_distance(
                sheet->points[between], glms_vec3_lerp(sheet->points[first], sheet->points[last], share));
            const float misturned = glms_vec3_distance(
                sheet->normals[between], glms_vec3_lerp(sheet->normals[first], sheet->normals[last], share));
            if (span > ROUGH_SPAN || strayed > ROUGH_STRAY || misturned * span > ROUGH_SHADING) {
                return false;
            }
        }
    }
    return true;
}

/* The next line after `from` that has vertices. A ring keeps three sides or more. */
static int next_line(const Sketch *sketch, const Sheet *sheet, Lines lines, int from)
{
    int to = from + 1;
    while (sketch->model.plan.finish != FINISH_FINE && to + 1 < lines.count &&
           (to + 1 - from) * 3 <= lines.count + 1 && can_bridge(sheet, lines, from, to + 1)) {
        to++;
    }
    return to;
}

void sketch_sheet(Sketch *sketch, const Pen *pen, Sheet sheet)
{
    sheet_place(&sheet, sketch, pen);
    float *across = memory_new(sheet.columns + sheet.rows, sizeof *across);
    float *up = across + sheet.columns;
    measure_line(sheet.points + sheet.rows / 2 * sheet.columns, sheet.columns, 1, across);
    measure_line(sheet.points + sheet.columns / 2, sheet.rows, sheet.columns, up);
    const float height = up[sheet.rows - 1];
    const bool grain_up = !(pen->surface.flags & SURFACE_ALIGNED) && height > across[sheet.columns - 1];

    int *columns = memory_new(sheet.columns, sizeof *columns);
    int width = 0;
    const Lines all_columns = {sheet.columns, 1, sheet.rows, sheet.columns};
    for (int column = 0; column < sheet.columns; column = next_line(sketch, &sheet, all_columns, column)) {
        columns[width++] = column;
    }
    const Lines all_rows = {sheet.rows, sheet.columns, sheet.columns, 1};
    for (int row = 0; row < sheet.rows; row = next_line(sketch, &sheet, all_rows, row)) {
        const float v =
            sheet.rows_by_length && height > 0 ? up[row] / height : (float)row / (float)(sheet.rows - 1);
        for (int kept = 0; kept < width; kept++) {
            const int column = columns[kept];
            const int at = row * sheet.columns + column;
            const vec2s along = {{(float)column / (float)(sheet.columns - 1), v}};
            const vec2s metres = {{grain_up ? up[row] : across[column], grain_up ? across[column] : up[row]}};
            SketchVertex vertex = pen_vertex(pen, sheet.points[at], sheet.normals[at], along, metres);
            vertex.sample.position = glms_vec3_add(vertex.sample.position, shift_from_ends(&sheet, at));
            LIST_PUSH(sketch->vertices, vertex);
            if (row > 0 && column > 0) {
                const int newest = sketch->vertices.count - 1;
                const int below = newest - width;
                sketch_triangle(sketch, pen, below - 1, below, newest);
                sketch_triangle(sketch, pen, below - 1, newest, newest - 1);
            }
        }
    }
    free(columns);
    free(across);
    free(sheet.points);
}
