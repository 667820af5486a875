#include "meanderley/audit.h"
#include "meanderley/puzzle.h"

#include <string.h>

static bool is_read_from(const Schema *schema, const void *level, const char *const *files, int file_count)
{
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        for (int i = 0; field->type == VALUE_WHERE && i < file_count; i++) {
            if (strcmp(((const Where *)((const char *)level + field->offset))->file, files[i]) == 0) {
                return true;
            }
        }
    }
    return false;
}

void audit_levels(const Content *content, const char *const *files, int file_count, Faults *faults)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        const PuzzleRules *rules = puzzle_rules(kind);
        for (int ref = 0; rules->prove && ref < content_count(content, rules->level_kind); ref++) {
            const void *level = content_definition(content, rules->level_kind, (Ref)ref);
            if (is_read_from(rules->level_schema, level, files, file_count)) {
                rules->prove(level, faults);
            }
        }
    }
}
