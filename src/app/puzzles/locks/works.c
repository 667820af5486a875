/* The six mechanisms. Each is drawn, and while it is live worked, in a field of FIELD_WIDTH by FIELD_HEIGHT.
 */
#include "puzzles/locks/motifs.h"

#include <math.h>
#include <string.h>

enum { FIELD_WIDTH = 480, FIELD_HEIGHT = 360 };

#define MOVE_SECONDS 0.18F

Works works_new(RiddleKind kind, const Riddle *riddle, Setting setting)
{
    Works works = {kind, .setting = setting, .rung = setting == riddle_at_rest(kind) ? 0 : WHEELS_MAX};
    memcpy(works.labels, riddle->labels, sizeof works.labels);
    return works;
}

bool works_are_set(const Works *works)
{
    return riddle_shape(works->kind).mechanism != MECHANISM_CHIMES || works->rung == WHEELS_MAX;
}

static const char *wheel_id(Ui *ui, int wheel)
{
    return ui_printf(ui, "lock.wheel.%d", wheel);
}

static Hotspot touch(const Works *works, Ui *ui, const char *id, Rect rect, HotspotSpec spec)
{
    spec.silent = true;
    const Hotspot spot = works->live ? ui_hotspot(ui, id, rect, spec) : (Hotspot){0};
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
    return spot;
}

static float eased(const Works *works, Ui *ui, int part, float target)
{
    return works->live ? ui_tween(ui, ui_printf(ui, "lock.motion.%d", part), target, MOVE_SECONDS) : target;
}

static void set_wheel(Works *works, int wheel, int value, const char *sound)
{
    const int range = riddle_shape(works->kind).range;
    const Setting setting = setting_with(works->setting, wheel, (value % range + range) % range);
    works->sound = setting != works->setting ? sound : works->sound;
    works->setting = setting;
}

void works_draw_value(Ui *ui, RiddleKind kind, int wheel, int value, Rect rect)
{
    const float size = fminf(rect.width, rect.height);
    const Point centre = rect_centre(rect);
    const Rect stave = rect_around(centre, size * 0.8F, size * 0.66F);
    switch (riddle_shape(kind).mechanism) {
    case MECHANISM_DIGITS:
        motif_number(ui, value, centre, size * 0.85F, THEME_INK);
        break;
    case MECHANISM_HANDS:
        motif_words(
            ui, wheel ? ui_printf(ui, "%02d", 5 * value) : ui_printf(ui, "%d", value ? value : DIAL_MARKS),
            centre, size * 0.7F, THEME_INK);
        break;
    case MECHANISM_LEVERS:
        motif_words(ui, ui_text(ui, value ? "lock.lever.up" : "lock.lever.down"), centre, size * 0.38F,
                    THEME_INK);
        break;
    case MECHANISM_CHIMES:
        motif_stave(ui, stave);
        motif_note(ui, stave, centre.x, value);
        break;
    default:
        motif_emblem(ui, value, centre, size * 0.86F);
    }
}

/* `way` is 1 for the arrow above a dial, and -1 for that below. True when it is clicked. */
static bool update_arrow(const Works *works, Ui *ui, int wheel, Rect rect, int way)
{
    const char *id = ui_printf(ui, "%s.%s", wheel_id(ui, wheel), way > 0 ? "up" : "down");
    const Hotspot spot = touch(works, ui, id, rect, (HotspotSpec){.pointer_only = true});
    const Point at = rect_centre(rect);
    const Point arrow[] = {{at.x - 20, at.y + 9.0F * way},
                           {at.x + 20, at.y + 9.0F * way},
                           {at.x, at.y - (11 + 3 * spot.sink) * way}};
    canvas_polygon(ui->canvas, arrow, COUNT_OF(arrow),
                   colour_mixed(THEME_BRASS, COLOUR_WHITE, 0.6F * spot.glow));
    canvas_outline(ui->canvas, arrow, COUNT_OF(arrow), 1.5F, THEME_NIGHT);
    return spot.activated;
}

static void draw_drum(const Works *works, Ui *ui, int wheel, Rect window, float glow)
{
    const int range = riddle_shape(works->kind).range;
    const float turned = eased(works, ui, wheel, (float)works->turns[wheel]) - (float)works->turns[wheel];
    const float pitch = window.width * 0.92F;
    theme_brass(ui, rect_inset(window, -7, -7), 9, glow);
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, window);
    canvas_fill(ui->canvas, window, THEME_PAPER);
    for (int near = -2; near <= 2; near++) {
        const Rect face = rect_moved(rect_centred(window, window.width, pitch), 0, (near - turned) * pitch);
        works_draw_value(ui, works->kind, wheel,
                         (setting_wheel(works->setting, wheel) + near + range) % range, face);
    }
    Rect shade = window;
    const float depth = fmaxf((window.height - pitch) * 0.7F, 14);
    canvas_gradient(ui->canvas, rect_cut_top(&shade, depth), colour_faded(THEME_NIGHT, 0.9F),
                    colour_faded(THEME_NIGHT, 0));
    canvas_gradient(ui->canvas, rect_cut_bottom(&shade, depth), colour_faded(THEME_NIGHT, 0),
                    colour_faded(THEME_NIGHT, 0.9F));
    canvas_restore(ui->canvas);
    canvas_frame(ui->canvas, window, 0, 2, THEME_NIGHT);
}

