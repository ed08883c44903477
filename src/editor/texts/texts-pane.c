#include "editor/texts/texts-pane.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/texts/text-row.h"
#include "editor/widgets/paced-list.h"
#include "model/fields/dictionary.h"

struct _RpTextsPane {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkCheckButton *only_missing;
  GtkLabel *progress;
  GtkListView *list;
  RpSession *session;
  RpPacedList *rows;  /* the paths of the translations */
  char *open;         /* the path of the language that those are of, or NULL */
  RpCatalog *catalog; /* NULL until the first is made; it may lag the session's root */
  GHashTable *texts;  /* its RpCatalogTexts, by source */
  RpNode *listed; /* the root without translations, as of the latest catalog that was asked for */
};

G_DEFINE_FINAL_TYPE(RpTextsPane, rp_texts_pane, GTK_TYPE_BOX)

static gboolean
contains(const char *text, const char *folded)
{
  g_autofree char *own = text != NULL ? rp_word_fold(text) : NULL;

  return own != NULL && strstr(own, folded) != NULL;
}

static void
add_row(RpTextsPane *self, GStrvBuilder *paths, const char *source, const char *translation)
{
  g_autofree char *sought = rp_word_fold(gtk_editable_get_text(self->search));
  g_autofree char *path = rp_path_join(self->open, "texts", source, NULL);

  if ((translation == NULL || !gtk_check_button_get_active(self->only_missing)) &&
      (*sought == '\0' || contains(source, sought) || contains(translation, sought)))
    g_strv_builder_add(paths, path);
}

static const char *
translate(RpTextsPane *self, guint index)
{
  g_autofree char *language = rp_path_get_leaf(self->open);

  return rp_catalog_text_translate(&g_array_index(self->catalog->texts, RpCatalogText, index),
                                   rp_session_get_root(self->session), language);
}

static void
show_progress(RpTextsPane *self)
{
  guint count = self->catalog != NULL && self->open != NULL ? self->catalog->texts->len : 0,
        n_done = 0;
  g_autofree char *text = NULL;

  for (guint i = 0; i < count; i++)
    n_done += translate(self, i) != NULL;
  text = g_strdup_printf(_("%u of %u translated"), n_done, count);
  gtk_label_set_text(self->progress, count > 0 ? text : "");
}

/* Typing a translation does not call this, so a row that no longer matches stays under the cursor.
 * Translations whose source has changed come last, to be copied from or cleared. */
static void
list_rows(RpTextsPane *self)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  gboolean has_texts = self->catalog != NULL && self->open != NULL;
  RpNode *own =
      has_texts
          ? rp_node_get(rp_path_lookup(rp_session_get_root(self->session), self->open), "texts")
          : NULL;

  for (guint i = 0; has_texts && i < self->catalog->texts->len; i++)
    add_row(self, paths, g_array_index(self->catalog->texts, RpCatalogText, i).source,
            translate(self, i));
  for (guint i = 0; i < rp_node_get_length(own); i++) {
    if (!g_hash_table_contains(self->texts, rp_node_get_key(own, i)))
      add_row(self, paths, rp_node_get_key(own, i), rp_node_as_text(rp_node_get_nth(own, i)));
  }
  rp_paced_list_set(self->rows, g_strv_builder_end(paths));
  show_progress(self);
}

static void
list_in_thread(GTask *task, gpointer source, gpointer root, GCancellable *cancellable)
{
  g_task_return_pointer(task, rp_catalog_new(root), (GDestroyNotify)rp_catalog_free);
}

/* The task has no source, so that the pane is never freed on a worker. */
static void
on_listed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree GWeakRef *pane = user_data;
  g_autoptr(RpTextsPane) self = g_weak_ref_get(pane);
  g_autoptr(RpCatalog) catalog = g_task_propagate_pointer(G_TASK(result), NULL);

  g_weak_ref_clear(pane);
  if (self == NULL || g_task_get_task_data(G_TASK(result)) != self->listed)
    return;
  g_hash_table_remove_all(self->texts);
  g_clear_pointer(&self->catalog, rp_catalog_free);
  self->catalog = g_steal_pointer(&catalog);
  for (guint i = 0; i < self->catalog->texts->len; i++) {
    RpCatalogText *text = &g_array_index(self->catalog->texts, RpCatalogText, i);

    g_hash_table_insert(self->texts, (gpointer)text->source, text);
  }
  /* The rows are bound anew, since their texts may have moved. */
  rp_paced_list_set(self->rows, g_new0(char *, 1));
  list_rows(self);
}

