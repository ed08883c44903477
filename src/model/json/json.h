/* The one way from JSON text to a tree: json-glib, behind a scan that closes its traps.
 *
 * The scan passes over a byte order mark, comments and trailing commas. It refuses what json-glib
 * would misread or crash on: deep nesting, repeated keys, numbers that do not fit or that start
 * with a zero, NUL characters, lone surrogates, invalid UTF-8, a second value, and an empty
 * file. */
#pragma once

#include "model/io/input.h"
#include "model/json/writer.h"

G_BEGIN_DECLS

/* Reads the one value in @text as plain nodes: maps, lists and values, and no records. A whole
 * number is an int however it is written. An error's message starts with the line and column. */
RpNode *rp_json_read(const char *text, gsize size, GError **error);

/* The same for what another tool wrote, where an object may repeat a key. The last such value
 * counts, as in JavaScript, but objects are all kept: the later ones as "KEY #POSITION". */
RpNode *rp_json_read_loosely(const char *text, gsize size, GError **error);

/* Reads one or more values that follow each other, as in JSON Lines, into a list of them. */
RpNode *rp_json_read_lines(const char *text, gsize size, GError **error);

/* The line, counted from 1, of the place at the JSON Pointer @path within the @nth value of @text;
 * or that of its nearest ancestor that exists. This scans @text, so it is for messages only. */
guint rp_json_find_line(const char *text, gsize size, guint nth, const char *path);

/* Whether @text is JSON with a comment in it, which parsing passes over. */
gboolean rp_json_has_comments(const char *text, gsize size);

G_END_DECLS
