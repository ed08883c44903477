/* The scan that stands before json-glib. Only json.c includes this. */
#pragma once

#include "model/io/input.h"

G_BEGIN_DECLS

typedef enum {
  RP_JSON_SCAN_ONE,
  RP_JSON_SCAN_MANY,  /* the values that follow each other come back as an array */
  RP_JSON_SCAN_LOOSE, /* one value, with keys as rp_json_read_loosely() takes them */
} RpJsonScanMode;

/* Checks @text and returns it as strict JSON without blanks. */
GBytes *rp_json_scan(const char *text, gsize size, RpJsonScanMode mode, GError **error);

/* Where in @text the place starts that @keys lead to, or else its nearest ancestor. The first key
 * is the index among the values that follow each other. */
const char *rp_json_scan_for(const char *text, gsize size, const char *const *keys);

/* Whether @text is JSON with a comment in it. */
gboolean rp_json_scan_for_comments(const char *text, gsize size);

G_END_DECLS
