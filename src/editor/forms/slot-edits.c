/* How a slot turns text into a value, and a value into an edit of the project. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/forms/slot-private.h"
#include "model/edits.h"
#include "model/value.h"

void
rp_slot_forget_run(RpSlot *self)
{
  g_clear_pointer(&self->before, rp_node_unref);
  g_clear_pointer(&self->after, rp_node_unref);
}

/* A key of the user's own holds what a file's would, or else a number with a fraction. */
static RpNode *
guess_value(const char *text)
{
  g_autoptr(RpNode) value = rp_value_guess(text);
  char *end;
  double number = g_ascii_strtod(text, &end);

  if (rp_node_get_kind(value) == RP_NODE_TEXT && strchr(text, '.') != NULL && *end == '\0' &&
      isfinite(number))
    return rp_node_new_number(number);
  return g_steal_pointer(&value);
}

gboolean
rp_slot_parse(RpSlot *self, const char *text, RpNode **value, GError **error)
{
  if (self->field != &rp_own_key_field)
    return rp_value_parse(self->field, text, value, error);
  *value = guess_value(text);
  return TRUE;
}

static RpNode *
change_variant(RpSlot *self, RpNode *root, const RpType *variant)
{
  g_autofree char *record = rp_path_get_parent(self->path);
  g_autofree char *list_path = rp_path_get_parent(record);
  g_autoptr(GArray) rows = self->rows != NULL ? rp_slot_list_rows(self) : NULL;
  guint row = rp_path_get_row(record, list_path);

  return rp_edit_change_variant(root, list_path, rows != NULL ? (guint *)rows->data : &row,
                                rows != NULL ? rows->len : 1, variant);
}

static RpNode *
apply(RpSlot *self, RpNode *root, RpNode *value)
{
  const RpType *variants = rp_slot_get_variants(self);
  g_autoptr(GArray) rows = NULL;

  if (variants != NULL)
    return change_variant(self, root, rp_type_find_variant(variants, rp_node_as_text(value)));
  if (self->rows == NULL)
    return rp_edit_set(root, self->path, rp_node_ref(value));
  rows = rp_slot_list_rows(self);
  return rp_edit_set_in_rows(root, self->list_path, (guint *)rows->data, rows->len, self->key,
                             rp_node_ref(value));
}

static void
commit(RpSlot *self, RpNode *root)
{
  g_autoptr(RpSlot) held = g_object_ref(self);
  /* Translators: the name of an undo step, with the label of a field. */
  g_autofree char *label = g_strdup_printf(_("Change “%s”"), rp_slot_get_label(self));
  g_autofree char *merge_key = g_strdup(self->path);

  rp_session_commit(self->session, root, label, merge_key);
  g_clear_pointer(&self->after, rp_node_unref);
  if (self->before != NULL)
    self->after = rp_node_ref(rp_session_get_root(self->session));
}

void
rp_slot_set(RpSlot *self, RpNode *value)
{
  g_autoptr(RpNode) owned = value;
  RpNode *root = rp_session_get_root(self->session);

  if (self->path == NULL)
    return;
  if (self->after != root) {
    rp_slot_forget_run(self);
    self->before = rp_node_ref(root);
  }
  commit(self, apply(self, root, owned));
}

void
rp_slot_take_back(RpSlot *self)
{
  if (self->after == rp_session_get_root(self->session))
    commit(self, rp_node_ref(self->before));
}

void
rp_slot_seal(RpSlot *self)
{
  if (self->before != NULL)
    rp_session_seal(self->session);
  rp_slot_forget_run(self);
}
