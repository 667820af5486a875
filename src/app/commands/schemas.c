/* `meanderley schemas`: what each kind of file may hold. */
#include "commands/commands.h"
#include "commands/json_schema.h"
#include "platform/files.h"
#include "platform/report.h"

#include <stdlib.h>
#include <string.h>

static cJSON *text_schema(void)
{
    return cJSON_Parse("{\"$schema\": \"https://json-schema.org/draft/2020-12/schema\", \"title\": \"text\","
                       " \"description\": \"What the player reads, by key, with {named} blanks.\","
                       " \"type\": \"object\", \"additionalProperties\": {\"type\": \"string\"}}");
}

static bool write_schemas(const cJSON *schemas, const char *folder)
{
    Faults faults = {0};
    for (const cJSON *schema = schemas->child; schema && faults.count == 0; schema = schema->next) {
        char *path = memory_printf("%s/%s.schema.json", folder, schema->string);
        char *text = cJSON_Print(schema);
        files_write(path, text, strlen(text), BACKUP_NONE, &faults);
        cJSON_free(text);
        free(path);
    }
    const bool written = faults.count == 0;
    report_faults(&faults);
    return written;
}

static ExitCode run_schemas(const Options *options, const Content *content)
{
    cJSON *schemas = cJSON_CreateObject();
    for (ContentKind kind = 0; kind < KIND_COUNT; kind++) {
        cJSON_AddItemToObject(schemas, content_folder(kind),
                              json_schema_of(content_schema(kind), content->catalogues[kind].noun));
    }
    bool done = true;
    if (options->out) {
        cJSON_AddItemToObject(schemas, "text", text_schema());
        done = write_schemas(schemas, options->out);
    } else {
        reference_print(schemas);
    }
    cJSON_Delete(schemas);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command schemas_command = {
    .name = "schemas",
    .usage = "[--out DIR]",
    .summary = "Print the reference for every kind of file, or write their JSON Schemas into a folder.",
    .options = WITH(OUT),
    .run = run_schemas,
};
