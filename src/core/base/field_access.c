#include "base/field_access.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *field_key(const Field *field)
{
    return field->key ? field->key : field->member;
}

const char *field_elements(const Field *field, const void *owner, int *count)
{
    const char *member = (const char *)owner + field->offset;
    *count = field->repeat == REPEAT_ONE     ? 1
             : field->repeat == REPEAT_ARRAY ? field->capacity
                                             : *(const int *)((const char *)owner + field->count_offset);
    return field->repeat == REPEAT_LIST || field->repeat == REPEAT_MAP ? *(const char *const *)member
                                                                       : member;
}

double field_number(const Field *field, const void *element)
{
    switch (field->type) {
    case VALUE_BOOL:
        return *(const bool *)element;
    case VALUE_FLOAT:
        return *(const float *)element;
    case VALUE_SIGNED:
        return field->size == 1   ? *(const int8_t *)element
               : field->size == 2 ? *(const int16_t *)element
                                  : *(const int32_t *)element;
    default:
        return field->size == 1   ? *(const uint8_t *)element
               : field->size == 2 ? *(const uint16_t *)element
                                  : *(const uint32_t *)element;
    }
}

void field_set_number(const Field *field, void *element, double number)
{
    if (field->type == VALUE_BOOL) {
        *(bool *)element = number != 0;
    } else if (field->type == VALUE_FLOAT) {
        *(float *)element = (float)number;
    } else if (field->size == 1) {
        *(uint8_t *)element = (uint8_t)(int64_t)number;
    } else if (field->size == 2) {
        *(uint16_t *)element = (uint16_t)(int64_t)number;
    } else {
        *(uint32_t *)element = (uint32_t)(int64_t)number;
    }
}

double field_preset_number(const Field *field)
{
    return field->refers_to ? NO_REF : field->preset;
}

void field_preset(const Field *field, void *element)
{
    memset(element, 0, field->size);
    if (field->schema) {
        fields_preset(field->schema, element);
    } else if (!field->codec && field_preset_number(field) != 0) {
        field_set_number(field, element, field_preset_number(field));
    }
}

void fields_preset(const Schema *schema, void *value)
{
    memset(value, 0, schema->size);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        int count = field->repeat == REPEAT_ONE ? 1 : field->repeat == REPEAT_ARRAY ? field->capacity : 0;
        for (int i = 0; i < count; i++) {
            field_preset(field, (char *)value + field->offset + i * field->size);
        }
    }
}

const Catalogue *field_catalogue(const Field *field, Catalogues catalogues)
{
    for (int i = 0; i < catalogues.count; i++) {
        if (catalogues.kinds[i].noun && strcmp(catalogues.kinds[i].noun, field->refers_to) == 0) {
            return &catalogues.kinds[i];
        }
    }
    assert(!"a field refers to a kind of content that has no catalogue");
    abort();
}

static int compare_id(const void *id, const void *entry)
{
    return strcmp(id, *(const char *const *)entry);
}

Ref catalogue_find(const Catalogue *catalogue, const char *id)
{
    if (catalogue->count == 0) {
        return NO_REF;
    }
    const char **found = bsearch(id, catalogue->ids, catalogue->count, sizeof *catalogue->ids, compare_id);
    return found ? (Ref)(found - catalogue->ids) : NO_REF;
}
