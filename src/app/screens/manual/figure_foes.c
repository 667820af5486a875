#include "screens/manual/figures.h"
#include "screens/plan/signs.h"

enum { ROOM_SIDE = 74, ROOM_STEP = 92, SIGN_RADIUS = 22 };

/* A chase along a row of rooms, and the same with a trap in the way. */
static void draw_chase(Ui *ui, float y, bool trapped)
{
    Point centres[4];
    for (int i = 0; i < COUNT_OF(centres); i++) {
        centres[i] = (Point){FIGURE_SIDE / 2.0F + ((float)i - 1.5F) * ROOM_STEP, y};
        canvas_frame(ui->canvas, rect_around(centres[i], ROOM_SIDE, ROOM_SIDE), 0, 2.5F, THEME_CHALK);
    }
    const Point reached = centres[trapped ? 2 : 1];
    figure_arrow(ui, (Point){centres[0].x + SIGN_RADIUS + 4, y}, (Point){reached.x - SIGN_RADIUS - 4, y},
                 THEME_CORAL);
    sign_draw(ui->canvas, SIGN_FOE, centres[0], SIGN_RADIUS);
    sign_draw_arrow(ui->canvas, centres[3], 18, 1.57F);
    if (trapped) {
        sign_draw(ui->canvas, SIGN_TRAP, reached, SIGN_RADIUS);
    }
    figure_label(ui, (Point){FIGURE_SIDE / 2.0F, y + ROOM_SIDE - 12}, FIGURE_SIDE - 30,
                 ui_text(ui, trapped ? "help.company.trap" : "help.company.chase"));
}

void figure_foes(App *app)
{
    draw_chase(&app->ui, 95, false);
    draw_chase(&app->ui, 265, true);
}
