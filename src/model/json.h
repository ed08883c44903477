/* The one way from bytes to a JSON tree: json-glib, behind a scan that closes its traps.
 *
 * The scan passes over a byte order mark, comments and trailing commas. It refuses what json-glib
 * would misread or crash on: deep nesting, repeated keys, numbers that do not fit or that start
 * with a zero, NUL characters, lone surrogates, invalid UTF-8, a second value, and an empty file.
 */
#pragma once

#include <json-glib/json-glib.h>

#include "model/input.h"
#include "model/json-writer.h"

G_BEGIN_DECLS

/* How deep brackets may nest. */
#define RP_JSON_MAX_DEPTH 64

/* Parses the one value in @text. An error's message starts with the line and column. */
JsonNode *rp_json_parse(const char *text, gsize size, GError **error);

/* Parses one or more values that follow each other, as in JSON Lines, into an array of them. */
JsonNode *rp_json_parse_lines(const char *text, gsize size, GError **error);

/* The line, counted from 1, of the place at the JSON Pointer @path within the @nth value of @text;
 * or that of its nearest ancestor that exists. This scans @text, so it is for messages only. */
guint rp_json_find_line(const char *text, gsize size, guint nth, const char *path);

/* Whether @text is JSON with a comment in it, which parsing passes over. */
gboolean rp_json_has_comments(const char *text, gsize size);

G_END_DECLS
