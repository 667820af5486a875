/* The painting itself, and what is pointed out on it. */
#include "puzzles/mondrian/mondrian_studio.h"

#include <math.h>

enum { FEW_CLASHES = 5, STITCH = 11, CURSOR_RADIUS = 15 };

static const float spread_seconds = 0.16F;
static const float spark_seconds = 0.9F;

static Rect pane_rect(const Painting *painting, const Pane *pane, Rect picture)
{
    const float across = picture.width / (painting->width * CELL_FINE);
    const float down = picture.height / (painting->height * CELL_FINE);
    return (Rect){picture.x + pane->x * across, picture.y + pane->y * down, pane->width * across,
                  pane->height * down};
}

/* What the bars leave of it; they stop at the canvas's edge. */
static Rect face_of(const Painting *painting, const Pane *pane, Rect picture)
{
    const float half_bar = MONDRIAN_BAR * picture.width / painting->width / 2;
    Rect face = pane_rect(painting, pane, picture);
    rect_cut_left(&face, pane->x > 0 ? half_bar : 0);
    rect_cut_top(&face, pane->y > 0 ? half_bar : 0);
    rect_cut_right(&face, pane->x + pane->width < painting->width * CELL_FINE ? half_bar : 0);
    rect_cut_bottom(&face, pane->y + pane->height < painting->height * CELL_FINE ? half_bar : 0);
    return face;
}

void mondrian_draw_flat(Canvas *canvas, const Painting *painting, Rect rect)
{
    canvas_fill(canvas, rect, MONDRIAN_BLACK);
    for (const Pane *pane = painting->panes; pane < painting->panes + painting->count; pane++) {
        canvas_fill(canvas, face_of(painting, pane, rect), mondrian_colour(pane->paint));
    }
}

void studio_mix_paints(Studio *studio, bool patterned)
{
    if (studio->swatches[0].name && studio->patterned == patterned) {
        return;
    }
    studio->patterned = patterned;
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        Image image = mondrian_swatch(paint, patterned);
        /* Made before the old one goes, so that its name differs and the change is noticed. */
        const Texture fresh = texture_new(&image, TEXTURE_REPEAT | TEXTURE_OPAQUE | TEXTURE_NEAREST);
        texture_free(&studio->swatches[paint]);
        studio->swatches[paint] = fresh;
        image_free(&image);
    }
}

/* A whole number of pixels to a texel keeps the weave even. */
void studio_draw_paint(const Studio *studio, Ui *ui, Paint paint, Rect rect)
{
    const float pixels = canvas_pixels_per_unit(ui->canvas);
    const float scale = pixels / MAX(floorf(pixels * (studio->compact ? 0.5F : 1)), 1) / SWATCH_SIDE;
    const float left = roundf(rect.x * pixels) / pixels;
    const float top = roundf(rect.y * pixels) / pixels;
    rect = (Rect){left, top, roundf((rect.x + rect.width) * pixels) / pixels - left,
                  roundf((rect.y + rect.height) * pixels) / pixels - top};
    if (rect.width > 0 && rect.height > 0) {
        canvas_image_part(ui->canvas, &studio->swatches[paint],
                          (Rect){left * scale, top * scale, rect.width * scale, rect.height * scale}, rect,
                          COLOUR_WHITE);
    }
}

static void draw_pane(Studio *studio, Ui *ui, const Pane *pane)
{
    Rect face = face_of(&studio->seen, pane, studio->picture);
    WetPaint *wet = &studio->wet[pane->tag];
    if (wet->spread < 1) {
        const float dry = 1 - ease_out(ui_advance(ui, &wet->spread, spread_seconds));
        studio_draw_paint(studio, ui, wet->under,
                          face.width > face.height ? rect_cut_right(&face, face.width * dry)
                                                   : rect_cut_bottom(&face, face.height * dry));
    }
    wet->over = pane->paint;
    studio_draw_paint(studio, ui, pane->paint, face);
}

