#include "meanderley/trophy.h"

#include "content/rules_link.h"
#include "meanderley/events.h"

#define STATISTIC_NAME(code, name) #name,
const char *const statistic_names[] = {STATISTICS(STATISTIC_NAME) NULL};
const char *const metal_names[] = {"bronze", "silver", "gold", NULL};

static const Field trophy_fields[] = {
    FIELD(TrophyDef, id, .required = true, .doc = "Permanent name, used in the profile."),
    FIELD(TrophyDef, where, .doc = "Its position in the file."),
    FIELD(TrophyDef, name, .required = true, .cosmetic = true, .doc = "What it is called."),
    FIELD(TrophyDef, info, .required = true, .cosmetic = true, .doc = "The feat, in a sentence."),
    FIELD(TrophyDef, icon, .required = true, .doc = "A name in assets/icons/."),
    FIELD(TrophyDef, metal, .names = metal_names, .doc = "How hard it is."),
    FIELD(TrophyDef, statistic, .names = statistic_names, .preset = NO_STATISTIC,
          .doc = "The profile's count that wins it."),
    FIELD(TrophyDef, reaches, .min = 1, .max = 1000000, .preset = 1, .doc = "What that count must come to."),
    FIELD(TrophyDef, when, .names = event_names, .preset = ANY_EVENT,
          .doc = "The event that wins it; any, if none is named."),
    FIELD(TrophyDef, estate, .refers_to = "estate", .doc = "Only on this estate."),
    FIELD_BOUNDED(TrophyDef, conditions, condition_count, .key = "if", .schema = &tally_schema,
                  .doc = "Conditions, which must all hold then, as seen from the player's room."),
};

static void check_trophy(void *value, Where where, const Reader *reader)
{
    const TrophyDef *trophy = value;
    const bool has_moment = trophy->when != ANY_EVENT || trophy->condition_count > 0;
    if (trophy->statistic == NO_STATISTIC && !has_moment) {
        faults_add(reader->faults, where, "a trophy needs a feat: give \"statistic\", \"when\" or \"if\"");
    } else if (trophy->statistic != NO_STATISTIC && (has_moment || trophy->estate != NO_REF)) {
        faults_add(reader->faults, where, "\"statistic\" goes with none of \"when\", \"if\" and \"estate\"");
    } else if (trophy->statistic == NO_STATISTIC && trophy->reaches > 1) {
        faults_add(reader->faults, where, "\"reaches\" goes only with \"statistic\"");
    }
    for (int i = 0; i < trophy->condition_count; i++) {
        if (!tally_is_bounded(&trophy->conditions[i])) {
            faults_add(reader->faults, where, "condition %d always holds: give \"at_least\" or \"at_most\"",
                       i + 1);
        }
    }
}

const Schema trophy_schema = SCHEMA(TrophyDef, trophy_fields, .check = check_trophy);
