#include "editor/forms/controls/slot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/editing/formations.h"

#define MANY_ROWS 10000

struct _RpSlot {
  GObject parent_instance;
  RpSession *session;
  char *path;
  char *key;
  char *list_path;
  GtkBitset *rows; /* NULL when bound to one path */
  char *place;     /* within each of the rows: a key, or the path to an entry of a map */
  GStrv keys;      /* of that place */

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

G_DEFINE_FINAL_TYPE(RpSlot, rp_slot, G_TYPE_OBJECT)

/* Stands in for the field of a key that no table describes. */
static const RpField own_key_field = { "", RP_KIND_TEXT };

gboolean
rp_fields_are_alike(const RpField *a, const RpField *b)
{
  return a != NULL && b != NULL && a->kind == b->kind && a->shape == b->shape && a->min == b->min &&
         a->max == b->max && a->choices == b->choices && a->refers == b->refers;
}

/* Reading */

static RpNode *
get_list(RpSlot *self)
{
  return rp_path_lookup(rp_session_get_root(self->session), self->list_path);
}

/* A walk through the bound rows that have the field as the first of them has it. */
typedef struct {
  const RpNode *list;
  const char *key;
  GtkBitsetIter iter;
  const RpField *first;
  /* Where it stands. The next row is nearly always of the same type. */
  guint row;
  const RpNode *record;
  const RpType *type;
  const RpField *field; /* NULL if rows of this type are passed over */
} RowWalk;

static RowWalk
begin_walk(RpSlot *self)
{
  RowWalk walk = { get_list(self), self->keys[0] };

  gtk_bitset_iter_init_first(&walk.iter, self->rows, NULL);
  return walk;
}

static void
enter_type(RowWalk *walk, const RpType *type)
{
  const RpField *field = type != NULL ? rp_type_find_field(type, walk->key) : NULL;

  walk->type = type;
  walk->first = walk->first != NULL ? walk->first : field;
  walk->field = rp_fields_are_alike(walk->first, field) ? field : NULL;
}

/* Returns whether there is another such row. */
static gboolean
walk_on(RowWalk *walk)
{
  while (gtk_bitset_iter_is_valid(&walk->iter)) {
    walk->row = gtk_bitset_iter_get_value(&walk->iter);
    walk->record = rp_node_get_nth(walk->list, walk->row);
    gtk_bitset_iter_next(&walk->iter, NULL);
    if (rp_node_get_record_type(walk->record) != walk->type)
      enter_type(walk, rp_node_get_record_type(walk->record));
    if (walk->field != NULL)
      return TRUE;
  }
  return FALSE;
}

/* The rows of that walk, as guints. */
static GArray *
list_rows(RpSlot *self)
{
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(guint));

  for (RowWalk walk = begin_walk(self); walk_on(&walk);)
    g_array_append_val(rows, walk.row);
  return rows;
}

static RpNode *
ref_value_or_default(const RpField *field, RpNode *value)
{
  gboolean is_text = field->kind >= RP_KIND_TEXT && field->kind <= RP_KIND_FILE;

  if (value != NULL || field->optional || field->shape != RP_SHAPE_ONE ||
      (is_text && field->fallback_text == NULL))
    return rp_node_ref(value);
  return rp_edit_new_value(field);
}

static gboolean
holds(const RpField *field, RpNode *written, const RpNode *value)
{
  g_autoptr(RpNode) held = ref_value_or_default(field, written);

  return rp_node_equal(held, value);
}

static RpNode *
get_written(RpSlot *self, const RpNode *record)
{
  RpNode *value = rp_node_get(record, self->keys[0]);

  return self->keys[1] != NULL ? rp_node_get(value, self->keys[1]) : value;
}

/* Points the slot's path at the first of its rows, and returns whether any other differs from
 * it. */