static void draw_cross(Canvas *canvas, Point at, float radius)
{
    canvas_circle(canvas, at, radius + 2, MONDRIAN_BLACK);
    canvas_circle(canvas, at, radius, THEME_CORAL);
    canvas_cross(canvas, at, radius * 0.42F, radius * 0.28F, MONDRIAN_BLACK);
}

static void draw_stitches(Canvas *canvas, Rect seam, float bar)
{
    const bool level = seam.width > seam.height;
    const int count = MAX((int)(MAX(seam.width, seam.height) / STITCH) - 1, 1);
    const Point middle = rect_centre(seam);
    for (int i = 0; i < count; i++) {
        const float offset = (i - (count - 1) / 2.0F) * STITCH;
        const Point at = {middle.x + (level ? offset : 0), middle.y + (level ? 0 : offset)};
        canvas_fill(canvas, rect_around(at, level ? 5 : bar * 0.32F, level ? bar * 0.32F : 5), THEME_CORAL);
    }
}

/* A bar between two of a colour is only tacked in, and the last few are crossed. */
static void draw_clashes(const Studio *studio, Ui *ui)
{
    const Painting *seen = &studio->seen;
    const Graph graph = painting_graph(seen);
    const GraphColouring colouring = painting_colouring(seen);
    const float bar = MONDRIAN_BAR * studio->picture.width / seen->width;
    Point crosses[FEW_CLASHES];
    int count = 0;
    for (int first = 0; first < seen->count; first++) {
        const Vertices alike = graph_neighbours_in(&graph, &colouring, first, colouring.of[first]);
        for (int second = 0; second < first; second++) {
            if (vertices_have(alike, second)) {
                const Rect seam = rect_overlap(
                    rect_inset(pane_rect(seen, &seen->panes[first], studio->picture), -0.5F, -0.5F),
                    rect_inset(pane_rect(seen, &seen->panes[second], studio->picture), -0.5F, -0.5F));
                draw_stitches(ui->canvas, seam, bar);
                crosses[count++ % FEW_CLASHES] = rect_centre(seam);
            }
        }
    }
    for (int i = 0; i < count && count <= FEW_CLASHES; i++) {
        draw_cross(ui->canvas, crosses[i], MAX(bar, 5));
    }
}

static void draw_disc(Ui *ui, Point at, float radius, Paint paint)
{
    canvas_circle(ui->canvas, at, radius + 4, THEME_PAPER);
    canvas_circle(ui->canvas, at, radius + 2.5F, MONDRIAN_BLACK);
    canvas_circle(ui->canvas, at, radius, mondrian_colour(paint));
    const Colour ink = paint % 2 ? COLOUR_WHITE : MONDRIAN_BLACK;
    text_draw(ui->canvas, ui_command_label(ui, INPUT_WHITE + paint),
              rect_around(at, radius * 1.6F, radius * 2),
              (TextStyle){FACE_LABEL_BOLD, radius * 1.15F, ink, ALIGN_CENTRE});
}

static void outline_pane(const Studio *studio, Ui *ui, int index, float width, Colour colour)
{
    const Rect face = face_of(&studio->seen, &studio->seen.panes[index], studio->picture);
    if (MIN(face.width, face.height) > 2 * (width + 2)) {
        canvas_frame(ui->canvas, face, 0, width + 1.5F, MONDRIAN_BLACK);
        canvas_frame(ui->canvas, face, 0, width, colour);
    }
}

static void draw_hint(const Studio *studio, const PuzzleFrame *frame)
{
    const int index = frame->hint && frame->hint->verb == VERB_LAY
                          ? painting_find(&studio->seen, frame->hint->piece)
                          : NO_PANE;
    if (index != NO_PANE) {
        const Point middle =
            rect_centre(pane_rect(&studio->seen, &studio->seen.panes[index], studio->picture));
        outline_pane(studio, frame->ui, index, studio->compact ? 3 : 6, THEME_RGB(0x5fe0c0));
        draw_disc(frame->ui, middle, studio->compact ? 7 : 12, frame->hint->value);
    }
}

