#include "base/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum Expect { EXPECT_VALUE, EXPECT_KEY, EXPECT_COLON, EXPECT_COMMA, EXPECT_END } Expect;

typedef struct Scanner {
    const char *at, *end;
    Where where, key, comma;
    Expect expect;
    char last_mark; /* the previous token, if it was punctuation */
    int depth;
    struct {
        char closer;
        Where where;
    } open[JSON_MAX_DEPTH];
    JsonDocument *document;
    Faults *faults;
} Scanner;

static const char not_utf8[] = "the file is not UTF-8; save it again with UTF-8 as its encoding";

static bool refuse_at(Scanner *scanner, Where where, const char *cause)
{
    faults_add(scanner->faults, where, "%s", cause);
    return false;
}

static bool refuse(Scanner *scanner, const char *cause)
{
    return refuse_at(scanner, scanner->where, cause);
}

static void skip_ascii(Scanner *scanner, size_t count)
{
    scanner->at += count;
    scanner->where.column += (int)count;
}

/* The length in bytes of the character ahead, or 0 if it is not UTF-8 text. */
static int peek_character(const Scanner *scanner, utf8proc_int32_t *character)
{
    int length =
        (int)utf8proc_iterate((const utf8proc_uint8_t *)scanner->at, scanner->end - scanner->at, character);
    return length > 0 && *character != 0 ? length : 0;
}

static bool scan_escape(Scanner *scanner)
{
    const char *code = scanner->at + 1;
    if (*code && strchr("\"\\/bfnrt", *code)) {
        skip_ascii(scanner, 2);
        return true;
    }
    if (*code != 'u' || strspn(code + 1, "0123456789abcdefABCDEF") < 4) {
        return refuse(scanner, "this backslash starts no escape; write \\\\ for a backslash, or / in a path");
    }
    if (strncmp(code, "u0000", 5) == 0) {
        return refuse(scanner, "text cannot hold \\u0000");
    }
    skip_ascii(scanner, 6);
    return true;
}

static bool scan_string(Scanner *scanner)
{
    Where start = scanner->where;
    skip_ascii(scanner, 1);
    while (*scanner->at != '"') {
        utf8proc_int32_t character;
        int length = peek_character(scanner, &character);
        if (scanner->at == scanner->end || *scanner->at == '\n' || *scanner->at == '\r') {
            return refuse_at(scanner, start, "this text has no closing straight quote (\") on its line");
        }
        if (length == 0) {
            return refuse(scanner, not_utf8);
        }
        if (character < ' ') {
            return refuse(scanner, "text cannot hold a tab or other control character; write \\t for a tab");
        }
        if (character != '\\') {
            scanner->at += length;
            scanner->where.column++;
        } else if (!scan_escape(scanner)) {
            return false;
        }
    }
    skip_ascii(scanner, 1);
    return true;
}

static bool refuse_stray(Scanner *scanner)
{
    utf8proc_int32_t character;
    if (peek_character(scanner, &character) == 0) {
        return refuse(scanner, not_utf8);
    }
    if (character == '/' || character == '#') {
        return refuse(scanner, "JSON allows no comment");
    }
    if (character == '\'' || (character >= 0x2018 && character <= 0x201f)) {
        return refuse(scanner, "JSON needs straight double quotes (\"), not single or curly quotes");
    }
    if (character > '~' || character < ' ') {
        faults_add(scanner->faults, scanner->where, "the character U+%04X cannot stand outside quotes",
                   (unsigned)character);
        return false;
    }
    static const char *const causes[] = {
        [EXPECT_VALUE] = "expected a value: text in double quotes, a number, true, false, [...] or {...}",
        [EXPECT_KEY] = "expected a key in double quotes",
        [EXPECT_COLON] = "a colon is missing before this",
        [EXPECT_COMMA] = "a comma is missing before this",
        [EXPECT_END] = "text after the end of the JSON",
    };
    return refuse(scanner, causes[scanner->expect]);
}

static bool scan_word(Scanner *scanner)
{
    static const char *const words[] = {"true", "false", "null"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strncmp(scanner->at, words[i], strlen(words[i])) == 0) {
            skip_ascii(scanner, strlen(words[i]));
            return true;
        }
    }
    if (*scanner->at == '.' || *scanner->at == '+') {
        return refuse(scanner, "a number starts with a digit or a minus sign, as in 0.5");
    }
    if (*scanner->at != '-' && !isdigit((unsigned char)*scanner->at)) {
        return refuse_stray(scanner);
    }
    skip_ascii(scanner, strspn(scanner->at, "0123456789+-.eE"));
    return true;
}

static bool in_object(const Scanner *scanner)
{
    return scanner->depth > 0 && scanner->open[scanner->depth - 1].closer == '}';
}

static void finish_value(Scanner *scanner)
{
    scanner->expect = scanner->depth > 0 ? EXPECT_COMMA : EXPECT_END;
}

static bool scan_value(Scanner *scanner)
{
    char first = *scanner->at;
    LIST_PUSH(scanner->document->places,
              (JsonPlace){scanner->where, in_object(scanner) ? scanner->key : scanner->where});
    if (first != '{' && first != '[') {
        bool scanned = first == '"' ? scan_string(scanner) : scan_word(scanner);
        finish_value(scanner);
        return scanned;
    }
    if (scanner->depth == JSON_MAX_DEPTH) {
        faults_add(scanner->faults, scanner->where, "nested more than %d levels deep", JSON_MAX_DEPTH);
        return false;
    }
    scanner->open[scanner->depth].closer = first == '{' ? '}' : ']';
    scanner->open[scanner->depth++].where = scanner->where;
    scanner->expect = first == '{' ? EXPECT_KEY : EXPECT_VALUE;
    skip_ascii(scanner, 1);
    return true;
}