static gboolean
compare_rows(RpSlot *self)
{
  RowWalk walk = begin_walk(self);
  g_autofree char *row_path = NULL;
  g_autoptr(RpNode) value = NULL;
  RpNode *first;

  g_clear_pointer(&self->path, g_free);
  if (!walk_on(&walk))
    return FALSE;
  row_path = rp_path_nth(self->list_path, walk.list, walk.row);
  self->path = rp_path_join(row_path, self->keys[0], self->keys[1], NULL);
  first = get_written(self, walk.record);
  value = ref_value_or_default(walk.first, first);
  while (walk_on(&walk)) {
    RpNode *written = get_written(self, walk.record);

    if ((written != first || walk.field != walk.first) && !holds(walk.field, written, value))
      return TRUE;
  }
  return FALSE;
}

/* Returns whether the slot now reads otherwise. */
static gboolean
reread(RpSlot *self)
{
  RpNode *root = rp_session_get_root(self->session);
  g_autoptr(RpNode) old_value = g_steal_pointer(&self->value);
  const RpField *old_field = self->field;
  gboolean was_mixed = self->is_mixed;

  self->is_mixed = self->rows != NULL && compare_rows(self);
  self->field = self->path != NULL ? rp_path_get_field(root, self->path, &self->is_element) : NULL;
  if (self->field == NULL)
    self->field = &own_key_field;
  if (self->path != NULL && !self->is_mixed)
    self->value = ref_value_or_default(self->field, rp_path_lookup(root, self->path));
  return self->field != old_field || self->is_mixed != was_mixed ||
         !rp_node_equal(self->value, old_value);
}

static void
follow(gpointer user_data)
{
  RpSlot *self = user_data;

  self->idle = 0;
  if (reread(self))
    g_signal_emit_by_name(self, "changed");
}

/* Each field of a form takes a pass over the selected rows. With very many, those that are not
 * being edited wait until the edit is on show. */
static void
on_session_changed(RpSlot *self)
{
  g_clear_handle_id(&self->idle, g_source_remove);
  if (self->rows != NULL && self->before == NULL && gtk_bitset_get_size(self->rows) > MANY_ROWS)
    self->idle = g_idle_add_once(follow, self);
  else
    follow(self);
}

/* Binding */

/* Lets go of the roots of the current run of edits, which can then not be taken back. */
static void
forget_run(RpSlot *self)
{
  g_clear_pointer(&self->before, rp_node_unref);
  g_clear_pointer(&self->after, rp_node_unref);
}

/* Takes all its arguments. */
static void
rebind(RpSlot *self, char *path, char *key, char *list_path, GtkBitset *rows)
{
  forget_run(self);
  g_free(self->path);
  g_free(self->key);
  g_free(self->list_path);
  g_clear_pointer(&self->rows, gtk_bitset_unref);
  self->path = path;
  self->key = key;
  self->list_path = list_path;
  self->rows = rows;
  reread(self);
  rp_slot_set_note(self, NULL, FALSE);
  g_signal_emit_by_name(self, "changed");
}

void
rp_slot_bind(RpSlot *self, const char *path)
{
  if (self->rows != NULL || g_strcmp0(self->path, path) != 0)
    rebind(self, g_strdup(path), path != NULL ? rp_path_get_leaf(path) : NULL, NULL, NULL);
}

void
rp_slot_bind_rows(RpSlot *self, const char *list_path, GtkBitset *rows, const char *key)
{
  g_autofree char *path = key[0] == '/' ? g_strdup(key) : rp_path_join("", key, NULL);

  if (self->rows != NULL && g_str_equal(self->list_path, list_path) &&
      g_str_equal(self->place, key) && gtk_bitset_equals(self->rows, rows))
    return;
  g_free(self->place);
  g_strfreev(self->keys);
  self->place = g_strdup(key);
  self->keys = rp_path_split(path);
  rebind(self, NULL, rp_path_get_leaf(path), g_strdup(list_path), gtk_bitset_copy(rows));
}

