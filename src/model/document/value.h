/* Single values as people type and read them: in a form, a table's cell or a spreadsheet. */
#pragma once

#include "model/io/input.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* What may stand between the names of a typed list. */
#define RP_VALUE_SEPARATORS ",;|"

/* Reads @text as a value of @field, checking its kind and range: "1,370", "310.0", "yes", "3, 4".
 * For a list or map of plain values this is one of them; for a field that holds one value or a list
 * it is the whole, as in "A, B". Blank text sets @value to NULL. An
 * expression is not checked, since compiling lists its faults. */
gboolean rp_value_parse(const RpField *field, const char *text, RpNode **value, GError **error);

/* Each makes one value of @field, or one item of its list or map, checking its kind and range. */
RpNode *rp_value_from_node(const RpField *field, RpNode *plain, GError **error);
RpNode *rp_value_from_text(const RpField *field, const char *text, GError **error);
RpNode *rp_value_from_int(const RpField *field, gint64 number, GError **error);

/* Reads @text as rp_spelling_read_whole() does. */
gboolean rp_value_parse_int(const char *text, gint64 *number, GError **error);

/* The value of a key that no table describes: a number or a truth value if @text spells one. */
RpNode *rp_value_guess(const char *text);

/* Sets @error to say what one value of @field should be, and returns NULL. */
RpNode *rp_value_fail(const RpField *field, GError **error);

/* Returns @value as rp_value_parse() reads it; "" for NULL. */
char *rp_value_format(const RpNode *value);

G_END_DECLS
