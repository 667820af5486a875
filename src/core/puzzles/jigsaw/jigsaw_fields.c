/* A jigsaw in a save. It holds the whole deal, so that it outlives any change to the dealer. */
#include "puzzles/jigsaw/jigsaw_parts.h"

#include <string.h>

static const Field square_fields[] = {
    FIELD(Square, x, .min = -1, .max = JIGSAW_MAX_WIDTH, .doc = "Cells from the west rim."),
    FIELD(Square, y, .min = -1, .max = JIGSAW_MAX_HEIGHT, .doc = "Cells from the north rim."),
};
static const Schema square_schema = SCHEMA(Square, square_fields, .check = NULL);

static void outline_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    JigsawOutline *outline = value;
    *outline = (JigsawOutline){0};
    Square pen = {0, 0};
    bool sound = text[strspn(text, "#./")] == '\0';
    for (; sound && *text; text++) {
        sound = square_within(pen, JIGSAW_MAX_WIDTH + 1, JIGSAW_MAX_HEIGHT) &&
                (*text != '#' || outline->count < JIGSAW_MAX_PIECE_CELLS);
        if (sound && *text == '#') {
            outline->cells[outline->count++] = pen;
        }
        pen = *text == '/' ? (Square){0, pen.y + 1} : square_beside(pen, EAST);
    }
    if (!sound || !square_equal(shape_corner((Shape){outline->cells, outline->count}), (Square){0, 0})) {
        faults_add(reader->faults, where,
                   "a piece is from 1 to %d cells, drawn like \"##./.##\" with no margin",
                   JIGSAW_MAX_PIECE_CELLS);
    }
}

static char *outline_to_text(const void *value)
{
    const JigsawOutline *outline = value;
    const Shape shape = {outline->cells, outline->count};
    const Square extent = shape_extent(shape);
    const int stride = extent.x + 1;
    char *text = memory_new(stride * extent.y + 1, 1);
    for (int i = 0; i < stride * extent.y - 1; i++) {
        const Square cell = {i % stride, i / stride};
        text[i] = cell.x == extent.x ? '/' : ".#"[shape_find(shape, cell) >= 0];
    }
    return text;
}

static const Codec outline_codec = {.from_text = outline_from_text, .to_text = outline_to_text};

static const Field piece_fields[] = {
    FIELD(JigsawPiece, outline, .key = "shape", .required = true, .codec = &outline_codec,
          .doc = "Rows of '#' and '.', parted by '/'."),
    FIELD(JigsawPiece, home, .schema = &square_schema, .doc = "Where it was cut from."),
    FIELD(JigsawPiece, laid, .doc = "Whether it is on the board."),
    FIELD(JigsawPiece, at, .schema = &square_schema, .doc = "Where it lies."),
};
static const Schema piece_schema = SCHEMA(JigsawPiece, piece_fields, .check = NULL);

static const Field undo_fields[] = {
    FIELD(JigsawUndo, piece, .doc = "The piece that was moved."),
    FIELD(JigsawUndo, laid, .doc = "Whether it was on the board before."),
    FIELD(JigsawUndo, at, .schema = &square_schema, .doc = "Where it lay."),
};
static const Schema undo_schema = SCHEMA(JigsawUndo, undo_fields, .check = NULL);

static bool cable_is_sound(const Jigsaw *jigsaw)
{
    if (jigsaw->cable[strspn(jigsaw->cable, "nesw")] != '\0') {
        return false;
    }
    JigsawPath path;
    jigsaw_dealt_path(jigsaw, &path);
    bool wired[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH] = {0};
    for (int i = 1; i < path.count - 1; i++) {
        const Square cell = path.squares[i];
        if (!jigsaw_on_board(jigsaw, cell) || wired[cell.y][cell.x]) {
            return false;
        }
        wired[cell.y][cell.x] = true;
    }
    return jigsaw->inlet.x == -1 && path.squares[path.count - 1].x == jigsaw->width;
}

/* How many cells the pieces cover, at home or as laid; -1 if they overlap or leave the board. */
static int covered_cells(const Jigsaw *jigsaw, bool at_home)
{
    JigsawBoard board;
    board_clear(jigsaw, &board);
    int covered = 0;
    for (int i = 0; i < jigsaw->piece_count; i++) {
        const JigsawPiece *piece = &jigsaw->pieces[i];
        const Square at = at_home ? piece->home : piece->at;
        if (!at_home && !piece->laid) {
            continue;
        }
        if (board_check_room(&board, piece, at, JIGSAW_NO_PIECE) != REFUSAL_NONE) {
            return -1;
        }
        board_lay(&board, piece, i, at);
        covered += piece->outline.count;
    }
    return covered;
}

static bool uses_only_found_pieces(const Jigsaw *jigsaw)
{
    bool sound = jigsaw->found <= jigsaw->piece_count;
    for (int i = jigsaw->found; i < jigsaw->piece_count; i++) {
        sound &= !jigsaw->pieces[i].laid;
    }
    for (int i = 0; i < jigsaw->history_count; i++) {
        sound &= jigsaw->history[i].piece < jigsaw->found;
    }
    return sound;
}

static const char *find_damage(const Jigsaw *jigsaw)
{
    if (!cable_is_sound(jigsaw)) {
        return "the jigsaw's cable does not run from the west rim to the east without crossing itself";
    }
    if (covered_cells(jigsaw, true) != jigsaw->width * jigsaw->height) {
        return "the jigsaw's pieces do not fill the board from their homes";
    }
    if (covered_cells(jigsaw, false) < 0) {
        return "the jigsaw's laid pieces overlap or leave the board";
    }
    return uses_only_found_pieces(jigsaw) ? NULL : "the jigsaw uses a piece that has not been found";
}

static void check_jigsaw(void *value, Where where, const Reader *reader)
{
    static const Jigsaw undealt = {0};
    Jigsaw *jigsaw = value;
    if (fields_hash(&jigsaw_schema, jigsaw, (Catalogues){0}) ==
        fields_hash(&jigsaw_schema, &undealt, (Catalogues){0})) {
        return;
    }
    const char *damage = find_damage(jigsaw);
    if (damage) {
        faults_add(reader->faults, where, "%s", damage);
    } else {
        cable_cut(jigsaw);
    }
}

static const Field jigsaw_fields[] = {
    FIELD(Jigsaw, width, .max = JIGSAW_MAX_WIDTH, .doc = "In cells."),
    FIELD(Jigsaw, height, .max = JIGSAW_MAX_HEIGHT, .doc = "In cells."),
    FIELD_BOUNDED(Jigsaw, pieces, piece_count, .schema = &piece_schema, .doc = "In the order of finding."),
    FIELD(Jigsaw, found, .max = JIGSAW_MAX_PIECES, .doc = "How many of them the player has."),
    FIELD(Jigsaw, inlet, .schema = &square_schema, .doc = "Where the cable starts, just west of the board."),
    FIELD(Jigsaw, cable, .doc = "Its steps from there to the outlet, as n, e, s and w."),
    FIELD_BOUNDED(Jigsaw, history, history_count, .schema = &undo_schema,
                  .doc = "What undo would restore, oldest first."),
};
const Schema jigsaw_schema = SCHEMA(Jigsaw, jigsaw_fields, .check = check_jigsaw);