/* Returns how far the keys turn the dial that has the focus. A digit sets it and goes on to the next. */
static int read_dial_keys(Works *works, Ui *ui, int wheel)
{
    Input *input = ui->input;
    const RiddleShape shape = riddle_shape(works->kind);
    int turn = input_take_repeating(input, INPUT_UP) - input_take_repeating(input, INPUT_DOWN);
    int onward = input_take(input, INPUT_RIGHT) - input_take(input, INPUT_LEFT);
    const int digit = shape.mechanism == MECHANISM_DIGITS ? input_take_digit(input) : -1;
    if (digit >= 0) {
        turn = digit - setting_wheel(works->setting, wheel);
        onward = 1;
    }
    if (onward != 0) {
        ui_focus(ui, wheel_id(ui, (wheel + onward + shape.wheels) % shape.wheels));
    }
    return turn;
}

static void update_dial(Works *works, Ui *ui, int wheel, Rect rect)
{
    enum { ARROW = 42 };
    const bool had_focus = works->focused == wheel;
    int turn = update_arrow(works, ui, wheel, rect_cut_top(&rect, ARROW), 1);
    turn -= update_arrow(works, ui, wheel, rect_cut_bottom(&rect, ARROW), -1);
    const Rect window = rect_inset(rect, 12, 7);
    draw_drum(works, ui, wheel, window, works->live && ui_is_noticed(ui, wheel_id(ui, wheel)));
    const Hotspot spot = touch(works, ui, wheel_id(ui, wheel), rect, (HotspotSpec){.keeps_arrows = true});
    if (spot.activated && ui_keyboard_in_use(ui)) {
        works->confirmed = true;
    } else if (spot.activated) {
        turn += ui->input->pointer.at.y < rect_centre(canvas_placed(ui->canvas, window)).y ? -1 : 1;
    }
    turn += spot.hovered ? (int)ui->input->pointer.wheel : 0;
    turn += works->live && had_focus ? read_dial_keys(works, ui, wheel) : 0;
    works->turns[wheel] += turn;
    set_wheel(works, wheel, setting_wheel(works->setting, wheel) + turn, "tick");
}

static void update_dials(Works *works, Ui *ui)
{
    for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
        Rect column = rect_column((Rect){40, 22, 400, 322}, wheel, CODE_WHEELS, 14);
        const Point label = rect_centre(rect_cut_top(&column, 66));
        theme_brass(ui, rect_around(label, 112, 62), 10, 0.5F);
        if (riddle_shape(works->kind).labelled) {
            motif_emblem(ui, works->labels[wheel], label, 52);
        } else if (works->kind == RIDDLE_ECHO) {
            motif_words(
                ui, ui_printf(ui, "%s & %s", motif_numeral(wheel), motif_numeral((wheel + 1) % CODE_WHEELS)),
                label, 28, THEME_INK);
        } else {
            motif_words(ui, motif_numeral(wheel), label, 36, THEME_INK);
        }
        update_dial(works, ui, wheel, column);
    }
}

static float time_shown(const Works *works)
{
    return (float)(setting_wheel(works->setting, 0) * DIAL_MARKS + setting_wheel(works->setting, 1));
}

/* A drag from within the ring of numbers takes the hour hand, and from elsewhere the minute hand. */
static void update_hands(Works *works, Ui *ui)
{
    const Rect dial = {14, 30, 300, 300};
    const Hotspot spot = touch(works, ui, "lock.dial", dial, (HotspotSpec){.pointer_only = true});
    if (spot.held || spot.pressed) {
        const Rect placed = canvas_placed(ui->canvas, dial);
        const float x = ui->input->pointer.at.x - rect_centre(placed).x;
        const float y = ui->input->pointer.at.y - rect_centre(placed).y;
        works->lifted = spot.pressed ? 1 + (hypotf(x, y) > placed.width * 0.26F) : works->lifted;
        const float lead = works->lifted == 1 ? (float)setting_wheel(works->setting, 1) / DIAL_MARKS : 0;
        set_wheel(works, works->lifted > 1, (int)lroundf(atan2f(x, -y) / TURN * DIAL_MARKS - lead), "tick");
    }
    for (int wheel = 0; wheel < 2; wheel++) {
        update_dial(works, ui, wheel, rect_column((Rect){316, 90, 156, 180}, wheel, 2, 0));
    }
    motif_clock(ui, rect_centre(dial), dial.width / 2, time_shown(works));
}

