/* What a picker or a suggestion can offer, and searching among that. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  char *key; /* "" stands for no value */
  char *label;
  char *detail;
  gboolean is_current;
} RpOption;

/* An array of RpOption that owns their strings. */
GArray *rp_options_new(void);
/* Appends an option and borrows it. NULL @label shows the key; @detail may be NULL. */
RpOption *rp_options_add(GArray *options, const char *key, const char *label, const char *detail);
/* The option with @key, or NULL. */
RpOption *rp_options_find(const GArray *options, const char *key);
/* Those of @options whose label or key contains @search in any case, the best matches first. */
GArray *rp_options_filter(const GArray *options, const char *search);

G_END_DECLS
