/* The look: an architect's drawing set, in blueprint, cream paper, ink and brass. */
#pragma once

#include "ui/ui.h"

#define THEME_RGB(hex) ((Colour){(hex) >> 16, (hex) >> 8 & 255, (hex)&255, 255})
#define THEME_NIGHT THEME_RGB(0x0a1220)
#define THEME_BLUEPRINT THEME_RGB(0x1b3f6b)
#define THEME_CHALK THEME_RGB(0xe3eefa) /* lines and lettering on blueprint */
#define THEME_CHALK_FAINT THEME_RGB(0x9dbbdd)
#define THEME_PAPER THEME_RGB(0xf1e7cf)
#define THEME_INK THEME_RGB(0x1d2438) /* and on paper */
#define THEME_INK_FAINT THEME_RGB(0x655c4e)
#define THEME_BRASS THEME_RGB(0xcfa24c)
#define THEME_BRASS_LIGHT THEME_RGB(0xf6dd96)
#define THEME_BRASS_DARK THEME_RGB(0x7a5620)
#define THEME_WAX THEME_RGB(0xa8322c)   /* warnings on paper */
#define THEME_CORAL THEME_RGB(0xff9a86) /* and on blueprint */

/* Sizes in units. */
enum { THEME_GAP = 12, THEME_MARGIN = 28, THEME_ROW = 44 };

typedef enum Surface {
    SURFACE_BLUEPRINT, /* gridded, in a chalk border */
    SURFACE_PAPER,     /* grained, in an inked double rule */
    SURFACE_NIGHT,     /* smoked glass in a brass rim, for small things over a room */
} Surface;

typedef enum TextRole { TEXT_LABEL, TEXT_CAPTION, TEXT_BODY, TEXT_ASIDE, TEXT_HEADING, TEXT_TITLE } TextRole;

/* Widgets and text styles take their colours from the surface drawn last, or set here. */
void theme_set_surface(Ui *ui, Surface surface);
Colour theme_ink(const Ui *ui);
Colour theme_faint_ink(const Ui *ui);
Colour theme_accent(const Ui *ui);
TextStyle theme_text(const Ui *ui, TextRole role, Align align);

/* A sheet with its shadow and border, which blocks the pointer. Returns the room inside the border. */
Rect theme_panel(Ui *ui, Rect rect, Surface surface);

/* A dark bar across the screen, with a brass line at the height `edge`. Returns the room on it. */
Rect theme_bar(Ui *ui, Rect bar, float edge);

/* The bare material, opaque and at the cost of one plain quad: for a whole screen, a card or a board. */
void theme_sheet(Ui *ui, Rect rect, Surface surface);

/* Cuts a centred heading over an ornamented rule from the top of `area`. */
void theme_heading(Ui *ui, Rect *area, const char *string);
/* A small heading at the left of `row`, and a brass line to its end. */
void theme_section(Ui *ui, Rect row, const char *string, TextStyle style);

/* A rule with a lozenge, along the middle of `rect`. */
void theme_rule(Ui *ui, Rect rect);

/* A bevelled brass plate; `shine` from 0 to 1 brightens it. */
void theme_brass(Ui *ui, Rect rect, float radius, float shine);
void theme_stud(Ui *ui, Point centre, float radius);
void theme_lozenge(Ui *ui, Point centre, float radius, Colour colour);

/* The corner marks that show the focus. */
void theme_focus_marks(Ui *ui, Rect rect);

/* A brass bar in a groove, filled from 0 to 1. */
void theme_meter(Ui *ui, Rect rect, float share);

/* A key of the keyboard, in ivory; `shine` from 0 to 1 turns it to brass. */
void theme_key(Ui *ui, Rect rect, const char *label, float shine);
/* The key that gives a command, as a key cap at the left of `area`, from which it is cut. */
void theme_key_cap(Ui *ui, Rect *area, InputCommand command);
