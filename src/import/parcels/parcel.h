/* A parcel: the files that make one thing in a project, such as a character or a font, read and
 * ready to be added. */
#pragma once

#include "art/importing/kind.h"
#include "import/emitters/emitters.h"

G_BEGIN_DECLS

typedef struct {
  char *title; /* names its files for the user */
  char *stem;  /* suggests a name for the thing */
  RpArtKind kind;
  GError *error;    /* why it cannot be imported, or NULL */
  GPtrArray *notes; /* text on what was left out or not understood */

  /* Pictures */
  RpSource *source;
  RpNode *sprite;
  GStrv doubts;   /* on cells that are only a guess; may be NULL */
  char *earlier;  /* the name of the sprite that came from the same files, or NULL */
  RpNode *former; /* that sprite */

  /* A font's file, as the project refers to it */
  char *font;

  /* An emitter's file */
  GFile *description;
  RpEmitterImport *emitter;
  GFile *scratch; /* holds its embedded texture until it is settled */
} RpParcel;

void rp_parcel_free(RpParcel *parcel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpParcel, rp_parcel_free)

/* Reading. These block, write nothing that lasts, and always give a parcel. */

/* The pictures in the GFiles of @offered. They are a @kind of thing, or what they seem to be if
 * that is RP_N_ART_KINDS or cannot be. They update the sprite of @root called @name, or if that is
 * NULL the one that came from them before. */
RpParcel *rp_parcel_read_pictures(RpArtLibrary *art, const RpNode *root, const GPtrArray *offered,
                                  RpArtKind kind, const char *name, GCancellable *cancellable);
RpParcel *rp_parcel_read_font(RpArtLibrary *art, GFile *file);
RpParcel *rp_parcel_read_emitter(RpArtLibrary *art, GFile *file);

/* Whether @file is a font by its name, or for XML by its start. An image may be anything. */
gboolean rp_file_is_font(GFile *file);

/* Gives it another cut of its pictures, which says what they are, and a copy of the @doubts about
 * that, which may be NULL. */
void rp_parcel_set_sprite(RpParcel *parcel, RpNode *sprite, GStrv doubts);
/* Cuts its pictures by @settings, blocking. If that fails it has an error, and no clips. */
void rp_parcel_cut(RpParcel *parcel, RpArtLibrary *art, RpNode *settings, gboolean is_guess);

/* Asking */

gboolean rp_parcel_can_be(const RpParcel *parcel, RpArtKind kind);
/* Borrows the name of the sprite that it updates, or returns NULL if it is something new. */
const char *rp_parcel_get_replaced(const RpParcel *parcel);
/* Borrows the path of its only image, or of its font's file. */
const char *rp_parcel_get_file(const RpParcel *parcel);

/* Whether a thing that it would add to @root is already called @name. */
gboolean rp_parcel_is_name_taken(const RpParcel *parcel, const RpNode *root, const char *name);
/* A name like @text that is not taken. */
char *rp_parcel_choose_name(const RpParcel *parcel, const RpNode *root, const char *text);

/* Adding */

/* Writes an embedded texture where it is to stay, as rp_emitter_import_read() does. Without this,
 * what it adds is only good for a preview. */
gboolean rp_parcel_settle(RpParcel *parcel, GFile *folder, gboolean has_file, GError **error);

/* Replaces the caller's own @root with one that has its thing, called @name, and returns the path
 * of that. A character comes with its sprite, and a backdrop as an arena. */
char *rp_parcel_add(const RpParcel *parcel, RpNode **root, RpArtLibrary *art, const char *name);

G_END_DECLS
