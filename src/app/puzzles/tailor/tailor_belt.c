/* The conveyor: tissue pieces on a belt, and the arrows, drags and keys that slide them. */
#include "puzzles/tailor/tailor_bench.h"

#include <math.h>

enum { LARGEST_CELL = 84, SLIDE_CELLS_PER_SECOND = 9 };

static const uint32_t tissues[PATTERNS_MAX] = {0xf3e6c4, 0xd3e4e6, 0xf1d3cf, 0xd9e4bf};

static float arrow_size(const TailorBench *bench)
{
    return MIN(25, bench->stage.height / 20);
}

static float samples_height(const TailorBench *bench)
{
    return bench->stage.height * 0.23F;
}

void belt_lay_out(TailorBench *bench)
{
    const Belt *belt = &bench->tailor->belt;
    const float pixel = 1 / canvas_pixels_per_unit(bench->ui->canvas);
    Rect area = bench->stage;
    rect_cut_bottom(&area, samples_height(bench) + 12);
    rect_cut_top(&area, 2 * arrow_size(bench) + 8);
    rect_cut_left(&area, 2 * arrow_size(bench) + 8);
    rect_cut_right(&area, 8);
    const float fit = MIN(MIN(area.width / belt->columns, area.height / belt->rows), LARGEST_CELL);
    bench->belt.cell = MAX(floorf(fit / pixel), 1) * pixel;
    Rect cells = rect_centred(area, bench->belt.cell * belt->columns, bench->belt.cell * belt->rows);
    cells.x = roundf(cells.x / pixel) * pixel;
    cells.y = roundf(cells.y / pixel) * pixel;
    bench->belt.cells = cells;
    bench->belt.cursor %= belt->cell_count;
}

static Rect rect_at(const BeltLook *look, Point place)
{
    return (Rect){look->cells.x + place.x * look->cell, look->cells.y + place.y * look->cell, look->cell,
                  look->cell};
}

static Point place_of(const Belt *belt, int cell)
{
    const int row = cell / belt->columns;
    return (Point){cell % belt->columns, row};
}

static PuzzleMove shift_at(const Belt *belt, int cell, int across, int down)
{
    return (PuzzleMove){VERB_SHIFT, across ? cell / belt->columns : cell % belt->columns, across, down};
}

static PuzzleMove retraction_at(const Belt *belt, int cell)
{
    return (PuzzleMove){VERB_RETRACT, 0, cell % belt->columns, cell / belt->columns};
}

static bool read_keys(TailorBench *bench, PuzzleMove *move)
{
    const Belt *belt = &bench->tailor->belt;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (input_take_arrow(bench->ui->input, way)) {
            *move = shift_at(belt, bench->belt.cursor, direction_dx(way), direction_dy(way));
            bench->belt.cursor = belt_beside(belt, bench->belt.cursor, move->x, move->y);
            return bench->ui->input->shift || bench->belt.gripping;
        }
    }
    return false;
}

/* A drag slides the line that it began on, a cell at a time. */
static bool read_drag(TailorBench *bench, Hotspot spot, PuzzleMove *move)
{
    BeltLook *look = &bench->belt;
    const Belt *belt = &bench->tailor->belt;
    const Point at = bench->ui->input->pointer.at;
    if (spot.pressed || (spot.hovered && !spot.held)) {
        look->cursor = CLAMP((int)((at.y - look->cells.y) / look->cell), 0, belt->rows - 1) * belt->columns +
                       CLAMP((int)((at.x - look->cells.x) / look->cell), 0, belt->columns - 1);
        look->grip = at;
    }
    const Point pull = {(at.x - look->grip.x) / look->cell, (at.y - look->grip.y) / look->cell};
    if (!spot.held || look->retracting || MAX(fabsf(pull.x), fabsf(pull.y)) < 0.65F) {
        return false;
    }
    const int across = fabsf(pull.x) > fabsf(pull.y) ? (pull.x > 0 ? 1 : -1) : 0;
    const int down = across ? 0 : pull.y > 0 ? 1 : -1;
    *move = shift_at(belt, look->cursor, across, down);
    look->cursor = belt_beside(belt, look->cursor, across, down);
    look->grip = (Point){look->grip.x + across * look->cell, look->grip.y + down * look->cell};
    bench->ui->animating = true;
    return true;
}

