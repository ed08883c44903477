/* The art formats: one table from a kind of file to its reader, and what the readers share. */
#pragma once

#include "art/sheet.h"

G_BEGIN_DECLS

/* Those of the files that a chooser offers. */
#define RP_ART_SUFFIXES "png apng gif jpg jpeg bmp tga webp ase aseprite json plist xml atlas txt"

/* Whether @name ends as art files do; @is_atlas, which may be NULL, tells a description from an
 * image. */
gboolean rp_sheet_is_art_name(const char *name, gboolean *is_atlas);
/* The same for @file, which may also be an atlas by its content, whatever it is called. */
gboolean rp_sheet_is_art_file(GFile *file, gboolean *is_atlas);

/* Fills the empty @sheet from @file. An error names the file, and is G_IO_ERROR_NOT_SUPPORTED for
 * JSON or XML that describes something other than art. The stamps are set even so. */
gboolean rp_sheet_read(RpSheet *sheet, GFile *file, GError **error);

/* Only checks that @file is a sound, and sets the stamps of @sheet, which stays empty. */
gboolean rp_sheet_check_sound(RpSheet *sheet, GFile *file, GError **error);

/* Like rp_sheet_read(), for a font. */
gboolean rp_sheet_read_font(RpSheet *sheet, GFile *file, GError **error);

/* Whether each file in a sheet's @stamps is still as it was. */
gboolean rp_stamps_are_current(GHashTable *stamps);

/* Fails, naming @file, unless that is an ordinary file. The error offers a near match. */
gboolean rp_art_check_exists(GFile *file, GError **error);

/* For readers */

/* How long browsers show a picture of an animation that gives it no time. */
#define RP_SHEET_USUAL_MS 100

/* Each fills @sheet from @file, as rp_sheet_read() does. */
gboolean rp_sheet_read_aseprite(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_gdx(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_gif(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_image(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_json(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_plist(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_png(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_starling(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_typeface(RpSheet *sheet, GFile *file, GError **error);
gboolean rp_sheet_read_bmfont(RpSheet *sheet, GFile *file, GError **error);

/* Like rp_sheet_read_gdx(), for an atlas that Spine packed. Before version 4 it premultiplied pages
 * without saying so, so their pixels decide. */
gboolean rp_sheet_read_spine_atlas(RpSheet *sheet, GFile *file, GError **error);

/* Reads a description whole, noting that @sheet depends on it. */
GBytes *rp_sheet_load_description(RpSheet *sheet, GFile *file, GError **error);

/* Finds the image that the description in @file calls @name. If that is not there, this looks for
 * it beside @file, then for a near match, and then, if it @may_guess or @name is NULL, for a PNG
 * named like @file. @sheet, which may be NULL, comes to depend on each place. */
GFile *rp_sheet_find_page(RpSheet *sheet, GFile *file, const char *name, gboolean may_guess,
                          GError **error);

/* Finds that image, guessing if need be, and adds it as a page. */
gboolean rp_sheet_load_page(RpSheet *sheet, GFile *file, const char *name, GError **error);
/* The same for an image whose colors the description may say are multiplied by their alpha. */
gboolean rp_sheet_load_packed_page(RpSheet *sheet, GFile *file, const char *name,
                                   gboolean is_premultiplied, GError **error);

/* Adds @name in quotes to a @list for a note, unless that is too long to read already. */
void rp_sheet_list_name(GString *list, const char *name);

/* The file at the relative @path, whichever way its slashes lean, from the folder of @file. */
GFile *rp_sheet_resolve(GFile *file, const char *path);

/* Says that a file is not an atlas at all, and returns FALSE. */
gboolean rp_sheet_refuse(GError **error);

/* Rounds a number from a file to pixels, in a range where sums cannot overflow. */
int rp_sheet_round(double number);

G_END_DECLS
