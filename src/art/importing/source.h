/* A source: the files and folders that a designer has offered, found and read. */
#pragma once

#include "art/library.h"

G_BEGIN_DECLS

/* The most files and folders that one source may hold, and how deep its folders may nest. */
#define RP_SOURCE_MAX_ENTRIES 10000
#define RP_SOURCE_MAX_DEPTH 6

typedef struct {
  char *path;  /* as the project refers to it */
  char *name;  /* its path within the folder that was offered, or else its base name */
  char *place; /* its whole path, whose folders may say what it is */
  RpSheet *sheet;
  GdkPixbuf *image; /* its picture if it is a plain image; otherwise NULL */
} RpSourceFile;

typedef struct {
  char *name;         /* a name for the sprite */
  RpNode *paths;      /* what was offered, as the field "files" holds it */
  gboolean in_folder; /* a folder was among that */
  GPtrArray *files;   /* of RpSourceFile, by name; never empty, and without the pages of atlases */
  GPtrArray *faults;  /* of GError, for the files that were passed over as unreadable */
} RpSource;

/* Reads the GFiles in @offered through @art, blocking. An image that has an atlas of the same name
 * beside it stands for that atlas, and any file of a skeleton for that skeleton. Fails if nothing
 * at all can be read. */
RpSource *rp_source_load(RpArtLibrary *art, const GPtrArray *offered, GCancellable *cancellable,
                         GError **error);
/* Likewise for one file or folder, but a skeleton's atlas is read as the atlas that it is. */
RpSource *rp_source_load_literally(RpArtLibrary *art, GFile *file, GError **error);
RpSource *rp_source_ref(RpSource *source);
void rp_source_unref(RpSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpSource, rp_source_unref)

/* Its only file if that is a plain image; otherwise NULL. */
const RpSourceFile *rp_source_get_lone_image(const RpSource *source);

G_END_DECLS
