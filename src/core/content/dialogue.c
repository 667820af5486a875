#include "meanderley/dialogue.h"

#include "content/rules_link.h"

#include <stdlib.h>
#include <string.h>

static const char *const parting_names[] = {"plain", "return", NULL};

#define ONWARD_FIELDS(Type, list, length, turn, name)                                 \
    FIELD_LIST(Type, list, length, .key = (name),                                     \
               .doc = "The lines that may follow; the first that can be said does."), \
        FIELD(Type, turn, .key = "by", .schema = &tally_schema,                       \
              .doc = "A count that picks among those that can be said, in turn.")
#define CONDITIONS_FIELD(Type)                                                                    \
    FIELD_BOUNDED(Type, conditions.items, conditions.count, .key = "if", .schema = &tally_schema, \
                  .doc = "Conditions, which must all hold.")

static const Field speaker_fields[] = {
    FIELD(Speaker, id, .required = true, .doc = "What lines call this speaker."),
    FIELD(Speaker, name, .required = true, .cosmetic = true, .doc = "What the player calls them."),
    FIELD(Speaker, portrait, .refers_to = "texture", .cosmetic = true,
          .doc = "A texture, four wide by five high."),
};
static const Schema speaker_schema = SCHEMA(Speaker, speaker_fields, .check = NULL);

static const char *conditions_fault(const Conditions *conditions)
{
    for (int i = 0; i < conditions->count; i++) {
        if (!tally_is_bounded(&conditions->items[i])) {
            return "a condition needs \"at_least\" or \"at_most\"";
        }
    }
    return NULL;
}

static void check_reply(void *value, Where where, const Reader *reader)
{
    const Reply *reply = value;
    const char *fault = reply->barred && reply->conditions.count == 0 ? "\"barred\" goes with \"if\""
                                                                      : conditions_fault(&reply->conditions);
    if (fault) {
        faults_add(reader->faults, where, "%s", fault);
    }
}

static const Field reply_fields[] = {
    FIELD(Reply, where, .doc = "Its position in the file."),
    FIELD(Reply, text, .required = true, .cosmetic = true, .doc = "What the player says or does."),
    FIELD(Reply, barred, .cosmetic = true,
          .doc = "Why it cannot be chosen while its conditions fail; without this it is hidden."),
    CONDITIONS_FIELD(Reply),
    ONWARD_FIELDS(Reply, next.ids, next.count, next.by, "next"),
};
static const Schema reply_schema = SCHEMA(Reply, reply_fields, .check = check_reply);

static const char *blanks_fault(const Line *line, const char *words)
{
    static const char *const always[] = {"{room}", "{fewest_steps}", "{most_steps}"};
    for (const char *blank = words ? strchr(words, '{') : NULL; blank; blank = strchr(blank + 1, '{')) {
        const bool counted = line->count.measure != MEASURE_NONE && strstr(blank, "{count}") == blank;
        bool known = counted;
        for (int i = 0; i < COUNT_OF(always); i++) {
            known |= strstr(blank, always[i]) == blank;
        }
        if (!known) {
            return "the blanks are {room}, {fewest_steps}, {most_steps} and, on a line that has a \"count\", "
                   "{count}";
        }
    }
    return NULL;
}

static const char *line_fault(const Line *line)
{
    if (!line->text && !line->aside) {
        return "a line needs \"text\" or \"aside\"";
    }
    if (strlen(line->id) > ID_MAX_BYTES) {
        return "a line's id can be at most 47 characters";
    }
    if (line->reply_count > CHOICES_MAX) {
        return "a line can have at most 6 choices";
    }
    if ((line->reply_count > 0) + (line->next.count > 0) + (line->parting != PARTING_PLAIN) > 1) {
        return "a line has only one of \"next\", \"choices\" and \"parting\"";
    }
    bool has_way_on = line->reply_count == 0;
    for (int i = 0; i < line->reply_count; i++) {
        has_way_on |= line->replies[i].conditions.count == 0;
    }
    if (!has_way_on) {
        return "one choice must have no \"if\", or the player could be left with nothing to say";
    }
    const char *fault = blanks_fault(line, line->text);
    fault = fault ? fault : blanks_fault(line, line->aside);
    return fault ? fault : conditions_fault(&line->conditions);
}

static void check_line(void *value, Where where, const Reader *reader)
{
    const char *fault = line_fault(value);
    if (fault) {
        faults_add(reader->faults, where, "%s", fault);
    }
}