static void draw_sparks(Studio *studio, Ui *ui)
{
    for (Spark *spark = studio->sparks; spark < studio->sparks + SPARKS_MAX; spark++) {
        const int index =
            spark->points > 0 && spark->age < 1 ? painting_find(&studio->seen, spark->tag) : NO_PANE;
        if (index == NO_PANE) {
            spark->points = 0;
            continue;
        }
        const float age = ui_advance(ui, &spark->age, spark_seconds);
        const Point from = rect_centre(pane_rect(&studio->seen, &studio->seen.panes[index], studio->picture));
        const float size = spark->points > MONDRIAN_COLOUR_POINTS ? 28 : 20;
        const Rect badge =
            rect_around((Point){from.x, from.y - 14 - 30 * ease_out(age)}, size * 2.7F, size * 1.25F);
        canvas_save(ui->canvas);
        canvas_fade(ui->canvas, MIN(3 * (1 - age), 1));
        canvas_rounded(ui->canvas, badge, size * 0.6F, MONDRIAN_BLACK);
        text_draw(ui->canvas, ui_printf(ui, "+%d", spark->points), badge,
                  (TextStyle){FACE_LABEL_BOLD, size, THEME_BRASS_LIGHT, ALIGN_CENTRE});
        canvas_restore(ui->canvas);
    }
}

/* Varnish: a band of light that crosses a finished painting once. */
static void draw_sheen(const Studio *studio, Ui *ui, float progress)
{
    const Rect picture = studio->picture;
    const float width = picture.width * 0.2F;
    const Rect band = {picture.x - 2 * width + (picture.width + 2 * width) * progress, picture.y, width,
                       picture.height};
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, picture);
    canvas_gradient_across(ui->canvas, band, colour_faded(COLOUR_WHITE, 0), colour_faded(COLOUR_WHITE, 0.5F));
    canvas_gradient_across(ui->canvas, rect_moved(band, width, 0), colour_faded(COLOUR_WHITE, 0.5F),
                           colour_faded(COLOUR_WHITE, 0));
    canvas_restore(ui->canvas);
}

void studio_draw_canvas(Studio *studio, const PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    const MondrianPhase phase = studio->game->phase;
    for (int i = 0; i < studio->seen.count; i++) {
        draw_pane(studio, ui, &studio->seen.panes[i]);
    }
    if (phase != MONDRIAN_TITLE) {
        draw_clashes(studio, ui);
    }
    if (phase == MONDRIAN_TALLY && studio->reveal < 1) {
        draw_sheen(studio, ui, studio->reveal);
    } else if (studio->dash < 1) {
        draw_sheen(studio, ui, ui_advance(ui, &studio->dash, 0.3F));
    } else if (phase > MONDRIAN_WON) {
        canvas_fill(ui->canvas, studio->picture, colour_faded(THEME_NIGHT, 0.55F * studio->reveal));
    }
    draw_hint(studio, frame);
    draw_sparks(studio, ui);
}

void studio_draw_cursor(const Studio *studio, const PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    const int index = studio_aim(studio);
    if (index == NO_PANE) {
        return;
    }
    const float scale = studio->picture.width / (studio->seen.width * CELL_FINE);
    const Point at = {studio->picture.x + studio->cursor.x * scale,
                      studio->picture.y + studio->cursor.y * scale};
    const float radius = studio->compact ? CURSOR_RADIUS * 0.6F : CURSOR_RADIUS;
    outline_pane(studio, ui, index, 3, THEME_BRASS_LIGHT);
    if (studio->game->phase == MONDRIAN_PAINTING && studio->brush == studio->game->bonus &&
        vertices_have(mondrian_would_score(studio->game, &studio->seen, studio->brush), index)) {
        canvas_ring(ui->canvas, at, radius + 10, 7, MONDRIAN_BLACK);
        canvas_ring(ui->canvas, at, radius + 9, 4, THEME_BRASS_LIGHT);
    }
    draw_disc(ui, at, radius, studio->brush);
}
