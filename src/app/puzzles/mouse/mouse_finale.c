#include "puzzles/mouse/mouse_play.h"

#include "meanderley/rng.h"

enum { SPARKS = 22 };

static void draw_sparks(Canvas *canvas, Point from, float progress, uint64_t seed)
{
    Rng rng = {seed};
    for (int i = 0; i < SPARKS; i++) {
        const float angle = rng_real(&rng, -2.7F, -0.44F);
        const float speed = rng_real(&rng, 160, 420);
        const float size = rng_real(&rng, 14, 30);
        const float age = glm_clamp_zo(progress * 1.7F - rng_real(&rng, 0, 0.6F));
        const Point at = {from.x + cosf(angle) * speed * age,
                          from.y + sinf(angle) * speed * age + 260 * age * age};
        canvas_icon(canvas, "sparkle",
                    rect_around(at, (float)(int)(size / 8) * 8, (float)(int)(size / 8) * 8),
                    colour_faded(THEME_BRASS_LIGHT, sinf(age * GLM_PIf)));
    }
}

void mouse_draw_finale(const MousePlay *play, const PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    const MouseTable *table = &play->game->table;
    for (int i = 0; i < table->crowd.count && frame->finale < 1; i++) {
        if (!table->crowd.walkers[i].meowbot) {
            draw_sparks(ui->canvas, mouse_orbit_project(&play->orbit, play->walkers[i].at), frame->finale, i);
        }
    }
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, glm_clamp_zo(fminf(frame->finale * 8, (1 - frame->finale) * 12)));
    Rect top = frame->area;
    Rect area = theme_panel(ui, rect_centred(rect_cut_top(&top, 150), 420, 122), SURFACE_NIGHT);
    const Rect row = rect_centred(rect_cut_bottom(&area, 48), 3 * 56, 48);
    const int over = table->moves - play->game->par;
    const char *key = over < 0 ? "mouse.won.under" : over == 0 ? "mouse.won.par" : "mouse.won.over";
    text_draw(ui->canvas,
              UI_FORMAT(ui, key, {"count", .number = table->moves}, {"par", .number = play->game->par}), area,
              (TextStyle){FACE_TITLE, 26, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    for (int i = 0; i < GRADE_MAX; i++) {
        const bool earned = i < puzzle_result(frame->puzzle).grade && frame->finale > 0.15F * (float)(i + 1);
        canvas_icon(ui->canvas, "cheese", rect_column(row, i, GRADE_MAX, 8),
                    colour_faded(COLOUR_WHITE, earned ? 1 : 0.16F));
    }
    canvas_restore(ui->canvas);
}
