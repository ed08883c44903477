#include "editor/widgets/paced-list.h"

#define ROWS_PER_STEP 28
/* Time for a frame to lay out the rows of one step before the next adds more. */
#define STEP_MS 20
/* By then a view has all the widgets that it wants, and further rows cost next to nothing. */
#define MAX_STEPS 10

struct _RpPacedList {
  GObject parent_instance;

  GPtrArray *items;
  GStrv wanted;
  guint n_steps;
  guint timeout;
};

static GType
get_item_type(GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return RP_PACED_LIST(model)->items->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  GPtrArray *items = RP_PACED_LIST(model)->items;

  return position < items->len ? g_object_ref(items->pdata[position]) : NULL;
}

static void
init_list_model(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(RpPacedList, rp_paced_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list_model))

static guint stepped_signal;

/* The items of the wanted strings: those that there are, and up to @n_new others. */
static GPtrArray *
gather_items(RpPacedList *self, guint n_new)
{
  g_autoptr(GHashTable) unused = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *items = g_ptr_array_new_with_free_func(g_object_unref);
  gpointer item;

  for (guint i = 0; i < self->items->len; i++)
    g_hash_table_insert(unused, (gpointer)rp_paced_list_get(self, i), self->items->pdata[i]);
  for (char **string = self->wanted; *string != NULL; string++) {
    if (g_hash_table_steal_extended(unused, *string, NULL, &item)) {
      g_ptr_array_add(items, g_object_ref(item));
    } else if (n_new > 0) {
      g_ptr_array_add(items, gtk_string_object_new(*string));
      n_new--;
    }
  }
  return items;
}

/* Takes @items, and reports only the stretch that differs. */
static void
replace_items(RpPacedList *self, GPtrArray *items)
{
  g_autoptr(GPtrArray) old = self->items;
  guint start = 0, old_end = old->len, new_end = items->len;

  while (start < MIN(old_end, new_end) && old->pdata[start] == items->pdata[start])
    start++;
  while (start < MIN(old_end, new_end) && old->pdata[old_end - 1] == items->pdata[new_end - 1]) {
    old_end--;
    new_end--;
  }
  self->items = items;
  if (start < MAX(old_end, new_end))
    g_list_model_items_changed(G_LIST_MODEL(self), start, old_end - start, new_end - start);
}

static gboolean
step(gpointer user_data)
{
  RpPacedList *self = user_data;

  self->timeout = 0;
  replace_items(self, gather_items(self, ++self->n_steps < MAX_STEPS ? ROWS_PER_STEP : G_MAXUINT));
  /* At a higher priority, steps would overtake a late frame; at a lower, playback could starve
   * them. */
  if (self->items->len < g_strv_length(self->wanted))
    self->timeout = g_timeout_add_full(GDK_PRIORITY_REDRAW, STEP_MS, step, self, NULL);
  g_signal_emit(self, stepped_signal, 0);
  return G_SOURCE_REMOVE;
}

void
rp_paced_list_set(RpPacedList *self, GStrv strings)
{
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_strfreev(self->wanted);
  self->wanted = strings;
  self->n_steps = 0;
  step(self);
}

const char *
rp_paced_list_get(RpPacedList *self, guint position)
{
  return position < self->items->len ? gtk_string_object_get_string(self->items->pdata[position])
                                     : NULL;
}

guint
rp_paced_list_find(RpPacedList *self, const char *string)
{
  for (guint i = 0; i < self->items->len; i++) {
    if (g_str_equal(rp_paced_list_get(self, i), string))
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

RpPacedList *
rp_paced_list_new(void)
{
  return g_object_new(RP_TYPE_PACED_LIST, NULL);
}

static void
rp_paced_list_finalize(GObject *object)
{
  RpPacedList *self = RP_PACED_LIST(object);

  g_clear_handle_id(&self->timeout, g_source_remove);
  g_ptr_array_unref(self->items);
  g_strfreev(self->wanted);
  G_OBJECT_CLASS(rp_paced_list_parent_class)->finalize(object);
}

static void
rp_paced_list_class_init(RpPacedListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_paced_list_finalize;
  stepped_signal = g_signal_new("stepped", RP_TYPE_PACED_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_paced_list_init(RpPacedList *self)
{
  self->items = g_ptr_array_new_with_free_func(g_object_unref);
}