static const Field line_fields[] = {
    FIELD(Line, id, .required = true, .doc = "Its name within the conversation, used in saves."),
    FIELD(Line, where, .doc = "Its position in the file."),
    FIELD(Line, speaker_id, .key = "speaker", .cosmetic = true,
          .doc = "Who says it; by default, the first speaker."),
    FIELD(Line, text, .cosmetic = true, .doc = "What is said."),
    FIELD(Line, aside, .cosmetic = true, .doc = "What is seen meanwhile."),
    FIELD(Line, count, .schema = &tally_schema, .cosmetic = true, .doc = "What fills the blank {count}."),
    CONDITIONS_FIELD(Line),
    FIELD_LIST(Line, effects, effect_count, .schema = &outcome_schema, .doc = "What happens as it is said."),
    FIELD_LIST(Line, raises, raise_count, .key = "raise", .doc = "Flags that it adds one to."),
    FIELD_LIST(Line, clears, clear_count, .key = "clear", .doc = "Flags that it puts back to 0."),
    FIELD_LIST(Line, replies, reply_count, .key = "choices", .schema = &reply_schema,
               .doc = "What the player may answer."),
    ONWARD_FIELDS(Line, next.ids, next.count, next.by, "next"),
    FIELD(Line, parting, .names = parting_names,
          .doc = "With \"return\", a soul in the Realm goes back to where it fell."),
};
static const Schema line_schema = SCHEMA(Line, line_fields, .check = check_line);

int dialogue_find_line(const DialogueDef *dialogue, const char *id)
{
    for (int line = 0; line < dialogue->line_count; line++) {
        if (strcmp(dialogue->lines[line].id, id) == 0) {
            return line;
        }
    }
    return NO_LINE;
}

static void link_onward(const DialogueDef *dialogue, Onward *onward, Where where, const Reader *reader)
{
    onward->lines = arena_new(reader->arena, onward->count + 1, sizeof *onward->lines);
    for (int i = 0; i < onward->count; i++) {
        onward->lines[i] = dialogue_find_line(dialogue, onward->ids[i]);
        if (onward->lines[i] == NO_LINE) {
            faults_add(reader->faults, where, "this leads to the line \"%s\", and there is none",
                       onward->ids[i]);
        }
    }
    if (onward->by.measure != MEASURE_NONE && onward->count < 2) {
        faults_add(reader->faults, where, "\"by\" needs two lines or more to pick from");
    }
}

static void link_line(const DialogueDef *dialogue, Line *line, const Reader *reader)
{
    if (&dialogue->lines[dialogue_find_line(dialogue, line->id)] != line) {
        faults_add(reader->faults, line->where, "there is already a line \"%s\"", line->id);
    }
    while (line->speaker_id && line->speaker < dialogue->speaker_count &&
           strcmp(dialogue->speakers[line->speaker].id, line->speaker_id) != 0) {
        line->speaker++;
    }
    if (line->speaker_id && line->speaker == dialogue->speaker_count) {
        faults_add(reader->faults, line->where, "there is no speaker \"%s\"", line->speaker_id);
    }
    link_onward(dialogue, &line->next, line->where, reader);
    for (int i = 0; i < line->reply_count; i++) {
        link_onward(dialogue, &line->replies[i].next, line->replies[i].where, reader);
    }
}

/* A line with no conditions hides those after it, unless they are taken in turn. */
static int open_count(const DialogueDef *dialogue, const Onward *onward)
{
    for (int i = 0; i < onward->count && onward->by.measure == MEASURE_NONE; i++) {
        if (dialogue->lines[onward->lines[i]].conditions.count == 0) {
            return i + 1;
        }
    }
    return onward->count;
}

typedef struct Trace {
    bool reached, ends;
} Trace;

/* Marks the lines that `onward` leads to. True if the talk can end that way, as far as is yet known. */
static bool follow(const DialogueDef *dialogue, const Onward *onward, Trace *traces)
{
    bool may_end = false;
    bool sure_to_go_on = false;
    for (int i = 0; i < open_count(dialogue, onward); i++) {
        traces[onward->lines[i]].reached = true;
        may_end |= traces[onward->lines[i]].ends;
        sure_to_go_on |= dialogue->lines[onward->lines[i]].conditions.count == 0;
    }
    return may_end || !sure_to_go_on;
}

static void check_paths(const DialogueDef *dialogue, Faults *faults)
{
    Trace *traces = memory_new(dialogue->line_count, sizeof *traces);
    follow(dialogue, &dialogue->start, traces);
    follow(dialogue, &dialogue->hail, traces);
    /* Each round carries both marks at least one line further. */
    for (int round = 0; round < 2 * dialogue->line_count; round++) {
        for (int index = 0; index < dialogue->line_count; index++) {
            const Line *line = &dialogue->lines[index];
            for (int i = 0; traces[index].reached && i < MAX(line->reply_count, 1); i++) {
                const bool ends =
                    follow(dialogue, line->reply_count > 0 ? &line->replies[i].next : &line->next, traces);
                traces[index].ends |= ends;
            }
        }
    }
    for (int index = 0; index < dialogue->line_count; index++) {
        if (!traces[index].ends) {
            faults_add(faults, dialogue->lines[index].where,
                       traces[index].reached ? "the talk can never end once it comes to the line \"%s\""
                                             : "the line \"%s\" can never be reached",
                       dialogue->lines[index].id);
        }
    }
    free(traces);
}