static bool scan_closer(Scanner *scanner)
{
    if (scanner->last_mark == ',') {
        return refuse_at(scanner, scanner->comma, "JSON allows no comma after the last entry");
    }
    if (scanner->depth == 0 || scanner->last_mark == ':' || scanner->expect == EXPECT_COLON) {
        return refuse_stray(scanner);
    }
    scanner->depth--;
    if (*scanner->at != scanner->open[scanner->depth].closer) {
        faults_add(scanner->faults, scanner->where, "expected %c to close the bracket on line %d",
                   scanner->open[scanner->depth].closer, scanner->open[scanner->depth].where.line);
        return false;
    }
    skip_ascii(scanner, 1);
    finish_value(scanner);
    return true;
}

static bool scan_token(Scanner *scanner)
{
    char first = *scanner->at;
    if (first == '}' || first == ']') {
        return scan_closer(scanner);
    }
    if (scanner->expect == EXPECT_VALUE) {
        return scan_value(scanner);
    }
    if (scanner->expect == EXPECT_KEY && first == '"') {
        scanner->key = scanner->where;
        scanner->expect = EXPECT_COLON;
        return scan_string(scanner);
    }
    if (scanner->expect == EXPECT_COLON && first == ':') {
        scanner->expect = EXPECT_VALUE;
    } else if (scanner->expect == EXPECT_COMMA && first == ',') {
        scanner->comma = scanner->where;
        scanner->expect = in_object(scanner) ? EXPECT_KEY : EXPECT_VALUE;
    } else {
        return refuse_stray(scanner);
    }
    skip_ascii(scanner, 1);
    return true;
}

static bool scan_all(Scanner *scanner)
{
    if (strncmp(scanner->at, "\xef\xbb\xbf", 3) == 0) {
        scanner->at += 3;
    }
    while (scanner->at < scanner->end) {
        char first = *scanner->at;
        if (first == '\n' || (first == '\r' && scanner->at[1] != '\n')) {
            scanner->at++;
            scanner->where.line++;
            scanner->where.column = 1;
        } else if (first == ' ' || first == '\t' || first == '\r') {
            skip_ascii(scanner, 1);
        } else if (scan_token(scanner)) {
            scanner->last_mark = first;
        } else {
            return false;
        }
    }
    if (scanner->depth > 0) {
        return refuse_at(scanner, scanner->open[scanner->depth - 1].where,
                         "the file ends before this bracket is closed");
    }
    return scanner->expect == EXPECT_END || refuse(scanner, "the file is empty");
}

/* The Nth node in pre-order is the Nth value in the text. Numbers are read from `valuedouble`, which leaves
 * `valueint` free to hold N. */
static int number_nodes(cJSON *node, int next)
{
    node->valueint = next++;
    for (cJSON *child = node->child; child; child = child->next) {
        next = number_nodes(child, next);
    }
    return next;
}

static int line_at(const char *text, const char *at)
{
    int line = 1;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return line;
}

static bool build_tree(JsonDocument *document, Source source, Faults *faults)
{
    const char *stop = source.bytes;
    document->root = cJSON_ParseWithLengthOpts(source.bytes, source.length + 1, &stop, true);
    if (!document->root) {
        faults_add(faults, (Where){source.name, line_at(source.bytes, stop), 1},
                   "a number or a \\u escape on this line is malformed");
        return false;
    }
    number_nodes(document->root, 0);
    if (!cJSON_IsObject(document->root)) {
        faults_add(faults, json_place(document, document->root).value,
                   "the file must hold one object, {...}");
        return false;
    }
    return true;
}

bool json_parse(JsonDocument *document, Source source, Faults *faults)
{
    *document = (JsonDocument){0};
    Scanner scanner = {.at = source.bytes,
                       .end = source.bytes + source.length,
                       .where = {source.name, 1, 1},
                       .document = document,
                       .faults = faults};
    if (source.length > JSON_MAX_BYTES) {
        faults_add(faults, scanner.where, "the file is larger than the limit of %d MiB",
                   JSON_MAX_BYTES >> 20);
        return false;
    }
    if (scan_all(&scanner) && build_tree(document, source, faults)) {
        return true;
    }
    json_free(document);
    return false;
}

void json_free(JsonDocument *document)
{
    cJSON_Delete(document->root);
    free(document->places.items);
    *document = (JsonDocument){0};
}

JsonPlace json_place(const JsonDocument *document, const cJSON *node)
{
    return document->places.items[node->valueint];
}

bool json_is_newer(const JsonDocument *document, const char *noun, int format, Faults *faults)
{
    const cJSON *given = json_member(document->root, "format");
    const bool newer = given && cJSON_IsNumber(given) && given->valuedouble > format;
    if (newer) {
        faults_add(faults, json_place(document, given).value,
                   "this %s is in format %.10g, from a newer version of the game; this one reads format %d",
                   noun, given->valuedouble, format);
    }
    return newer;
}

bool fields_are_newer(Source source, const char *noun, int format, Faults *faults)
{
    Faults unheeded = {0};
    JsonDocument document;
    bool newer = false;
    if (json_parse(&document, source, &unheeded)) {
        newer = json_is_newer(&document, noun, format, faults);
        json_free(&document);
    }
    faults_free(&unheeded);
    return newer;
}
