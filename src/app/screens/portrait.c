#include "screens/portrait.h"

void portrait_draw(App *app, Print *print, Ref texture, Rect rect)
{
    Ui *ui = &app->ui;
    const Rect picture = rect_inset(rect, 5, 5);
    canvas_shadow(ui->canvas, rect_moved(rect, 0, 4), 8, colour_faded(THEME_NIGHT, 0.6F));
    theme_brass(ui, rect, 4, 0.2F);
    canvas_fill(ui->canvas, rect_inset(picture, -1, -1), THEME_INK);
    const Texture *painted = print_want(print, app, (PrintOrder){texture, picture.width, TEXTURE_MIPMAPS});
    if (painted) {
        canvas_image(ui->canvas, painted, picture, COLOUR_WHITE);
    }
    theme_stud(ui, (Point){rect.x + rect.width / 2, rect.y + 2}, 6);
}
