/* What all readers of files share: the error domain, the size limit and loading a file whole. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RP_INPUT_ERROR (rp_input_error_quark())
GQuark rp_input_error_quark(void);

typedef enum {
  RP_INPUT_ERROR_MALFORMED,
  RP_INPUT_ERROR_ENCODING, /* the text does not decode */
  RP_INPUT_ERROR_LIMIT,    /* it is past a stated limit */
  RP_INPUT_ERROR_NEWER,    /* it is in a newer format */
} RpInputError;

/* The size of the largest project, command file or report. */
#define RP_INPUT_MAX_BYTES (64 * 1024 * 1024)

/* Reads @file whole, unless it is larger than RP_INPUT_MAX_BYTES. @etag may be NULL. The error's
 * message names the file. */
GBytes *rp_input_load(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* Puts the name of @file before the message of @error. */
void rp_input_prefix_error(GError **error, GFile *file);

/* Sets @error to RP_INPUT_ERROR_MALFORMED, and returns FALSE. */
gboolean rp_input_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_END_DECLS
