/* Writing JSON text in Riposte's layout. The bytes never depend on the locale.
 *
 * Every call that writes a value takes the @key that it has in the enclosing object. In an array,
 * and for the outermost value, the key is NULL. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpJsonWriter RpJsonWriter;

typedef enum {
  RP_JSON_BLOCK, /* each member has its own line, indented by two spaces */
  RP_JSON_LINE,  /* all on one line, and so is everything inside: { "at": [1, 2] } */
} RpJsonLayout;

RpJsonWriter *rp_json_writer_new(void);
void rp_json_writer_free(RpJsonWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpJsonWriter, rp_json_writer_free)

/* Returns what was written, with a final newline, and leaves @writer empty. A NUL follows the
 * bytes, so they can be used as a string. */
GBytes *rp_json_writer_finish(RpJsonWriter *writer);

void rp_json_begin_object(RpJsonWriter *writer, const char *key, RpJsonLayout layout);
void rp_json_begin_array(RpJsonWriter *writer, const char *key, RpJsonLayout layout);
/* Closes the innermost object or array. */
void rp_json_end(RpJsonWriter *writer);

/* NULL @text is written as null. */
void rp_json_write_text(RpJsonWriter *writer, const char *key, const char *text);
void rp_json_write_int(RpJsonWriter *writer, const char *key, gint64 value);
/* Uses the fewest digits that read back as @value. What is not finite is written as null. */
void rp_json_write_number(RpJsonWriter *writer, const char *key, double value);
void rp_json_write_bool(RpJsonWriter *writer, const char *key, gboolean value);
/* Writes @node as a project file lays it out. */
void rp_json_write_node(RpJsonWriter *writer, const char *key, const RpNode *node);

/* Returns @node as JSON on a single line, with no newline. */
char *rp_json_format_line(const RpNode *node);

G_END_DECLS
