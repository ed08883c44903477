/* What all readers of files share: the error domain, the size limit and loading a file whole. */
#pragma once

#include <gio/gio.h>

#include "runtime/json/tokens.h"

G_BEGIN_DECLS

#define RP_INPUT_ERROR (rp_input_error_quark())
GQuark rp_input_error_quark(void);

typedef enum {
  RP_INPUT_ERROR_MALFORMED,
  RP_INPUT_ERROR_ENCODING,  /* the text does not decode */
  RP_INPUT_ERROR_LIMIT,     /* it is past a stated limit */
  RP_INPUT_ERROR_NEWER,     /* it is in a newer format */
  RP_INPUT_ERROR_PROTECTED, /* an output would replace it */
} RpInputError;

/* The size of the largest project, command file or report. */
#define RP_INPUT_MAX_BYTES (128 * 1024 * 1024)

/* Reads @file whole, unless it is larger than RP_INPUT_MAX_BYTES. @etag may be NULL. The error's
 * message names the file. */
GBytes *rp_input_load(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* The first bytes of @file, to tell what it is. They are none unless it is an ordinary file, and
 * need not be UTF-8. The caller frees them. */
char *rp_input_peek(GFile *file);

/* The tag of the version of a file that has @contents. GIO's own tag is the time of the last
 * change, which two versions share if they come close together or a program keeps it. The caller
 * frees it. */
char *rp_input_make_etag(GBytes *contents);

/* Whether @file can be read, and is the version with @etag. */
gboolean rp_input_has_version(GFile *file, const char *etag, GCancellable *cancellable);

/* The last part of the name of @file, fit for showing. The caller frees it. */
char *rp_input_get_name(GFile *file);

/* Puts the name of @file before the message of @error. */
void rp_input_prefix_error(GError **error, GFile *file);

/* Puts @line and @path, which may be NULL, before the message of @error. */
void rp_input_prefix_line(GError **error, guint line, const char *path);

/* The line that @at is on, counted from 1 at @start. */
guint rp_input_count_lines(const char *start, const char *at);

/* Where @text starts once a byte order mark is passed over. */
const char *rp_input_skip_mark(const char *text, gsize size);

/* Checks that @text is UTF-8 without NULs, and within the size limit. */
gboolean rp_input_check_text(const char *text, gsize size, GError **error);

/* Sets @error to RP_INPUT_ERROR_MALFORMED, and returns FALSE. */
gboolean rp_input_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_END_DECLS
