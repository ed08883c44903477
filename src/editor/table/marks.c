#include "editor/table/marks.h"

#include <glib/gi18n.h>

#define ICON_SIZE 16 /* icon themes have this size ready drawn */
#define STROKE 2
#define DIVIDER_ALPHA 0.18F

static const struct {
  RpMarks mark;
  const char *name;
  const char *color;
  int x;
  const char *meaning;
} icons[] = {
  { RP_MARK_PLAYING, "media-playback-start-symbolic", "accent_color", 1, N_("At the playhead") },
  { RP_MARK_WARNING, "dialog-warning-symbolic", "warning_color", 17, N_("Warning") },
  { RP_MARK_ERROR, "dialog-error-symbolic", "error_color", 17, N_("Error") },
};

static GdkRGBA
look_up_color(GtkWidget *row, const char *name)
{
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color(gtk_widget_get_style_context(row), name, &color);
  return color;
}

static void
snapshot_icon(GtkWidget *row, gsize index, float middle, GtkSnapshot *snapshot)
{
  GdkRGBA color = look_up_color(row, icons[index].color);
  g_autoptr(GtkIconPaintable) icon = gtk_icon_theme_lookup_icon(
      gtk_icon_theme_get_for_display(gtk_widget_get_display(row)), icons[index].name, NULL,
      ICON_SIZE, gtk_widget_get_scale_factor(row), GTK_TEXT_DIR_LTR, 0);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(icons[index].x, middle - ICON_SIZE / 2.0F));
  gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), snapshot, ICON_SIZE,
                                           ICON_SIZE, (GdkRGBA[]){ color, color, color, color }, 4);
  gtk_snapshot_restore(snapshot);
}

void
rp_marks_snapshot(RpMarks marks, GtkWidget *row, graphene_point_t joint, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width(row), height = gtk_widget_get_height(row);
  GdkRGBA accent = look_up_color(row, "accent_color"), faint = look_up_color(row, "view_fg_color");
  const struct {
    RpMarks marks;
    const GdkRGBA *color;
    graphene_rect_t place;
  } strokes[] = {
    { RP_MARK_DIVIDED, &faint, { { 0, 0 }, { width, 1 } } },
    { RP_MARK_DROP_ABOVE, &accent, { { 0, 0 }, { width, STROKE } } },
    { RP_MARK_DROP_BELOW, &accent, { { 0, height - STROKE }, { width, STROKE } } },
    { RP_MARK_JOINS_ABOVE, &accent, { { joint.x, 0 }, { STROKE, joint.y } } },
    { RP_MARK_JOINS_BELOW, &accent, { joint, { STROKE, height - joint.y } } },
    { RP_MARK_JOINS_ABOVE | RP_MARK_JOINS_BELOW,
      &accent,
      { { joint.x, joint.y - STROKE / 2.0F }, { 2 * STROKE, STROKE } } },
  };

  faint.alpha = DIVIDER_ALPHA;
  for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++) {
    if (marks & strokes[i].marks)
      gtk_snapshot_append_color(snapshot, strokes[i].color, &strokes[i].place);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(icons); i++) {
    if (marks & icons[i].mark)
      snapshot_icon(row, i, joint.y, snapshot);
  }
}

void
rp_marks_describe(RpMarks marks, GString *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS(icons); i++) {
    if (marks & icons[i].mark)
      g_string_append_printf(text, "%s%s", text->len > 0 ? "; " : "", _(icons[i].meaning));
  }
}
