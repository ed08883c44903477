/* The kinds of control that a field editor chooses from. Each edits an RpSlot and follows it. */
#pragma once

#include "editor/forms/controls/slot.h"

G_BEGIN_DECLS

typedef struct {
  /* Makes the widget for the field that @slot has now. */
  GtkWidget *(*create)(RpSlot *slot);
  /* Does the work of rp_field_editor_start(). */
  void (*start)(GtkWidget *widget, const char *typed);
} RpControl;

/* A check box. */
extern const RpControl rp_check_control;
/* A number that can become a graph. */
extern const RpControl rp_curve_control;
/* A list to pick one or several from. */
extern const RpControl rp_pick_control;
/* Text to type, with whatever helps for its kind: suggestions, a swatch, a file chooser. */
extern const RpControl rp_text_control;

G_END_DECLS
