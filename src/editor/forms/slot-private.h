/* The inside of a slot, which slot.c and slot-edits.c share. */
#pragma once

#include "editor/forms/slot.h"

G_BEGIN_DECLS

struct _RpSlot {
  GObject parent_instance;
  RpSession *session;
  char *path;
  char *key;
  char *list_path;
  GtkBitset *rows; /* NULL when bound to one path */

  const RpField *field;
  gboolean is_element;
  RpNode *value;
  gboolean is_mixed;
  guint idle; /* to read those again */

  /* The roots before and after the current run of edits */
  RpNode *before;
  RpNode *after;
  char *note;
  gboolean note_is_fault;
};

/* Stands in for the field of a key that no table describes. */
extern const RpField rp_own_key_field;

/* The bound rows that have the field as the first of them has it, as guints. */
GArray *rp_slot_list_rows(RpSlot *self);

/* Lets go of the roots of the current run of edits, which can then not be taken back. */
void rp_slot_forget_run(RpSlot *self);

G_END_DECLS
