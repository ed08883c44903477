#include "editor/widgets/row-model.h"

struct _RpRowModel {
  GObject parent_instance;
  guint length;
  GHashTable *items; /* from position to the item that has been asked for */
  GtkBitset *selected;
};

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return RP_ROW_MODEL(model)->length;
}

static gpointer
get_item(GListModel *model, guint position)
{
  RpRowModel *self = RP_ROW_MODEL(model);
  GObject *item = g_hash_table_lookup(self->items, GUINT_TO_POINTER(position));

  if (position >= self->length)
    return NULL;
  if (item == NULL) {
    item = g_object_new(G_TYPE_OBJECT, NULL);
    g_hash_table_insert(self->items, GUINT_TO_POINTER(position), item);
  }
  return g_object_ref(item);
}

static void
init_list_model(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static GtkBitset *
get_selection_in_range(GtkSelectionModel *model, guint position, guint n_items)
{
  return gtk_bitset_copy(RP_ROW_MODEL(model)->selected);
}

static gboolean
is_selected(GtkSelectionModel *model, guint position)
{
  return gtk_bitset_contains(RP_ROW_MODEL(model)->selected, position);
}

static gboolean
set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  RpRowModel *self = RP_ROW_MODEL(model);
  g_autoptr(GtkBitset) changes = gtk_bitset_copy(selected);

  gtk_bitset_difference(changes, self->selected);
  gtk_bitset_intersect(changes, mask);
  gtk_bitset_remove_range_closed(changes, self->length, G_MAXUINT);
  gtk_bitset_difference(self->selected, changes);
  if (!gtk_bitset_is_empty(changes)) {
    guint first = gtk_bitset_get_minimum(changes);

    gtk_selection_model_selection_changed(model, first,
                                          gtk_bitset_get_maximum(changes) - first + 1);
  }
  return TRUE;
}

static void
init_selection_model(GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->get_selection_in_range = get_selection_in_range;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(RpRowModel, rp_row_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list_model)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        init_selection_model))

RpRowModel *
rp_row_model_new(void)
{
  return g_object_new(RP_TYPE_ROW_MODEL, NULL);
}

void
rp_row_model_set_length(RpRowModel *self, guint length)
{
  guint old_length = self->length;
  guint kept = MIN(old_length, length);

  if (length == old_length)
    return;
  self->length = length;
  gtk_bitset_remove_range_closed(self->selected, length, G_MAXUINT);
  g_list_model_items_changed(G_LIST_MODEL(self), kept, old_length - kept, length - kept);
}

static void
rp_row_model_finalize(GObject *object)
{
  RpRowModel *self = RP_ROW_MODEL(object);

  g_hash_table_unref(self->items);
  gtk_bitset_unref(self->selected);
  G_OBJECT_CLASS(rp_row_model_parent_class)->finalize(object);
}

static void
rp_row_model_class_init(RpRowModelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_row_model_finalize;
}

static void
rp_row_model_init(RpRowModel *self)
{
  self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  self->selected = gtk_bitset_new_empty();
}
