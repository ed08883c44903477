/* Texts that hold values, such as “{self.name} takes {cmd.hurt:short}”. Two braces in a row stand
 * for one. */
#pragma once

#include <glib.h>

#include "runtime/program/languages.h"

G_BEGIN_DECLS

#define RP_PHRASE_MAX_VALUES 100

/* Either words, or a value. */
typedef struct {
  char *text; /* the words as they show, or the value's expression */
  gboolean is_value;
  RpForm form;
} RpPhrasePart;

/* Returns the RpPhraseParts of @source. */
GArray *rp_phrase_parse(const char *source, GError **error);

/* The text of @words that holds no values, whatever braces they have. */
char *rp_phrase_escape(const char *words);

/* Returns a newly allocated expression to put in place of @expression, or NULL to leave it. */
typedef char *(*RpPhraseFunc)(const char *expression, gpointer user_data);

/* Returns @source with its values as @func has them, or NULL if none changes or it does not
 * parse. */
char *rp_phrase_rewrite(const char *source, RpPhraseFunc func, gpointer user_data);

/* The place of the value that is written as @expression among the values of @parts, or -1. Spaces
 * do not count. */
int rp_phrase_find_value(const GArray *parts, const char *expression);

G_END_DECLS
