#include "screens/plan/foe_words.h"

#include "meanderley/house.h"

const char *foe_doing_words(Ui *ui, const Content *content, const Foe *foe)
{
    if (foe->caged) {
        return UI_FORMAT(ui, "foe.caged", {"count", .number = game_steps_until_loose(content, foe)});
    }
    if (foe->state != FOE_HUNTING) {
        return ui_text(ui, foe->state == FOE_WAITING ? "foe.waiting" : "foe.spent");
    }
    const int left = content_foe(content, foe->kind)->stamina - foe->count;
    return foe->resting > 0
               ? UI_FORMAT(ui, "foe.resting", {"count", .number = foe->resting})
               : UI_FORMAT(ui, left > 0 ? "foe.hunting" : "foe.tiring", {"count", .number = left});
}

const char *foe_words(Ui *ui, const Content *content, const Foe *foe)
{
    const char *doing = foe_doing_words(ui, content, foe);
    const int steals = content_foe(content, foe->kind)->steals;
    if (foe->state > FOE_HUNTING || steals == 0) {
        return doing;
    }
    return ui_printf(ui, "%s\n%s", doing, UI_FORMAT(ui, "foe.steals", {"count", .number = steals}));
}