bool belt_interpret(TailorBench *bench, PuzzleMove *move)
{
    Ui *ui = bench->ui;
    BeltLook *look = &bench->belt;
    ui_focus_default(ui, TAILOR_BELT_ID);
    const Hotspot spot =
        ui_hotspot(ui, TAILOR_BELT_ID, look->cells, (HotspotSpec){.keeps_arrows = true, .silent = true});
    if (look->retracting && (spot.activated || input_take(ui->input, INPUT_BACK))) {
        look->retracting = false;
        *move = retraction_at(&bench->tailor->belt, look->cursor);
        return spot.activated;
    }
    if (spot.activated && !ui->input->pointer.released) {
        look->gripping = !look->gripping;
        ui->sound = "tick";
    }
    look->gripping = look->gripping && ui_is_focused(ui, TAILOR_BELT_ID) && !spot.pressed &&
                     !input_take(ui->input, INPUT_BACK);
    return read_drag(bench, spot, move) || (ui_is_focused(ui, TAILOR_BELT_ID) && read_keys(bench, move));
}

/* A whole pattern on its tissue, ruled into pieces. */
static void draw_sheet(TailorBench *bench, int letter, Rect rect, bool numbered)
{
    Canvas *canvas = bench->ui->canvas;
    const Belt *belt = &bench->tailor->belt;
    const Garment *garment = bench->level->garments[bench->tailor->offered[letter]];
    const float cell = rect.width / belt->pattern_columns;
    const Colour tissue = colour_from_hex(tissues[letter]);
    canvas_gradient(canvas, rect, tissue, colour_mixed(tissue, THEME_BRASS, 0.14F));
    const Lens lens = lens_fitting(&garment->outline, rect_inset(rect, cell * 0.2F, cell * 0.2F), true);
    cloth_sketch(canvas, lens, garment, colour_mixed(garment->cloth, tissue, 0.52F), THEME_INK,
                 MAX(cell / 26, 1.3F));
    canvas_frame(canvas, rect_inset(rect, cell * 0.06F, cell * 0.06F), 0, MAX(cell / 40, 1),
                 colour_faded(THEME_WAX, 0.8F));
    for (int place = 0; place < belt->pattern_rows * belt->pattern_columns; place++) {
        const Rect piece = rect_column(rect_row(rect, place / belt->pattern_columns, belt->pattern_rows, 0),
                                       place % belt->pattern_columns, belt->pattern_columns, 0);
        canvas_frame(canvas, piece, 0, 1, colour_faded(THEME_INK, 0.1F));
        const float size = numbered ? CLAMP(cell * 0.24F, MIN(13, cell * 0.4F), 18) : MIN(13, cell * 0.58F);
        const char *label = numbered ? ui_printf(bench->ui, "%c%d", 'A' + letter, place + 1)
                                     : ui_printf(bench->ui, "%d", place + 1);
        const TextStyle style = {FACE_LABEL_BOLD, size, THEME_INK, ALIGN_CENTRE};
        const Rect tag = rect_centred(piece, text_width(canvas, label, style) + size * 0.4F, size * 1.15F);
        canvas_rounded(canvas, tag, 3, colour_faded(tissue, 0.85F));
        text_draw(canvas, label, tag, style);
    }
}