static void check_dialogue(void *value, Where where, const Reader *reader)
{
    DialogueDef *dialogue = value;
    const int faults_before = reader->faults->count;
    if (dialogue->speaker_count == 0 || dialogue->start.count + dialogue->hail.count == 0) {
        faults_add(reader->faults, where,
                   "a conversation needs \"speakers\" and \"start\" or \"hail\", each with one at least");
    }
    link_onward(dialogue, &dialogue->start, where, reader);
    link_onward(dialogue, &dialogue->hail, where, reader);
    for (int line = 0; line < dialogue->line_count; line++) {
        link_line(dialogue, &dialogue->lines[line], reader);
    }
    if (reader->faults->count == faults_before) {
        check_paths(dialogue, reader->faults);
    }
}

static const Field dialogue_fields[] = {
    FIELD(DialogueDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(DialogueDef, where, .doc = "Its position in the file."),
    FIELD(DialogueDef, figure, .refers_to = "prop", .cosmetic = true,
          .doc = "The model of its first speaker."),
    FIELD(DialogueDef, aloof, .cosmetic = true,
          .doc = "What the player is told while no opening line can be said."),
    FIELD_LIST(DialogueDef, speakers, speaker_count, .schema = &speaker_schema, .doc = "Who speaks in it."),
    ONWARD_FIELDS(DialogueDef, start.ids, start.count, start.by, "start"),
    FIELD_LIST(DialogueDef, hail.ids, hail.count, .key = "hail",
               .doc = "The opening lines when its speaker greets the player unasked."),
    FIELD_LIST(DialogueDef, lines, line_count, .schema = &line_schema, .doc = "All that can be said."),
};
const Schema dialogue_schema = SCHEMA(DialogueDef, dialogue_fields, .check = check_dialogue);

typedef LIST_OF(const char *) Names;

static bool names_hold(const Names *names, const char *name)
{
    bool held = false;
    for (int i = 0; i < names->count && !held; i++) {
        held = strcmp(names->items[i], name) == 0;
    }
    return held;
}

static void gather_flags(const Line *line, Names *raised, Faults *faults)
{
    for (int i = 0; i < line->raise_count; i++) {
        if (names_hold(raised, line->raises[i])) {
            continue;
        }
        LIST_PUSH(*raised, line->raises[i]);
        if (strlen(line->raises[i]) > ID_MAX_BYTES || raised->count > FLAGS_MAX) {
            faults_add(faults, line->where, "there can be %d flags, each with a name of up to %d characters",
                       FLAGS_MAX, ID_MAX_BYTES);
        }
    }
}

static void check_flag(const char *flag, const Names *raised, Where where, Faults *faults)
{
    if (flag && !names_hold(raised, flag)) {
        faults_add_unknown(faults, where, "flag", flag, raised->items, raised->count);
    }
}

static void check_flags_of(const Conditions *conditions, const Onward *onward, const Names *raised,
                           Where where, Faults *faults)
{
    check_flag(onward->by.flag, raised, where, faults);
    for (int i = 0; i < conditions->count; i++) {
        check_flag(conditions->items[i].flag, raised, where, faults);
    }
}

static void check_references(const Content *content, const Line *line, const Names *raised, Faults *faults)
{
    effects_link(content, OWNER_ITEM, line->effects, line->effect_count, faults);
    check_flags_of(&line->conditions, &line->next, raised, line->where, faults);
    for (int i = 0; i < line->clear_count; i++) {
        check_flag(line->clears[i], raised, line->where, faults);
    }
    for (int i = 0; i < line->reply_count; i++) {
        const Reply *reply = &line->replies[i];
        check_flags_of(&reply->conditions, &reply->next, raised, reply->where, faults);
    }
}

void dialogues_link(Content *content, Faults *faults)
{
    Names raised = {0};
    for (int ref = 0; ref < content_count(content, KIND_DIALOGUE); ref++) {
        const DialogueDef *dialogue = content_dialogue(content, (Ref)ref);
        for (int line = 0; line < dialogue->line_count; line++) {
            gather_flags(&dialogue->lines[line], &raised, faults);
        }
    }
    for (int ref = 0; ref < content_count(content, KIND_DIALOGUE); ref++) {
        const DialogueDef *dialogue = content_dialogue(content, (Ref)ref);
        check_flag(dialogue->start.by.flag, &raised, dialogue->where, faults);
        for (int line = 0; line < dialogue->line_count; line++) {
            check_references(content, &dialogue->lines[line], &raised, faults);
        }
    }
    free(raised.items);
}
