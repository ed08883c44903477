/* The dialog that asks what kind of film to export. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RP_TYPE_FILM_DIALOG (rp_film_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpFilmDialog, rp_film_dialog, RP, FILM_DIALOG, AdwMessageDialog)

typedef struct {
  const char *suffix; /* static, such as "gif"; NULL for a folder of PNG files */
  gboolean only_loop_range;
  int fps; /* 0 for the format's own */
  int scale;
} RpFilmChoice;

/* Makes the dialog, whose response for going on is "export". */
RpFilmDialog *rp_film_dialog_new(GtkWindow *parent, gboolean has_loop_range);

RpFilmChoice rp_film_dialog_get_choice(RpFilmDialog *self);

G_END_DECLS
