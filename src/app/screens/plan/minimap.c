#include "screens/plan/minimap.h"

#include "screens/notebook/pins.h"

#include <math.h>

void minimap_draw(Minimap *minimap, App *app, Rect rect, int cells_across, float bearing)
{
    Ui *ui = &app->ui;
    float cell = floorf(MIN(rect.width, rect.height) / cells_across);
    Plan plan = plan_of(session_game(app->session), app->content, rect, cell);
    plan.glance = true;
    minimap->layer.opaque = true;
    uint64_t key = hash_mix(session_revision(app->session), cells_across);
    if (canvas_layer_begin(ui->canvas, &minimap->layer, rect, key)) {
        plan_draw_house(ui, &plan);
        canvas_frame(ui->canvas, rect, 0, 4, THEME_BRASS_DARK);
        canvas_frame(ui->canvas, rect_inset(rect, 1, 1), 0, 2, THEME_BRASS);
        plan_draw_far_goals(ui, &plan);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &minimap->layer, rect, COLOUR_WHITE);
    pins_draw(app, &plan);
    plan_draw_player(ui, &plan, bearing);
}

void minimap_free(Minimap *minimap)
{
    layer_free(&minimap->layer);
}
