#include "editor/importing/import-preview.h"

#include <math.h>

#include "draw/painter.h"
#include "editor/stage/showcase.h"
#include "editor/stage/sight.h"
#include "model/tree/path.h"

struct _RpImportPreview {
  GtkDrawingArea parent_instance;
  RpArtLibrary *art;
  RpPainter *painter;
  RpPlayer *player;     /* NULL until there is something to show */
  RpPlayback *playback; /* that the painter draws from */
  RpSight sight;        /* only for its scene */
};

G_DEFINE_FINAL_TYPE(RpImportPreview, rp_import_preview, GTK_TYPE_DRAWING_AREA)

static void
load_playback(RpImportPreview *self)
{
  g_autoptr(RpPlayback) previous = self->playback;

  self->playback =
      self->player != NULL ? rp_playback_ref(rp_player_get_playback(self->player)) : NULL;
  if (self->playback != NULL)
    rp_painter_set_source(self->painter, rp_playback_get_root(self->playback),
                          rp_run_get_program(rp_playback_get_run(self->playback)));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* It costs nothing while it is out of sight. */
static void
follow_mapping(RpImportPreview *self)
{
  if (self->player != NULL)
    rp_player_set_playing(self->player, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RpImportPreview *self = RP_IMPORT_PREVIEW(area);
  double density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  RpScene *scene = &self->sight.scene;
  double zoom;

  if (self->playback == NULL)
    return;
  rp_run_sample(rp_playback_get_run(self->playback), rp_player_get_tick(self->player), scene);
  rp_sight_drop_items(&self->sight, RP_ITEM_RESULT);
  zoom = density * MIN((double)width / scene->width, (double)height / scene->height);
  cairo_scale(cr, 1 / density, 1 / density);
  cairo_translate(cr, round((density * width - zoom * scene->width) / 2),
                  round((density * height - zoom * scene->height) / 2));
  cairo_rectangle(cr, 0, 0, floor(zoom * scene->width), floor(zoom * scene->height));
  cairo_clip(cr);
  rp_painter_paint(self->painter, cr, scene, zoom);
}

static void
on_art_changed(RpImportPreview *self)
{
  if (self->player != NULL)
    rp_player_set_art(self->player, self->art);
  load_playback(self);
}

void
rp_import_preview_set_art(RpImportPreview *self, RpArtLibrary *art)
{
  self->art = g_object_ref(art);
  self->painter = rp_painter_new(art);
  g_signal_connect_object(art, "changed", G_CALLBACK(on_art_changed), self, G_CONNECT_SWAPPED);
}

static void
start_player(RpImportPreview *self, RpNode *root)
{
  self->player = rp_player_new(root);
  rp_player_set_art(self->player, self->art);
  rp_player_set_clock(self->player, GTK_WIDGET(self));
  g_signal_connect_object(self->player, "notify::playback", G_CALLBACK(load_playback), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::tick", G_CALLBACK(gtk_widget_queue_draw), self,
                          G_CONNECT_SWAPPED);
}

void
rp_import_preview_show(RpImportPreview *self, RpNode *root, const char *path)
{
  g_autofree char *name = rp_path_get_leaf(path);
  RpShowcase showcase = { path };

  if (self->player == NULL)
    start_player(self, root);
  rp_player_set_scratch(self->player, NULL);
  rp_player_set_root(self->player, root);
  if (rp_path_is_within(path, "/moves"))
    showcase.rehearsal =
        (RpRehearsal){ g_intern_string(name),
                       g_intern_string(rp_rehearsal_suggest(root, name).performer) };
  if (rp_path_is_within(path, "/battles"))
    rp_player_set_battle(self->player, name);
  else
    rp_showcase_play(self->player, &showcase);
  g_object_set(self->player, "looping", TRUE, "tick", 0, NULL);
  follow_mapping(self);
}

static void
rp_import_preview_dispose(GObject *object)
{
  RpImportPreview *self = RP_IMPORT_PREVIEW(object);

  if (self->player != NULL) {
    g_signal_handlers_disconnect_by_data(self->player, self);
    rp_player_set_clock(self->player, NULL);
  }
  g_clear_object(&self->player);
  g_clear_pointer(&self->painter, rp_painter_free);
  g_clear_object(&self->art);
  g_clear_pointer(&self->playback, rp_playback_unref);
  rp_scene_clear(&self->sight.scene);
  G_OBJECT_CLASS(rp_import_preview_parent_class)->dispose(object);
}

static void
rp_import_preview_class_init(RpImportPreviewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = rp_import_preview_dispose;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rp_import_preview_init(RpImportPreview *self)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_signal_connect(self, "map", G_CALLBACK(follow_mapping), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(follow_mapping), NULL);
}
