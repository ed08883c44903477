/* One line of a cell: styled text, and perhaps a meter. It is never markup, so names stay text. */
#pragma once

#include <pango/pango.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_LINE_TICK "✓"
/* What stands between the values of a summary. */
#define RP_LINE_SEPARATOR " · "

typedef enum {
  RP_STYLE_PLAIN,
  RP_STYLE_DIM, /* a default, a label or a unit */
  RP_STYLE_STRONG,
  RP_STYLE_SPOKEN, /* for screen readers, where a picture says the same */
} RpStyle;

/* Where one of a summary's values begins. */
typedef struct {
  int offset; /* in bytes */
  guint index;
} RpLineValue;

typedef struct {
  GString *text;
  GArray *values; /* of RpLineValue, in order; NULL unless the line is of a summary */
  PangoAttrList *attributes;
  gboolean has_meter;
  double meter; /* from 0 to 1 */
} RpLine;

/* Makes an empty line. */
RpLine *rp_line_new(void);
void rp_line_free(RpLine *line);
gboolean rp_line_equal(const RpLine *a, const RpLine *b);

void rp_line_append(RpLine *line, RpStyle style, const char *text);
void rp_line_printf(RpLine *line, RpStyle style, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Appends @value as a table shows @field: a choice by its label, a number with its unit, a switch
 * as a tick, and the field's default, in @default_style, for NULL. */
void rp_line_append_value(RpLine *line, const RpField *field, const RpNode *value,
                          RpStyle default_style);
/* Says that what follows shows the value that the column locates at @index. */
void rp_line_begin_value(RpLine *line, guint index);
/* Marks all of the text so far as wrong, with a wavy line. */
void rp_line_underline(RpLine *line);

G_END_DECLS
