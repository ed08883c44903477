#include "editor/sprites/tiles.h"

#include <adwaita.h>

#include "editor/widgets/row-model.h"

/* So many tiles are made at once, so that a short list is never seen empty. */
#define N_PROMPT 24

struct _RpTiles {
  GObject parent_instance;
  const RpTileFuncs *funcs;
  gpointer owner;
  GtkWidget *view;
  RpRowModel *places;
  GtkSingleSelection *selection;
  GPtrArray *bound; /* the GtkListItems that show something */
  gboolean updating;
  int ticks_to_make;   /* 0 unless tiles may have come near the view */
  int ticks_to_scroll; /* 0 unless the selected tile is to be brought into view */
};

G_DEFINE_FINAL_TYPE(RpTiles, rp_tiles, G_TYPE_OBJECT)

static GtkBuilder *
get_parts(GtkListItem *item)
{
  return g_object_get_data(G_OBJECT(item), "rp-parts");
}

static void
fill(gpointer item, gpointer user_data)
{
  RpTiles *self = user_data;

  if (get_parts(item) != NULL)
    self->funcs->fill(self->owner, gtk_list_item_get_position(item), get_parts(item));
}

static void
make_tile(RpTiles *self, GtkListItem *item)
{
  GtkBuilder *parts = gtk_builder_new_from_resource(self->funcs->resource);

  g_object_set_data_full(G_OBJECT(item), "rp-parts", parts, g_object_unref);
  adw_bin_set_child(ADW_BIN(gtk_list_item_get_child(item)),
                    GTK_WIDGET(gtk_builder_get_object(parts, "tile")));
  if (self->funcs->set_up != NULL)
    self->funcs->set_up(self->owner, item, parts);
}

static gboolean
is_near_view(RpTiles *self, GtkListItem *item)
{
  int margin = 2 * self->funcs->height;
  graphene_rect_t box;

  return gtk_widget_get_width(gtk_list_item_get_child(item)) > 0 &&
         gtk_widget_compute_bounds(gtk_list_item_get_child(item), self->view, &box) &&
         box.origin.y > -margin && box.origin.y < gtk_widget_get_height(self->view) + margin;
}

/* A tile has no place until a frame has been laid out. */
static gboolean
make_near_tiles(GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  RpTiles *self = user_data;

  for (guint i = 0; i < self->bound->len; i++) {
    GtkListItem *item = self->bound->pdata[i];

    if (get_parts(item) == NULL && is_near_view(self, item)) {
      make_tile(self, item);
      fill(item, self);
    }
  }
  return --self->ticks_to_make > 0;
}

static void
request_near_tiles(RpTiles *self)
{
  if (self->ticks_to_make == 0)
    gtk_widget_add_tick_callback(self->view, make_near_tiles, self, NULL);
  self->ticks_to_make = 2;
}

static void
on_setup(RpTiles *self, GtkListItem *item)
{
  GtkWidget *box = adw_bin_new();

  gtk_widget_set_size_request(box, self->funcs->width, self->funcs->height);
  gtk_list_item_set_child(item, box);
}

static void
on_bind(RpTiles *self, GtkListItem *item)
{
  g_ptr_array_add(self->bound, item);
  if (get_parts(item) == NULL && gtk_list_item_get_position(item) < N_PROMPT)
    make_tile(self, item);
  else if (get_parts(item) == NULL)
    request_near_tiles(self);
  fill(item, self);
}

static void
on_unbind(RpTiles *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->bound, item);
}

static void
on_selected(RpTiles *self)
{
  guint position = gtk_single_selection_get_selected(self->selection);

  if (!self->updating && position != GTK_INVALID_LIST_POSITION)
    self->funcs->chosen(self->owner, position);
}

static void
rp_tiles_finalize(GObject *object)
{
  RpTiles *self = RP_TILES(object);

  g_object_unref(self->selection);
  g_ptr_array_unref(self->bound);
  G_OBJECT_CLASS(rp_tiles_parent_class)->finalize(object);
}

static void
rp_tiles_class_init(RpTilesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_tiles_finalize;
}

static void
rp_tiles_init(RpTiles *self)
{
  self->places = rp_row_model_new();
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->places));
  self->bound = g_ptr_array_new();
  g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(on_selected), self,
                          G_CONNECT_SWAPPED);
}

RpTiles *
rp_tiles_attach(GtkWidget *view, const RpTileFuncs *funcs, gpointer owner)
{
  RpTiles *self = g_object_new(RP_TYPE_TILES, NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));

  self->funcs = funcs;
  self->owner = owner;
  self->view = view;
  g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(scroll, "changed", G_CALLBACK(request_near_tiles), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(request_near_tiles), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(view, "map", G_CALLBACK(request_near_tiles), self, G_CONNECT_SWAPPED);
  g_object_set(view, "factory", factory, "model", self->selection, NULL);
  g_object_set_data_full(G_OBJECT(view), "rp-tiles", self, g_object_unref);
  return self;
}

void
rp_tiles_refill(RpTiles *self, guint count)
{
  self->updating = TRUE;
  rp_row_model_set_length(self->places, count);
  self->updating = FALSE;
  g_ptr_array_foreach(self->bound, fill, self);
}

/* The keys go on from the focused tile, so that has to be the selected one. */
static void
follow_with_focus(RpTiles *self, guint position)
{
  GtkRoot *root = gtk_widget_get_root(self->view);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

  for (guint i = 0;
       focus != NULL && gtk_widget_is_ancestor(focus, self->view) && i < self->bound->len; i++) {
    if (gtk_list_item_get_position(self->bound->pdata[i]) == position)
      gtk_widget_grab_focus(gtk_widget_get_parent(gtk_list_item_get_child(self->bound->pdata[i])));
  }
}

/* A new tile has no place to scroll to until a frame has been laid out. */
static gboolean
scroll_to_selected(GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  RpTiles *self = user_data;
  guint position = gtk_single_selection_get_selected(self->selection);

  if (--self->ticks_to_scroll > 0)
    return G_SOURCE_CONTINUE;
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(view, "list.scroll-to-item", "u", position);
  return G_SOURCE_REMOVE;
}

void
rp_tiles_select(RpTiles *self, guint position)
{
  if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->places)))
    return;
  if (position != gtk_single_selection_get_selected(self->selection)) {
    self->updating = TRUE;
    gtk_single_selection_set_selected(self->selection, position);
    self->updating = FALSE;
    if (self->ticks_to_scroll == 0) {
      gtk_widget_add_tick_callback(self->view, scroll_to_selected, self, NULL);
      self->ticks_to_scroll = 2;
    }
  }
  follow_with_focus(self, position);
}
