/* What a cocos2d .plist or a Starling .pex says of its emitter. The two have the same keys. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct {
  GFile *file;
  gboolean is_cocos;
  GHashTable *values;  /* text, by its key in lower case */
  GPtrArray *warnings; /* text, about what could not be kept */
} RpEmitterDescription;

/* Whether @file is meant as an emitter. A .plist or .xml may be an atlas, so it is read to tell. */
gboolean rp_emitter_description_detect(GFile *file);

/* The error names the file. */
RpEmitterDescription *rp_emitter_description_load(GFile *file, GError **error);
void rp_emitter_description_free(RpEmitterDescription *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpEmitterDescription, rp_emitter_description_free)

/* Borrows the value for a @key as cocos2d spells it; NULL if it is absent or blank. */
const char *rp_emitter_description_get_text(const RpEmitterDescription *self, const char *key);
/* An absent number is 0. So is one that cannot be read, with a warning. */
double rp_emitter_description_get_number(RpEmitterDescription *self, const char *key);

/* Adds a warning that starts with the name of the file, unless it is there already. */
void rp_emitter_description_warn(RpEmitterDescription *self, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

G_END_DECLS