static void draw_samples(TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Belt *belt = &bench->tailor->belt;
    Rect stage = bench->stage;
    const Rect strip = rect_cut_bottom(&stage, samples_height(bench));
    for (int letter = 0; letter < belt->patterns; letter++) {
        Rect bay = rect_centred(rect_column(strip, letter, belt->patterns, 8), 290, strip.height);
        const float aspect = (float)belt->pattern_columns / belt->pattern_rows;
        const Rect sheet =
            rect_fitted(rect_cut_left(&bay, MIN(bay.height * aspect, bay.width * 0.58F)), aspect);
        canvas_shadow(canvas, rect_moved(sheet, 1, 3), 4, colour_faded(TAILOR_SHADE, 0.6F));
        draw_sheet(bench, letter, sheet, false);
        const char *name = bench->level->garments[bench->tailor->offered[letter]]->name;
        text_draw_within(canvas,
                         UI_FORMAT(bench->ui, belt->closed[letter] ? "tailor.sample.closed" : "tailor.sample",
                                   {"letter", ui_printf(bench->ui, "%c", 'A' + letter)}, {"garment", name}),
                         rect_inset(bay, 10, 0), (TextStyle){FACE_TITLE, 20, THEME_PAPER, ALIGN_LEFT, true});
        if (belt->closed[letter]) {
            canvas_fill(canvas, sheet, colour_faded(TAILOR_SHADE, 0.55F));
        }
    }
}

void belt_draw_still(TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Belt *belt = &bench->tailor->belt;
    const BeltLook *look = &bench->belt;
    canvas_shadow(canvas, rect_moved(rect_inset(look->cells, -6, -6), 0, 4), 8,
                  colour_faded(TAILOR_SHADE, 0.7F));
    theme_brass(bench->ui, rect_inset(look->cells, -6, -6), 5, 0);
    for (int cell = 0; cell < belt->cell_count; cell++) {
        const Point place = place_of(belt, cell);
        const Rect rect = rect_at(look, place);
        const bool light = (int)(place.x + place.y) % 2;
        canvas_gradient(canvas, rect, light ? THEME_RGB(0x3d3f48) : THEME_RGB(0x202129),
                        light ? THEME_RGB(0x33343d) : THEME_RGB(0x1a1b22));
        for (int rib = 1; rib < 8; rib++) {
            canvas_fill(canvas, (Rect){rect.x + rect.width * rib / 8, rect.y, 1, rect.height},
                        colour_faded(TAILOR_SHADE, 0.22F));
        }
        if (belt_is_solid(belt, cell)) {
            theme_brass(bench->ui, rect_inset(rect, 2, 2), 3, 0);
        }
    }
    draw_samples(bench);
}

static void draw_arrowhead(Canvas *canvas, Point at, int across, int down, float reach, Colour colour)
{
    const Point corners[] = {{at.x + across * reach, at.y + down * reach},
                             {at.x - (across * 0.7F + down) * reach, at.y - (down * 0.7F + across) * reach},
                             {at.x - (across * 0.7F - down) * reach, at.y - (down * 0.7F - across) * reach}};
    canvas_polygon(canvas, corners, 3, colour);
    canvas_outline(canvas, corners, 3, 1.2F, THEME_RGB(0x2c1c0c));
}

static void run_arrow(TailorBench *bench, PuzzleMove move, Rect rect)
{
    Ui *ui = bench->ui;
    const char *id = ui_printf(ui, "tailor.shift.%d.%d.%d", move.piece, move.x, move.y);
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){.pointer_only = true, .silent = true});
    const PuzzleMove *guide = bench->guide;
    const bool hinted = guide && guide->verb == VERB_SHIFT && guide->piece == move.piece &&
                        guide->x == move.x && guide->y == move.y;
    const Point at = rect_centre(rect);
    const float reach = arrow_size(bench) * (0.34F + 0.08F * spot.glow + (hinted ? 0.1F : 0));
    if (hinted || spot.hovered) {
        const Rect cells = bench->belt.cells;
        const Rect line = move.x ? (Rect){cells.x, rect.y, cells.width, rect.height}
                                 : (Rect){rect.x, cells.y, rect.width, cells.height};
        canvas_frame(ui->canvas, line, 3, hinted ? 3 : 2, hinted ? TAILOR_GOLD : TAILOR_CHALK);
    }
    if (hinted) {
        canvas_glow(ui->canvas, at, reach * 3.4F, colour_faded(TAILOR_GOLD, 0.7F));
        canvas_ring(ui->canvas, at, reach * 1.7F, 2, COLOUR_WHITE);
    }
    draw_arrowhead(ui->canvas, at, move.x, move.y, reach,
                   colour_mixed(THEME_BRASS, COLOUR_WHITE, hinted ? 1 : spot.glow * 0.7F));
    if (spot.activated) {
        puzzle_frame_ask(bench->frame, move);
    }
}

