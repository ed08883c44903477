/* The art of one project: frames cut from its images, loaded once and shared. Any thread may use
 * it. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "model/node.h"

G_BEGIN_DECLS

#define RP_TYPE_ART_LIBRARY (rp_art_library_get_type())
G_DECLARE_FINAL_TYPE(RpArtLibrary, rp_art_library, RP, ART_LIBRARY, GObject)

/* One frame, upright and untrimmed. */
typedef struct {
  GdkPixbuf *pixels; /* with alpha; the same object for as long as the art is unchanged */
  RpPoint pivot;     /* from its top left */
} RpArtFrame;

void rp_art_frame_clear(RpArtFrame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpArtFrame, rp_art_frame_clear)

/* Makes a library for a project whose paths are relative to @folder. */
RpArtLibrary *rp_art_library_new(GFile *folder);

/* Cuts frame @index of @clip, for a keypad @direction or 0, as an RpPicture names them. */
gboolean rp_art_library_get_frame(RpArtLibrary *self, RpNode *clip, int index, int direction,
                                  RpArtFrame *frame, GError **error);

/* Loads a whole image, such as a background. The caller owns a reference. */
GdkPixbuf *rp_art_library_get_image(RpArtLibrary *self, const char *path, GError **error);

/* Loads every file that @root uses, and calls @on_fault, which may be NULL, with the path of each
 * field whose image or sound is missing or unusable. */
void rp_art_library_check(RpArtLibrary *self, RpNode *root,
                          void (*on_fault)(const char *path, const GError *error,
                                           gpointer user_data),
                          gpointer user_data, GCancellable *cancellable);

/* The signal "changed" is emitted in the main context when loaded art has changed on disk. */

G_END_DECLS
