#include "puzzles/jigsaw/jigsaw_parts.h"

void tiling_grid(const Tiling *tiling, PieceGrid *grid)
{
    for (int piece = 0; piece < tiling->count; piece++) {
        for (int i = 0; i < tiling->pieces[piece].shape.count; i++) {
            const Square cell = placement_cell(tiling->pieces[piece], i);
            grid->at[cell.y][cell.x] = (int8_t)piece;
        }
    }
}

/* The grid lines, counted from 1, that a span of cells lies across. */
static uint64_t lines_inside(int start, int length)
{
    return (((uint64_t)1 << (length - 1)) - 1) << (start + 1);
}

bool tiling_has_seam(const Tiling *tiling)
{
    uint64_t upright = 0;
    uint64_t level = 0;
    for (int i = 0; i < tiling->count; i++) {
        const Square extent = shape_extent(tiling->pieces[i].shape);
        upright |= lines_inside(tiling->pieces[i].at.x, extent.x);
        level |= lines_inside(tiling->pieces[i].at.y, extent.y);
    }
    return upright != lines_inside(0, tiling->width) || level != lines_inside(0, tiling->height);
}

/* Whether each piece's image lies within one piece, which for a whole tiling makes it that piece. */
static bool is_unchanged_by(const Tiling *tiling, const PieceGrid *grid, int symmetry)
{
    for (int piece = 0; piece < tiling->count; piece++) {
        Square cells[JIGSAW_MAX_PIECE_CELLS];
        const Shape placed = shape_moved(tiling->pieces[piece].shape, tiling->pieces[piece].at, cells);
        const Shape image = shape_turned(placed, symmetry, (Square){tiling->width, tiling->height}, cells);
        for (int i = 1; i < image.count; i++) {
            if (grid->at[cells[i].y][cells[i].x] != grid->at[cells[0].y][cells[0].x]) {
                return false;
            }
        }
    }
    return true;
}

bool tiling_has_symmetry(const Tiling *tiling)
{
    PieceGrid grid;
    tiling_grid(tiling, &grid);
    const int step = tiling->width == tiling->height ? 1 : 2;
    for (int symmetry = step; symmetry < SYMMETRY_COUNT; symmetry += step) {
        if (is_unchanged_by(tiling, &grid, symmetry)) {
            return true;
        }
    }
    return false;
}
