#include "screens/edit/formula_shift.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/* As designers write it: .25 and -.4. */
static char *print_number(double number)
{
    char *text = memory_printf("%.10g", round(number * 1000) / 1000 + 0.0);
    char *zero = text + (text[0] == '-');
    if (zero[0] == '0' && zero[1] == '.') {
        memmove(zero, zero + 1, strlen(zero));
    }
    return text;
}

static bool read_number(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end > text && *end == '\0' && formula_is_plain(text);
}

/* The first of `marks` that is outside all brackets, or the end. */
static const char *find_outside(const char *text, const char *marks)
{
    for (int depth = 0; *text && (depth > 0 || !strchr(marks, *text)); text++) {
        depth += (*text == '(') - (*text == ')');
    }
    return text;
}

static bool is_named(const char *term)
{
    const char *after = term + strspn(term, name_letters);
    after += strspn(after, " ");
    return after > term && after[0] == '=' && after[1] != '=';
}

/* Cuts a last " + 2" or " - 2" from a sum and returns it, so that shifts do not pile up. */
static double cut_constant(char *term)
{
    char *space = strrchr(term, ' ');
    double number = 0;
    if (!space || space - term < 3 || !strchr("+-", space[-1]) || space[-2] != ' ' ||
        !(isalnum((unsigned char)space[-3]) || space[-3] == ')') || !read_number(space + 1, &number)) {
        return 0;
    }
    space[-2] = '\0';
    return space[-1] == '-' ? -number : number;
}

static char *shift_term(char *term, double amount)
{
    double number = 0;
    if (read_number(term, &number)) {
        return print_number(number + amount);
    }
    const bool needs_brackets = *find_outside(term, "?<>=&|") != '\0';
    amount += needs_brackets ? 0 : cut_constant(term);
    char *size = print_number(fabs(amount));
    char *shifted = strcmp(size, "0") == 0
                        ? memory_printf("%s", term)
                        : memory_printf("%s%s%s %c %s", needs_brackets ? "(" : "", term,
                                        needs_brackets ? ")" : "", amount < 0 ? '-' : '+', size);
    free(size);
    return shifted;
}

char *formula_shift(const char *text, const float *amounts, int count)
{
    char *result = memory_printf("%s", "");
    for (int index = 0; *text;) {
        const char *start = text + strspn(text, " ,;");
        const char *end = find_outside(start, ",;");
        while (end > start && end[-1] == ' ') {
            end--;
        }
        char *term = memory_printf("%.*s", (int)(end - start), start);
        const float amount = term[0] && !is_named(term) && index < count ? amounts[index++] : 0;
        char *shifted = fabsf(amount) < 0.0005F ? NULL : shift_term(term, amount);
        char *longer = memory_printf("%s%.*s%s", result, (int)(start - text), text, shifted ? shifted : term);
        free(shifted);
        free(term);
        free(result);
        result = longer;
        text = end;
    }
    return result;
}

bool formula_is_plain(const char *text)
{
    return text[strspn(text, "0123456789.-, ")] == '\0';
}