RpSession *
rp_slot_get_session(RpSlot *self)
{
  return self->session;
}

const char *
rp_slot_get_path(RpSlot *self)
{
  return self->path;
}

const RpField *
rp_slot_get_field(RpSlot *self)
{
  return self->field;
}

gboolean
rp_slot_is_item(RpSlot *self)
{
  return self->field == &own_key_field || self->is_element;
}

const char *
rp_slot_get_label(RpSlot *self)
{
  if (self->field == &own_key_field || (self->is_element && rp_field_is_map(self->field)))
    return self->key != NULL ? self->key : "";
  return _(self->field->label);
}

const RpType *
rp_slot_get_variants(RpSlot *self)
{
  g_autofree char *record = rp_path_get_parent(self->path != NULL ? self->path : "");
  const RpField *holder = rp_path_get_field(rp_session_get_root(self->session), record, NULL);
  const RpType *type = holder != NULL ? holder->type : NULL;

  return type != NULL && type->variants != NULL && g_str_equal(type->fields->key, self->key) ? type
                                                                                             : NULL;
}

RpNode *
rp_slot_get_value(RpSlot *self)
{
  return self->value;
}

gboolean
rp_slot_is_mixed(RpSlot *self)
{
  return self->is_mixed;
}

/* Editing */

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
  if (self->field != &own_key_field)
    return rp_value_parse(self->field, text, value, error);
  *value = guess_value(text);
  return TRUE;
}

static RpNode *
change_variant(RpSlot *self, RpNode *root, const RpType *variant)
{
  g_autofree char *record = rp_path_get_parent(self->path);
  g_autofree char *list_path = rp_path_get_parent(record);
  g_autoptr(GArray) rows = self->rows != NULL ? list_rows(self) : NULL;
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
  /* Measuring from where a run of edits began keeps its small steps from being rounded away. */
  if (rp_path_is_within(self->path, "/stage"))
    return rp_formations_follow_stage(rp_edit_set(root, self->path, rp_node_ref(value)),
                                      self->before);
  if (self->rows == NULL)
    return rp_edit_set(root, self->path, rp_node_ref(value));
  rows = list_rows(self);
  return rp_edit_set_in_rows(root, self->list_path, (guint *)rows->data, rows->len, self->place,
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
    forget_run(self);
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
  forget_run(self);
}

/* Notes */

void
rp_slot_set_note(RpSlot *self, const char *text, gboolean is_fault)
{
  if (g_strcmp0(self->note, text) == 0)
    return;
  g_free(self->note);
  self->note = g_strdup(text);
  self->note_is_fault = is_fault;
  g_signal_emit_by_name(self, "note-changed");
}

const char *
rp_slot_get_note(RpSlot *self, gboolean *is_fault)
{
  *is_fault = self->note != NULL && self->note_is_fault;
  return self->note;
}

/* The object */

RpSlot *
rp_slot_new(RpSession *session)
{
  RpSlot *self = g_object_new(RP_TYPE_SLOT, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void
rp_slot_finalize(GObject *object)
{
  RpSlot *self = RP_SLOT(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  forget_run(self);
  g_clear_pointer(&self->rows, gtk_bitset_unref);
  rp_node_unref(self->value);
  g_object_unref(self->session);
  g_free(self->path);
  g_free(self->key);
  g_free(self->list_path);
  g_free(self->place);
  g_strfreev(self->keys);
  g_free(self->note);
  G_OBJECT_CLASS(rp_slot_parent_class)->finalize(object);
}

static void
rp_slot_class_init(RpSlotClass *klass)
{
  static const char *const signals[] = { "changed", "note-changed", "done" };

  G_OBJECT_CLASS(klass)->finalize = rp_slot_finalize;
  for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_new(signals[i], RP_TYPE_SLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rp_slot_init(RpSlot *self)
{
  self->field = &own_key_field;
}