static void run_arrows(TailorBench *bench)
{
    const BeltLook *look = &bench->belt;
    const float size = arrow_size(bench);
    for (int way = -1; way <= 1; way += 2) {
        const float back = 7 + size * (way < 0 ? 2 : 1);
        for (int row = 0; row < bench->tailor->belt.rows; row++) {
            run_arrow(bench, (PuzzleMove){VERB_SHIFT, row, .x = way},
                      (Rect){look->cells.x - back, look->cells.y + row * look->cell, size, look->cell});
        }
        for (int column = 0; column < bench->tailor->belt.columns; column++) {
            run_arrow(bench, (PuzzleMove){VERB_SHIFT, column, .y = way},
                      (Rect){look->cells.x + column * look->cell, look->cells.y - back, look->cell, size});
        }
    }
}

/* Towards `goal` by the shorter way round a belt of `span` cells. */
static float slide(Ui *ui, float shown, float goal, int span)
{
    const float gap = remainderf(goal - shown, span);
    const float step = ui->seconds * SLIDE_CELLS_PER_SECOND * MAX(fabsf(gap), 1);
    if (ui->instant || fabsf(gap) <= MAX(step, 0.001F)) {
        return goal;
    }
    ui->animating = true;
    return goal - gap + copysignf(step, gap);
}

static Rect sheet_rect(const TailorBench *bench)
{
    const Belt *belt = &bench->tailor->belt;
    return (Rect){0, 0, belt->pattern_columns * bench->belt.cell, belt->pattern_rows * bench->belt.cell};
}

/* A piece reaches the edge of its cell only where it is rightly joined, so that joins close up. */
static void draw_piece(TailorBench *bench, int cell)
{
    Canvas *canvas = bench->ui->canvas;
    const Belt *belt = &bench->tailor->belt;
    BeltLook *look = &bench->belt;
    const int piece = belt->cells[cell];
    const Point goal = place_of(belt, cell);
    Point *shown = &look->shown[piece];
    *shown = look->placed ? (Point){slide(bench->ui, shown->x, goal.x, belt->columns),
                                    slide(bench->ui, shown->y, goal.y, belt->rows)}
                          : goal;
    const float gap = 0.055F;
    const float left = belt_joined(belt, cell, -1, 0) ? 0 : gap;
    const float top = belt_joined(belt, cell, 0, -1) ? 0 : gap;
    const Size size = {1 - left - (belt_joined(belt, cell, 1, 0) ? 0 : gap),
                       1 - top - (belt_joined(belt, cell, 0, 1) ? 0 : gap)};
    const int row = belt_place(piece) / belt->pattern_columns;
    const Rect part = {(belt_place(piece) % belt->pattern_columns + left) / belt->pattern_columns,
                       (row + top) / belt->pattern_rows, size.width / belt->pattern_columns,
                       size.height / belt->pattern_rows};
    const Rect whole = rect_at(look, *shown);
    canvas_image_part(canvas, &look->sheets[belt_letter(piece)].target.colour, part,
                      (Rect){whole.x + left * look->cell, whole.y + top * look->cell, size.width * look->cell,
                             size.height * look->cell},
                      COLOUR_WHITE);
    if (belt_is_solid(belt, cell)) {
        canvas_frame(canvas, whole, 2, look->cell * 0.08F, THEME_BRASS_DARK);
        for (int corner = 0; corner < 4; corner++) {
            const Point stud = {whole.x + whole.width * (corner % 2 ? 0.85F : 0.15F),
                                whole.y + whole.height * (corner < 2 ? 0.15F : 0.85F)};
            theme_stud(bench->ui, stud, look->cell * 0.1F);
        }
    }
}

