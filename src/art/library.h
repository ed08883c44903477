/* The art of one project: frames cut from its images, loaded once and shared. Any thread may use
 * it. */
#pragma once

#include "art/sheet.h"
#include "model/io/input-set.h"

G_BEGIN_DECLS

#define RP_TYPE_ART_LIBRARY (rp_art_library_get_type())
G_DECLARE_FINAL_TYPE(RpArtLibrary, rp_art_library, RP, ART_LIBRARY, GObject)

typedef struct {
  RpStill *still; /* the same one for as long as the art is unchanged */
  RpPoint pivot;  /* from its top left, at full size */
  int level;      /* how many times the still is halved; 0 but in a likeness */
} RpArtFrame;

/* The box of what it shows, from its pivot and at full size. */
RpRect rp_art_frame_get_extent(const RpArtFrame *frame);
void rp_art_frame_clear(RpArtFrame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpArtFrame, rp_art_frame_clear)

/* Makes a library for a project whose paths are relative to @folder. */
RpArtLibrary *rp_art_library_new(GFile *folder);

/* The folder is borrowed. */
GFile *rp_art_library_get_folder(RpArtLibrary *self);

/* For a window: from now on, reads files on a worker, and again when they change on disk. The
 * calling thread, which runs the default main context, then never waits for a file: it gets
 * G_IO_ERROR_PENDING, and "changed" when it is time to ask again. The worker also packs
 * the pages, because a window holds far more art than it shows. */
void rp_art_library_watch(RpArtLibrary *self);

/* Cuts frame @index of @clip, for a keypad @direction or 0, as an RpPicture names them. */
gboolean rp_art_library_get_frame(RpArtLibrary *self, RpNode *clip, int index, int direction,
                                  RpArtFrame *frame, GError **error);

/* The same, to be shown at @zoom: a skeleton is painted no larger than that needs. It wears the
 * skin called @skin, or for NULL or a name that it lacks, the usual one. */
gboolean rp_art_library_get_likeness(RpArtLibrary *self, RpNode *clip, int index, int direction,
                                     const char *skin, double zoom, RpArtFrame *frame,
                                     GError **error);
/* Only finds the box of that frame, from its pivot. This spares a skeleton from being painted. */
gboolean rp_art_library_measure_frame(RpArtLibrary *self, RpNode *clip, int index, int direction,
                                      RpRect *box, GError **error);

/* Loads a whole image, such as a background. The caller owns a reference. */
RpStill *rp_art_library_get_still(RpArtLibrary *self, const char *path, GError **error);

/* Loads the file at @path, or gives its last good reading. The caller owns a reference. */
RpSheet *rp_art_library_get_sheet(RpArtLibrary *self, const char *path, GError **error);

/* Likewise for a font, whose sheet has a typeface. */
RpSheet *rp_art_library_get_font(RpArtLibrary *self, const char *path, GError **error);

/* Loads the file at @path, and returns whether it is usable as it now is on disk. */
gboolean rp_art_library_check_file(RpArtLibrary *self, const char *path, GError **error);
/* Likewise for a sound. */
gboolean rp_art_library_check_sound(RpArtLibrary *self, const char *path, GError **error);
/* Likewise for the file of @font, which has one. */
gboolean rp_art_library_check_font(RpArtLibrary *self, RpNode *font, GError **error);

/* Adds the file at @path to @inputs, and its pages if it is an atlas. */
void rp_art_library_add_input(RpArtLibrary *self, const char *path, RpInputSet *inputs);
/* Returns a new set that has those of every file that @root names. */
RpInputSet *rp_art_library_list_inputs(RpArtLibrary *self, RpNode *root);

/* Adds the file at @path to @parts with all that it is read from, such as its pages, if it is
 * usable as the @sort of file that a field refers to. */
void rp_art_library_list_parts(RpArtLibrary *self, RpNames sort, const char *path,
                               RpInputSet *parts);

/* Says that the file at @path will be needed, so that progress counts it from now. */
void rp_art_library_expect(RpArtLibrary *self, const char *path);

/* Takes over what @other, a library for the same folder, has read of the files that @root uses. */
void rp_art_library_adopt(RpArtLibrary *self, RpArtLibrary *other, RpNode *root);

#define RP_ART_WARNING (rp_art_warning_quark())
GQuark rp_art_warning_quark(void);

typedef enum {
  RP_ART_WARNING_UNREAD,   /* a file has something that is left out */
  RP_ART_WARNING_OUTDATED, /* a file has other frames, tags or times than when it was imported */
} RpArtWarning;

/* Loads every file that @root uses, and calls @on_fault, which may be NULL, with the path of each
 * field whose image or sound is missing or unusable, and with each RP_ART_WARNING. */
void rp_art_library_check(RpArtLibrary *self, RpNode *root,
                          void (*on_fault)(const char *path, const GError *error,
                                           gpointer user_data),
                          gpointer user_data, GCancellable *cancellable);

/* While watching, the signal "changed" says that art has arrived or has changed on disk, and the
 * property "progress" rises to 1 as the files that are wanted are read. */

G_END_DECLS
