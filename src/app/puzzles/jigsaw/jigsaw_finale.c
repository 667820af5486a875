/* The moment of solving: a spark runs the cable, the cuts heal, and the outlet bursts into light. */
#include "puzzles/jigsaw/jigsaw_table.h"

#include <cglm/util.h>

enum { TAIL = 14, EMBERS = 90 };

/* From 0 to 1 over one stretch of the finale. */
static float phase(const PuzzleFrame *frame, float begins, float ends)
{
    return glm_clamp_zo((frame->finale - begins) / (ends - begins));
}

static Point step_centre(const JigsawTable *table, const JigsawPath *path, int step)
{
    return rect_centre(jigsaw_cell_rect(table, path->squares[step]));
}

/* The whole picture comes up, and the cable shines on through it. */
static void heal_cuts(const JigsawTable *table, Canvas *canvas, const JigsawPath *path, float healed)
{
    JigsawBoard board;
    jigsaw_board(table->jigsaw, &board);
    canvas_image(canvas, &table->parts[ART_PICTURE], table->cells, colour_faded(COLOUR_WHITE, healed));
    for (int step = 1; step < path->count - 1; step++) {
        const ArtStamp stamp = jigsaw_art_current(path, &board, step);
        canvas_image(canvas, &table->parts[stamp.part], jigsaw_cell_rect(table, stamp.at),
                     colour_faded(COLOUR_WHITE, 0.3F * healed));
    }
}

static void run_spark(const JigsawTable *table, Canvas *canvas, const JigsawPath *path, float share)
{
    const int head = (int)(share * (path->count + TAIL));
    for (int step = MAX(head - TAIL, 0); step < MIN(head, path->count); step++) {
        const float heat = 1 - (float)(head - step) / TAIL;
        canvas_glow(canvas, step_centre(table, path, step), table->cell * (0.7F + 1.1F * heat),
                    colour_faded(COLOUR_WHITE, 0.7F * heat));
    }
}

static void burst(const JigsawTable *table, Ui *ui, Point outlet, float age)
{
    const float reach = table->cells.height * ease_out(age);
    canvas_glow(ui->canvas, outlet, table->cell * 2 + reach / 2,
                colour_faded(JIGSAW_SPARK, 0.8F - 0.6F * age));
    for (int i = 0; i < EMBERS && age < 1; i++) {
        const float angle = i * GLM_PIf * (3 - sqrtf(5));
        const float distance = reach * sqrtf((i + 1.0F) / EMBERS) * 1.3F;
        const Point at = {outlet.x + cosf(angle) * distance,
                          outlet.y + sinf(angle) * distance + age * age * table->cells.height / 4};
        theme_lozenge(ui, at, (3 + i % 4 * 1.5F) * (1 - age * age),
                      i % 3 == 0 ? JIGSAW_SPARK : THEME_BRASS_LIGHT);
    }
}

static void show_plaque(const JigsawTable *table, Ui *ui, float shown)
{
    const Rect plaque = rect_centred(rect_inset(table->tray, THEME_GAP, THEME_GAP), 280, 150);
    const Rect box = rect_inset(plaque, 22, 24);
    const char *words = ui_text(ui, "jigsaw.solved");
    const TextStyle style =
        text_fitted(ui->canvas, words, box, (TextStyle){FACE_TITLE, 32, THEME_RGB(0x2a1c0a), ALIGN_CENTRE});
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, shown);
    canvas_scale(ui->canvas, rect_centre(plaque), 0.8F + 0.2F * shown);
    theme_brass(ui, plaque, 8, 0.3F);
    canvas_frame(ui->canvas, rect_inset(plaque, 9, 9), 4, 1, THEME_BRASS_DARK);
    const float height = text_measure_wrapped(ui->canvas, words, box.width, style).height;
    text_draw_wrapped(ui->canvas, words, rect_centred(box, box.width, height), style);
    canvas_restore(ui->canvas);
}

void jigsaw_finale_draw(const JigsawTable *table, const PuzzleFrame *frame)
{
    const float arrival = 0.42F;
    JigsawPath path;
    jigsaw_live_path(table->jigsaw, &path);
    if (frame->finale <= arrival) {
        run_spark(table, frame->ui->canvas, &path, phase(frame, 0.04F, arrival));
        return;
    }
    heal_cuts(table, frame->ui->canvas, &path, ease_in_out(phase(frame, arrival, 0.7F)));
    show_plaque(table, frame->ui, ease_out(phase(frame, arrival, 0.6F)));
    burst(table, frame->ui, step_centre(table, &path, path.count - 1), phase(frame, arrival, 0.95F));
}
