/* The papers: tiles made at the screen's own resolution, so that a sheet is one unfiltered, unblended pass.
 */
#include "ui/ui_state.h"

#include "meanderley/rng.h"

#include <math.h>
#include <stdlib.h>

enum { GRID_UNITS = 16, SQUARES_PER_BLOCK = 5, BLOCKS_PER_TILE = 4, PAPER_TILE = 384, EDGE_UNITS = 150 };

typedef struct Sheets {
    Texture paper, blueprint;
} Sheets;

Sheets *sheets_new(void)
{
    return memory_new(1, sizeof(Sheets));
}

void sheets_free(Sheets *sheets)
{
    texture_free(&sheets->paper);
    texture_free(&sheets->blueprint);
    free(sheets);
}

static float speck(int x, int y)
{
    Rng rng = rng_stream(0, (uint32_t)x, (uint32_t)y);
    return rng_real(&rng, -1, 1);
}

/* Smooth noise that repeats after `columns` by `rows` cells. */
static float mottle(Point share, int columns, int rows)
{
    const int x = (int)(share.x * columns);
    const int y = (int)(share.y * rows);
    const float right = ease_in_out(share.x * columns - x);
    const float down = ease_in_out(share.y * rows - y);
    const float top = speck(x, y) * (1 - right) + speck((x + 1) % columns, y) * right;
    const float bottom =
        speck(x, (y + 1) % rows) * (1 - right) + speck((x + 1) % columns, (y + 1) % rows) * right;
    return top * (1 - down) + bottom * down;
}

/* `square` is the grid's pitch in pixels, or 0 for plain paper. */
static Texture make_tile(int side, Colour base, Colour shade, int square)
{
    Image image = image_new(side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const Point share = {(float)x / side, (float)y / side};
            const float grain =
                0.3F * speck(x, y) + 0.2F * mottle(share, 7, 7) + 0.2F * mottle(share, 48, 128);
            Colour colour = colour_mixed(base, shade, 0.3F + grain / 2);
            if (square && (x % square == 0 || y % square == 0)) {
                const int block = square * SQUARES_PER_BLOCK;
                colour = colour_mixed(colour, THEME_CHALK, x % block == 0 || y % block == 0 ? 0.11F : 0.045F);
            }
            *image_at(&image, x, y) = colour;
        }
    }
    const Texture tile = texture_new(&image, TEXTURE_REPEAT | TEXTURE_NEAREST | TEXTURE_OPAQUE);
    image_free(&image);
    return tile;
}

static const Texture *tile_for(Ui *ui, Surface surface)
{
    Sheets *sheets = ui->sheets;
    if (surface == SURFACE_PAPER) {
        if (!sheets->paper.name) {
            sheets->paper = make_tile(PAPER_TILE, THEME_RGB(0xf7efda), THEME_RGB(0xe2d4b4), 0);
        }
        return &sheets->paper;
    }
    const int square = (int)fmaxf(roundf(GRID_UNITS * canvas_pixels_per_unit(ui->canvas)), 4);
    const int side = square * SQUARES_PER_BLOCK * BLOCKS_PER_TILE;
    if (sheets->blueprint.width != side) {
        texture_free(&sheets->blueprint);
        sheets->blueprint = make_tile(side, THEME_RGB(0x1f4675), THEME_RGB(0x153459), square);
    }
    return &sheets->blueprint;
}

/* A three by three mesh whose outer vertices are darker, as if the sheet had aged from its edges. */
static void lay_tile(Ui *ui, Rect rect, const Texture *tile, Colour edge)
{
    const float rim = MIN(EDGE_UNITS, MIN(rect.width, rect.height) / 4);
    const float columns[] = {0, rim, rect.width - rim, rect.width};
    const float rows[] = {0, rim, rect.height - rim, rect.height};
    const float per_unit = canvas_pixels_per_unit(ui->canvas) / tile->width;
    /* Off the boundary between texels, where rounding would make the grid's lines shimmer. */
    const float nudge = 0.3F / tile->width;
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    CanvasVertex vertices[9 * 6];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        const int column = i / 6 % 3 + corners[i % 6][0];
        const int row = i / 18 + corners[i % 6][1];
        const float age = 0.5F * (column % 3 == 0) + 0.5F * (row % 3 == 0);
        vertices[i] = (CanvasVertex){{rect.x + columns[column], rect.y + rows[row]},
                                     {columns[column] * per_unit + nudge, rows[row] * per_unit + nudge},
                                     colour_mixed(COLOUR_WHITE, edge, age)};
    }
    canvas_triangles(ui->canvas, tile, vertices, COUNT_OF(vertices));
}

void theme_sheet(Ui *ui, Rect rect, Surface surface)
{
    theme_set_surface(ui, surface);
    if (surface == SURFACE_NIGHT) {
        canvas_gradient(ui->canvas, rect, THEME_RGB(0x111d33), THEME_NIGHT);
    } else {
        const Colour edge = surface == SURFACE_PAPER ? THEME_RGB(0xeadcc0) : THEME_RGB(0x9aa2b4);
        lay_tile(ui, rect, tile_for(ui, surface), edge);
    }
}