static void
ask_for_catalog(RpTextsPane *self)
{
  g_autoptr(RpNode) bare = rp_node_with(rp_session_get_root(self->session), "translations", NULL);
  g_autoptr(GTask) task = NULL;
  GWeakRef *pane;

  if (self->listed != NULL && rp_node_equal(bare, self->listed))
    return;
  rp_node_unref(self->listed);
  self->listed = rp_node_ref(bare);
  pane = g_new(GWeakRef, 1);
  g_weak_ref_init(pane, self);
  task = g_task_new(NULL, NULL, on_listed, pane);
  g_task_set_task_data(task, g_steal_pointer(&bare), (GDestroyNotify)rp_node_unref);
  g_task_run_in_thread(task, list_in_thread);
}

static void
follow_session(RpTextsPane *self)
{
  g_autofree char *before = self->open;

  self->open = rp_session_dup_open_path(self->session, "translations");
  if (self->open != NULL)
    ask_for_catalog(self);
  if (g_strcmp0(before, self->open) != 0)
    list_rows(self);
  else
    show_progress(self);
}

/* A problem leads to a translation that is set. */
static void
show_selection(RpTextsPane *self)
{
  guint position;

  follow_session(self);
  position = rp_paced_list_find(self->rows, rp_session_get_selection(self->session));
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void
on_setup_row(RpTextsPane *self, GtkListItem *item)
{
  g_object_set(item, "child", rp_text_row_new(self->session), "activatable", FALSE, NULL);
}

static void
on_bind_row(RpTextsPane *self, GtkListItem *item)
{
  const char *path = gtk_string_object_get_string(gtk_list_item_get_item(item));
  g_autofree char *source = rp_path_get_leaf(path);

  rp_text_row_bind(RP_TEXT_ROW(gtk_list_item_get_child(item)), path,
                   g_hash_table_lookup(self->texts, source));
}

static void
on_unbind_row(GtkListItemFactory *factory, GtkListItem *item)
{
  rp_text_row_bind(RP_TEXT_ROW(gtk_list_item_get_child(item)), NULL, NULL);
}

GtkWidget *
rp_texts_pane_new(RpSession *session)
{
  RpTextsPane *self = g_object_new(RP_TYPE_TEXTS_PANE, NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self->rows));

  self->session = g_object_ref(session);
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup_row), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind_row), self);
  g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind_row), NULL);
  g_object_set(self->list, "factory", factory, "model", model, NULL);
  g_signal_connect_object(session, "changed", G_CALLBACK(follow_session), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(show_selection), self,
                          G_CONNECT_SWAPPED);
  follow_session(self);
  return GTK_WIDGET(self);
}

static void
rp_texts_pane_finalize(GObject *object)
{
  RpTextsPane *self = RP_TEXTS_PANE(object);

  g_hash_table_unref(self->texts);
  g_clear_pointer(&self->catalog, rp_catalog_free);
  rp_node_unref(self->listed);
  g_free(self->open);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_texts_pane_parent_class)->finalize(object);
}

static void
rp_texts_pane_class_init(RpTextsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_texts_pane_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "texts/texts-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpTextsPane, search);
  gtk_widget_class_bind_template_child(widget_class, RpTextsPane, only_missing);
  gtk_widget_class_bind_template_child(widget_class, RpTextsPane, progress);
  gtk_widget_class_bind_template_child(widget_class, RpTextsPane, list);
  gtk_widget_class_bind_template_callback(widget_class, list_rows);
}

static void
rp_texts_pane_init(RpTextsPane *self)
{
  self->texts = g_hash_table_new(g_str_hash, g_str_equal);
  self->rows = rp_paced_list_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