static void update_shelf(Works *works, Ui *ui)
{
    const Rect niche = {20, 50, 440, 206};
    canvas_gradient(ui->canvas, niche, THEME_RGB(0x20382c), THEME_RGB(0x5c8468));
    canvas_frame(ui->canvas, niche, 0, 3, THEME_BRASS_DARK);
    theme_brass(ui, (Rect){12, 252, 456, 20}, 4, 0);
    for (int place = 0; place < FIGURINE_COUNT; place++) {
        const Rect stand = rect_column(rect_inset(niche, 4, 4), place, FIGURINE_COUNT, 0);
        const int figurine = setting_wheel(works->setting, place);
        const Hotspot spot = touch(works, ui, wheel_id(ui, place), stand, (HotspotSpec){0});
        const float lift =
            eased(works, ui, FIGURINE_COUNT + figurine, works->lifted == place + 1 ? 62 : 0) + 6 * spot.glow;
        const Point at = {eased(works, ui, figurine, rect_centre(stand).x), 210 - lift};
        canvas_glow(ui->canvas, (Point){rect_centre(stand).x, 160}, 70,
                    colour_faded(THEME_BRASS_LIGHT, 0.18F + 0.25F * spot.glow));
        motif_emblem(ui, figurine, at, 88);
        motif_number(ui, place + 1, (Point){rect_centre(stand).x, 302}, 30, THEME_BRASS_LIGHT);
        if (spot.activated && works->lifted > 0) {
            const int other = works->lifted - 1;
            works->setting = setting_with(
                setting_with(works->setting, place, setting_wheel(works->setting, other)), other, figurine);
        }
        if (spot.activated) {
            works->sound = works->lifted ? "lay" : "lift";
            works->lifted = works->lifted ? 0 : place + 1;
        }
    }
}

static void update_levers(Works *works, Ui *ui)
{
    for (int lever = 0; lever < LEVER_COUNT; lever++) {
        Rect column = rect_column((Rect){26, 30, 428, 300}, lever, LEVER_COUNT, 8);
        const Hotspot spot = touch(works, ui, wheel_id(ui, lever), column, (HotspotSpec){0});
        const Rect plate = rect_inset(rect_cut_bottom(&column, 50), 8, 2);
        const Point pivot = rect_centre(column);
        const Point knob = {pivot.x,
                            pivot.y + 92 -
                                184 * eased(works, ui, lever, (float)setting_wheel(works->setting, lever))};
        theme_brass(ui, plate, 8, 0.5F);
        motif_number(ui, lever + 1, rect_centre(plate), 32, THEME_INK);
        theme_brass(ui, rect_around(pivot, 40, 170), 12, spot.glow);
        canvas_rounded(ui->canvas, rect_around(pivot, 16, 140), 7, THEME_NIGHT);
        canvas_line(ui->canvas, pivot, knob, 11, THEME_CHALK_FAINT);
        theme_stud(ui, pivot, 12);
        canvas_circle(ui->canvas, knob, 25, THEME_NIGHT);
        canvas_circle(ui->canvas, knob, 22, THEME_WAX);
        canvas_glow(ui->canvas, (Point){knob.x - 7, knob.y - 8}, 14, colour_faded(COLOUR_WHITE, 0.7F));
        set_wheel(works, lever, setting_wheel(works->setting, lever) + spot.activated, "pivot");
    }
}

static void draw_bell(Ui *ui, Point hook, float size, float swing, float glow)
{
    static const Point half[] = {{0.1F, 0.06F}, {0.22F, 0.16F}, {0.28F, 0.4F}, {0.32F, 0.7F}, {0.48F, 0.92F}};
    Point outline[2 * COUNT_OF(half)];
    for (int i = 0; i < COUNT_OF(half); i++) {
        outline[i] = (Point){hook.x + half[i].x * size, hook.y + half[i].y * size};
        outline[COUNT_OF(outline) - 1 - i] = (Point){hook.x - half[i].x * size, outline[i].y};
    }
    canvas_save(ui->canvas);
    canvas_rotate(ui->canvas, hook, swing);
    canvas_circle(ui->canvas, (Point){hook.x, hook.y + size * 0.96F}, size * 0.1F, THEME_BRASS_DARK);
    canvas_polygon(ui->canvas, outline, COUNT_OF(outline),
                   colour_mixed(THEME_BRASS, THEME_BRASS_LIGHT, glow));
    canvas_line(ui->canvas, (Point){hook.x - size * 0.12F, hook.y + size * 0.24F},
                (Point){hook.x - size * 0.2F, hook.y + size * 0.76F}, 4, THEME_BRASS_LIGHT);
    canvas_outline(ui->canvas, outline, COUNT_OF(outline), 2, THEME_NIGHT);
    canvas_restore(ui->canvas);
    theme_stud(ui, hook, 7);
}

