#include "screens/plan/legend.h"

#include "screens/plan/room_symbol.h"
#include "screens/plan/signs.h"

enum { COLUMNS = 2, CATEGORY_ROWS = 4, DOOR_ROWS = 2, SIGN_ROWS = (SIGN_COUNT + 2) / 2, RULE_HEIGHT = 12 };

/* Letters entry `index` of a block of rows, and returns the place for its picture. */
static Rect draw_entry(Ui *ui, Rect block, int rows, int index, const char *key)
{
    Rect entry = rect_column(rect_row(block, index / COLUMNS, rows, 0), index % COLUMNS, COLUMNS, 4);
    Rect picture = rect_cut_left(&entry, entry.height);
    rect_cut_left(&entry, 5);
    text_draw(ui->canvas, ui_text(ui, key), entry, (TextStyle){FACE_LABEL, 15, THEME_CHALK, ALIGN_LEFT});
    return rect_inset(picture, 2, 2);
}

/* A scrap of the north wall of a plain room. */
static void draw_door_sample(Ui *ui, DoorState state, Rect picture)
{
    static const RoomDef sample = {.category = CATEGORY_SPECIAL};
    RoomSymbol symbol = {&sample, .doors = {[NORTH] = state}, .lettering = LETTERING_NONE, .cell = 70};
    symbol.centre = point_towards(rect_centre(picture), SOUTH, symbol.cell / 2);
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, rect_inset(picture, -2, -1));
    room_symbol_draw(ui, &symbol);
    canvas_restore(ui->canvas);
}

void legend_draw(Ui *ui, Rect rect)
{
    static const char *const door_keys[] = {[DOOR_CLOSED] = "legend.door.closed",
                                            [DOOR_OPEN] = "legend.door.open",
                                            [DOOR_LOCKED] = "legend.door.locked",
                                            [DOOR_BRICKED] = "legend.door.bricked"};
    static const char *const sign_keys[SIGN_COUNT] = {"legend.mark",  "legend.target",    "legend.pieces",
                                                      "legend.items", "legend.unentered", "legend.foe",
                                                      "legend.trap",  "legend.lock"};
    float row = (rect.height - 2 * RULE_HEIGHT) / (CATEGORY_ROWS + DOOR_ROWS + SIGN_ROWS);
    theme_set_surface(ui, SURFACE_BLUEPRINT);

    Rect block = rect_cut_top(&rect, row * CATEGORY_ROWS);
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        const char *key = ui_printf(ui, "category.%s", category_names[category]);
        category_draw_badge(ui, category, draw_entry(ui, block, CATEGORY_ROWS, category, key));
    }
    theme_rule(ui, rect_cut_top(&rect, RULE_HEIGHT));
    block = rect_cut_top(&rect, row * DOOR_ROWS);
    for (DoorState state = DOOR_CLOSED; state <= DOOR_BRICKED; state++) {
        draw_door_sample(ui, state, draw_entry(ui, block, DOOR_ROWS, state - DOOR_CLOSED, door_keys[state]));
    }
    theme_rule(ui, rect_cut_top(&rect, RULE_HEIGHT));
    Rect picture = draw_entry(ui, rect, SIGN_ROWS, 0, "legend.player");
    sign_draw_arrow(ui->canvas, rect_centre(picture), picture.height * 0.42F, 0);
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        picture = draw_entry(ui, rect, SIGN_ROWS, sign + 1, sign_keys[sign]);
        sign_draw(ui->canvas, sign, rect_centre(picture), picture.height / 2);
    }
}