/* Marks where the retractor would bring pieces. */
static void draw_retraction(TailorBench *bench)
{
    const Belt *belt = &bench->tailor->belt;
    const PuzzleMove move = retraction_at(belt, bench->belt.cursor);
    Belt after = *belt;
    if (!bench_refusal(bench, move)) {
        belt_rearrange(&after, move);
    }
    for (int cell = 0; cell < belt->cell_count; cell++) {
        const Rect rect = rect_at(&bench->belt, place_of(belt, cell));
        const int piece = after.cells[cell];
        if (piece != belt->cells[cell] && piece != BELT_EMPTY) {
            canvas_frame(bench->ui->canvas, rect_inset(rect, 4, 4), 4, 2, TAILOR_GOLD);
            text_draw(bench->ui->canvas,
                      ui_printf(bench->ui, "%c%d", 'A' + belt_letter(piece), belt_place(piece) + 1), rect,
                      (TextStyle){FACE_LABEL_BOLD, 16, TAILOR_GOLD, ALIGN_CENTRE});
        }
    }
    canvas_icon(bench->ui->canvas, "tailor_retractor",
                rect_inset(rect_at(&bench->belt, place_of(belt, bench->belt.cursor)), 6, 6), COLOUR_WHITE);
}

void belt_draw(TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Belt *belt = &bench->tailor->belt;
    BeltLook *look = &bench->belt;
    for (int letter = 0; letter < belt->patterns; letter++) {
        look->sheets[letter].opaque = true;
        if (canvas_layer_begin(canvas, &look->sheets[letter], sheet_rect(bench),
                               1 + bench->tailor->offered[letter])) {
            draw_sheet(bench, letter, sheet_rect(bench), true);
            canvas_layer_end(canvas);
        }
    }
    canvas_save(canvas);
    canvas_clip(canvas, look->cells);
    for (int cell = 0; cell < belt->cell_count; cell++) {
        if (belt->cells[cell] != BELT_EMPTY) {
            draw_piece(bench, cell);
        }
    }
    canvas_restore(canvas);
    look->placed = true;
    run_arrows(bench);
    if (look->retracting) {
        draw_retraction(bench);
    }
    if (ui_keyboard_in_use(bench->ui) && ui_is_focused(bench->ui, TAILOR_BELT_ID)) {
        const Rect cursor = rect_at(look, place_of(belt, look->cursor));
        canvas_frame(canvas, rect_inset(cursor, -2, -2), 5, 7, THEME_NIGHT);
        canvas_frame(canvas, cursor, 3, 3, look->gripping ? TAILOR_GOLD : COLOUR_WHITE);
        for (Direction side = NORTH; side < DIRECTION_COUNT && look->gripping; side++) {
            const Point middle = rect_centre(cursor);
            const int across = direction_dx(side);
            const int down = direction_dy(side);
            draw_arrowhead(
                canvas,
                (Point){middle.x + across * (look->cell / 2 + 9), middle.y + down * (look->cell / 2 + 9)},
                across, down, 8, TAILOR_GOLD);
        }
    }
}

/* A closed pattern swells, and then flies to the queue. */
void belt_draw_flight(TailorBench *bench)
{
    BeltLook *look = &bench->belt;
    if (ui_advance(bench->ui, &look->flight, 1.1F) == 1) {
        return;
    }
    Canvas *canvas = bench->ui->canvas;
    const float away = ease_in_out(MAX(look->flight * 2.2F - 1.2F, 0));
    const float size =
        bench->stage.height * (0.35F + 0.25F * ease_out(MIN(look->flight * 3, 1))) * (1 - 0.85F * away);
    const Point from = rect_centre(look->cells);
    const Point to = {rect_centre(bench->order).x, bench->order.y + bench->order.height * 0.55F};
    const Point at = {from.x + (to.x - from.x) * away, from.y + (to.y - from.y) * away};
    const Rect rect = rect_around(at, size * sheet_rect(bench).width / sheet_rect(bench).height, size);
    canvas_shadow(canvas, rect_inset(rect, -4, -4), 16, colour_faded(TAILOR_GOLD, 0.7F));
    canvas_image(canvas, &look->sheets[look->closed].target.colour, rect, COLOUR_WHITE);
}