/* An eighth note begins the tune afresh, and a click on the roll takes the last one back. */
static void update_chimes(Works *works, Ui *ui)
{
    const Rect roll = {26, 228, 428, 112};
    const Rect stave = rect_inset(roll, 14, 22);
    canvas_rounded(ui->canvas, (Rect){20, 22, 440, 12}, 5, THEME_BRASS_DARK);
    for (int bell = 0; bell < BELL_COUNT; bell++) {
        Rect column = rect_column((Rect){26, 20, 428, 196}, bell, BELL_COUNT, 4);
        const Hotspot spot = touch(works, ui, wheel_id(ui, bell), column, (HotspotSpec){0});
        const Rect tag = rect_centred(rect_cut_bottom(&column, 76), 68, 68);
        const float swing = eased(works, ui, bell, (float)works->turns[bell]);
        draw_bell(ui, (Point){rect_centre(column).x, 30}, 88 - 7.0F * bell, 0.3F * sinf(swing * TURN),
                  spot.glow);
        canvas_rounded(ui->canvas, tag, 6, THEME_PAPER);
        works_draw_value(ui, works->kind, 0, bell, tag);
        if (spot.activated) {
            works->rung %= WHEELS_MAX;
            works->setting = setting_with(works->setting, works->rung++, bell);
            works->sound = ui_printf(ui, "chime_%d", bell + 1);
            works->turns[bell]++;
        }
    }
    canvas_rounded(ui->canvas, roll, 6, THEME_PAPER);
    motif_stave(ui, stave);
    for (int note = 0; note < WHEELS_MAX; note++) {
        const float x = rect_centre(rect_column(stave, note, WHEELS_MAX, 0)).x;
        if (note < works->rung) {
            motif_note(ui, stave, x, setting_wheel(works->setting, note));
        } else {
            theme_lozenge(ui, (Point){x, roll.y + roll.height - 10}, 4, THEME_INK_FAINT);
        }
    }
    const bool undone =
        touch(works, ui, "lock.undo", roll, (HotspotSpec){.tip = ui_text(ui, "lock.undo")}).activated;
    if (works->rung > 0 && (undone || (works->live && input_take(ui->input, INPUT_UNDO)))) {
        works->rung--;
        works->sound = "lift";
    }
}

void works_update(Works *works, Ui *ui, Rect rect)
{
    static const struct {
        void (*update)(Works *works, Ui *ui);
        uint32_t enamel;
    } mechanisms[MECHANISM_COUNT] = {
        [MECHANISM_DIGITS] = {update_dials, 0x3c5850},  [MECHANISM_EMBLEMS] = {update_dials, 0x345084},
        [MECHANISM_HANDS] = {update_hands, 0x7c5030},   [MECHANISM_SHELF] = {update_shelf, 0x845c38},
        [MECHANISM_LEVERS] = {update_levers, 0x54606c}, [MECHANISM_CHIMES] = {update_chimes, 0x743c50}};
    const Mechanism mechanism = riddle_shape(works->kind).mechanism;
    const Colour enamel = colour_from_hex(mechanisms[mechanism].enamel);
    works->sound = NULL;
    works->confirmed = false;
    for (int wheel = 0; works->live && wheel < WHEELS_MAX; wheel++) {
        works->focused = ui_is_focused(ui, wheel_id(ui, wheel)) ? wheel : wheel == 0 ? -1 : works->focused;
    }
    canvas_gradient(ui->canvas, rect, enamel, colour_mixed(enamel, THEME_NIGHT, 0.55F));
    if (mechanism == MECHANISM_HANDS && !works->live) {
        motif_begin_field(ui, rect, (Size){FIELD_HEIGHT, FIELD_HEIGHT});
        motif_clock(ui, (Point){180, 180}, 172, time_shown(works));
    } else {
        motif_begin_field(ui, rect, (Size){FIELD_WIDTH, FIELD_HEIGHT});
        canvas_frame(ui->canvas, (Rect){6, 6, FIELD_WIDTH - 12, FIELD_HEIGHT - 12}, 8, 1.5F, THEME_BRASS);
        mechanisms[mechanism].update(works, ui);
    }
    canvas_restore(ui->canvas);
}
