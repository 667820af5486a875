#include "puzzles/jigsaw/jigsaw_parts.h"

#include <string.h>

static void check_family(void *value, Where where, const Reader *reader)
{
    JigsawFamily *family = value;
    Shape shape;
    if (!shape_read(&shape, family->rows, family->row_count, "shape", where, reader)) {
        return;
    }
    if (shape.count > JIGSAW_MAX_PIECE_CELLS) {
        faults_add(reader->faults, where, "the shape has %d cells, and the limit is %d", shape.count,
                   JIGSAW_MAX_PIECE_CELLS);
        return;
    }
    family->kind.orientation_count =
        shape_orientations(shape, TURNS_FREE, reader->arena, family->kind.orientations);
}

static const Field family_fields[] = {
    FIELD(JigsawFamily, where, .doc = "Its place in the file."),
    FIELD_LIST(JigsawFamily, rows, row_count, .key = "shape", .required = true, .codec = &shape_row_codec,
               .doc = "Rows of '#' for a cell and '.' for none."),
    FIELD(JigsawFamily, count, .required = true, .min = 1, .max = JIGSAW_MAX_PIECES,
          .doc = "How many pieces have this shape, turned or mirrored."),
};
static const Schema family_schema = SCHEMA(JigsawFamily, family_fields, .check = check_family);

int jigsaw_family_of(const JigsawLevel *level, Shape shape)
{
    for (int i = 0; i < level->family_count; i++) {
        if (piece_kind_find(&level->families[i].kind, shape) >= 0) {
            return i;
        }
    }
    return -1;
}

/* Adds the piece that is drawn with `mark`. False if it has none of the level's shapes. */
static bool add_piece(JigsawLevel *level, char mark)
{
    Tiling *tiling = &level->tiling;
    Square cells[JIGSAW_MAX_CELLS];
    Shape drawn = {cells, 0};
    for (int y = 0; y < tiling->height; y++) {
        for (int x = 0; x < tiling->width; x++) {
            if (level->rows[y].text[x] == mark) {
                cells[drawn.count++] = (Square){x, y};
            }
        }
    }
    const Square at = shape_corner(drawn);
    const Shape shape = shape_moved(drawn, square_minus((Square){0, 0}, at), cells);
    const int family = jigsaw_family_of(level, shape);
    if (family < 0) {
        return false;
    }
    const PieceForms *kind = &level->families[family].kind;
    tiling->pieces[tiling->count++] =
        (PieceSpot){family, kind->orientations[piece_kind_find(kind, shape)], at};
    return true;
}

/* There are fewer printable marks than the limit on pieces, so the tiling cannot overflow. */
static bool read_tiling(JigsawLevel *level, Faults *faults)
{
    _Static_assert('~' - ' ' <= JIGSAW_MAX_PIECES, "every mark needs room for its piece");
    level->tiling = (Tiling){.width = (int)strlen(level->rows[0].text), .height = level->row_count};
    bool seen['~' + 1] = {false};
    for (int y = 0; y < level->row_count; y++) {
        for (const char *text = level->rows[y].text; *text; text++) {
            const unsigned char mark = *text;
            if (mark <= ' ' || mark > '~') {
                faults_add(faults, level->rows[y].where, "mark pieces with ASCII letters, digits and signs");
                return false;
            }
            if (!seen[mark] && !add_piece(level, *text)) {
                faults_add(faults, level->rows[y].where, "the piece marked '%c' has none of the shapes",
                           mark);
                return false;
            }
            seen[mark] = true;
        }
    }
    return true;
}

static bool check_counts(const JigsawLevel *level, Faults *faults)
{
    int counts[JIGSAW_MAX_FAMILIES] = {0};
    for (int i = 0; i < level->tiling.count; i++) {
        counts[level->tiling.pieces[i].kind]++;
    }
    for (int i = 0; i < level->family_count; i++) {
        if (counts[i] != level->families[i].count) {
            faults_add(faults, level->families[i].where,
                       "the count is %d, but the tiling has %d of this shape", level->families[i].count,
                       counts[i]);
            return false;
        }
    }
    return true;
}

/* The level's own tiling has to be a fair deal: it is what is dealt if reshuffling finds no other. */
static void check_level(void *value, Where where, const Reader *reader)
{
    JigsawLevel *level = value;
    Faults *faults = reader->faults;
    if (level->family_count < 1 || level->family_count > JIGSAW_MAX_FAMILIES) {
        faults_add(faults, where, "there are %d shapes; give from 1 to %d", level->family_count,
                   JIGSAW_MAX_FAMILIES);
        return;
    }
    const Square limit = {JIGSAW_MAX_WIDTH, JIGSAW_MAX_HEIGHT};
    if (!shape_check_rows(level->rows, level->row_count, limit, "tiling", where, faults) ||
        !read_tiling(level, faults) || !check_counts(level, faults)) {
        return;
    }
    JigsawPath path;
    if (tiling_has_seam(&level->tiling)) {
        faults_add(faults, level->rows[0].where, "a straight seam crosses the whole tiling");
    } else if (tiling_has_symmetry(&level->tiling)) {
        faults_add(faults, level->rows[0].where, "the tiling is symmetrical");
    } else if (!cable_route_known(level, &path)) {
        faults_add(faults, level->rows[0].where,
                   "no cable was found that runs once through every piece, from the west rim to the east");
    }
}

static const Field level_fields[] = {
    FIELD(JigsawLevel, id, .required = true, .doc = "Permanent name, used in saves and on the command line."),
    FIELD(JigsawLevel, where, .doc = "Its place in the file."),
    FIELD(JigsawLevel, name, .cosmetic = true, .doc = "What the parlour calls it; by default, its id."),
    FIELD(JigsawLevel, picture, .required = true, .cosmetic = true,
          .doc = "The drawing in assets/art/, without .svg, that runs across the pieces."),
    FIELD_LIST(JigsawLevel, families, family_count, .key = "shapes", .required = true,
               .schema = &family_schema, .doc = "The shapes of the pieces."),
    FIELD(JigsawLevel, keep_orientations,
          .doc = "Whether every deal has the tiling's own pieces, or may turn and mirror them."),
    FIELD(JigsawLevel, longest_straight, .min = 2, .max = JIGSAW_MAX_WIDTH, .preset = 12,
          .doc = "The most cells in a line that the cable may cover, the inlet and outlet included."),
    FIELD_LIST(JigsawLevel, rows, row_count, .key = "tiling", .required = true, .codec = &shape_row_codec,
               .doc = "One way to fill the board, with a character for each piece. Deals reshuffle it."),
};
const Schema jigsaw_level_schema = SCHEMA(JigsawLevel, level_fields, .check = check_level);
