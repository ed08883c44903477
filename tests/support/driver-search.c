/* Finding widgets by the names that users see and hear. */
#include "support/driver-private.h"

/* Open menus go to @menus, and all else to @widgets. */
static void
gather(GtkWidget *widget, GPtrArray *widgets, GPtrArray *menus)
{
  if (!gtk_widget_get_mapped(widget))
    return;
  if (GTK_IS_POPOVER(widget))
    widgets = menus;
  g_ptr_array_add(widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    gather(child, widgets, menus);
}

GPtrArray *
rp_driver_list_widgets(GtkWidget *parent)
{
  g_autoptr(GPtrArray) windows = rp_driver_list_windows();
  GPtrArray *menus = g_ptr_array_new();
  GPtrArray *widgets = g_ptr_array_new();

  if (parent != NULL)
    gather(parent, widgets, menus);
  for (guint i = 0; parent == NULL && i < windows->len; i++)
    gather(windows->pdata[i], widgets, menus);
  g_ptr_array_extend_and_steal(menus, widgets);
  return menus;
}

/* GTK has no getter for this, but its test helper returns a label that differs from the one
 * given. */
static char *
read_accessible_label(GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);

  if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return NULL;
  return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}

static const char *
get_visible_text(GtkWidget *widget)
{
  if (GTK_IS_LABEL(widget))
    return gtk_label_get_text(GTK_LABEL(widget));
  if (GTK_IS_INSCRIPTION(widget))
    return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
  return GTK_IS_WINDOW(widget) ? gtk_window_get_title(GTK_WINDOW(widget)) : NULL;
}

static gboolean
matches(const char *text, const char *name)
{
  if (text == NULL)
    return FALSE;
  return g_str_has_suffix(name, "*") ? g_pattern_match_simple(name, text) : g_str_equal(text, name);
}

static gboolean
has_own_name(GtkWidget *widget, const char *name)
{
  g_autofree char *label = read_accessible_label(widget);

  return matches(label, name) || matches(get_visible_text(widget), name) ||
         matches(gtk_widget_get_tooltip_text(widget), name);
}

static gboolean
is_plain_text(GtkWidget *widget)
{
  return GTK_IS_LABEL(widget) || GTK_IS_INSCRIPTION(widget);
}

static gboolean
is_control(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
         GTK_IS_DROP_DOWN(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_SWITCH(widget) ||
         GTK_IS_RANGE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_COLOR_BUTTON(widget) ||
         GTK_IS_COMBO_BOX(widget) ||
         (GTK_IS_DRAWING_AREA(widget) && gtk_widget_get_focusable(widget));
}

static gboolean
is_labelled_by(GtkWidget *widget, GtkWidget *label)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  g_autofree char *difference = NULL;

  if (GTK_IS_LABEL(label) && gtk_label_get_mnemonic_widget(GTK_LABEL(label)) == widget)
    return TRUE;
  if (is_control(widget) && !GTK_IS_DROP_DOWN(widget) && gtk_widget_is_ancestor(label, widget))
    return TRUE;
  if (!gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return FALSE;
  difference = gtk_test_accessible_check_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                                  label, NULL);
  return difference == NULL;
}

static gboolean
is_labelled_by_any(GtkWidget *widget, const GPtrArray *labels)
{
  for (guint i = 0; i < labels->len; i++) {
    if (is_labelled_by(widget, labels->pdata[i]))
      return TRUE;
  }
  return FALSE;
}

/* Lower ranks win. */
static int
rank(GtkWidget *widget)
{
  if (is_control(widget))
    return 0;
  return GTK_IS_WINDOW(widget) ? 3 : 1 + is_plain_text(widget);
}

GtkWidget *
rp_peek_in(GtkWidget *parent, GType type, const char *name)
{
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(parent);
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  GtkWidget *best = NULL;

  for (guint i = 0; name != NULL && i < widgets->len; i++) {
    if (is_plain_text(widgets->pdata[i]) && has_own_name(widgets->pdata[i], name))
      g_ptr_array_add(labels, widgets->pdata[i]);
  }
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (best != NULL &&
        (name == NULL || gtk_widget_get_native(widget) != gtk_widget_get_native(best)))
      break;
    if (g_type_is_a(G_OBJECT_TYPE(widget), type) && (best == NULL || rank(widget) < rank(best)) &&
        (name == NULL || has_own_name(widget, name) || is_labelled_by_any(widget, labels)))
      best = widget;
  }
  return best;
}

static GtkWidget *
wait_for_widget(GtkWidget *parent, GType type, const char *name)
{
  g_autofree char *wanted =
      g_strdup_printf("a %s called “%s”", g_type_name(type), name ? name : "*");
  gint64 deadline = rp_driver_get_deadline();
  GtkWidget *widget;

  while ((widget = rp_peek_in(parent, type, name)) == NULL)
    rp_driver_wait_once(deadline, wanted, G_STRFUNC);
  return widget;
}

GtkWidget *
rp_find_in(GtkWidget *parent, GType type, const char *name)
{
  GtkWidget *widget = wait_for_widget(parent, type, name);

  if (gtk_widget_get_width(widget) > 0)
    return widget;
  /* One that has only just appeared has no size yet for callers to aim by. */
  rp_driver_settle();
  return wait_for_widget(parent, type, name);
}

GtkWidget *
rp_find(const char *name)
{
  return rp_find_in(NULL, GTK_TYPE_WIDGET, name);
}

gboolean
rp_is_shown(const char *name)
{
  return rp_peek_in(NULL, GTK_TYPE_WIDGET, name) != NULL;
}

void
rp_driver_print_names(void)
{
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(NULL);

  g_printerr("On show:");
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    g_autofree char *label = read_accessible_label(widget);
    const char *name = label != NULL ? label : get_visible_text(widget);

    if (name == NULL)
      name = gtk_widget_get_tooltip_text(widget);
    if (name != NULL && *name != '\0')
      g_printerr(" [%s]", name);
  }
  g_printerr("\n");
}

static gboolean
shows_text(GtkWidget *widget)
{
  return (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget)) &&
         rp_peek_in(widget, GTK_TYPE_LABEL, "?*") != NULL;
}

static gboolean
has_label(GtkWidget *widget)
{
  g_autofree char *label = read_accessible_label(widget);

  return label != NULL || shows_text(widget) ||
         gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                          GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* The parts of a control, and the controls that the toolkit makes, need no label from us. */
static gboolean
is_inner_part(GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  if (parent == NULL || GTK_IS_POPOVER(parent))
    return FALSE;
  return is_control(parent) || GTK_IS_SCROLLBAR(parent) || GTK_IS_WINDOW_CONTROLS(parent) ||
         is_inner_part(parent);
}

static void
print_lineage(GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text(widget);

  g_printerr("No accessible label (tooltip: %s):", tooltip != NULL ? tooltip : "none");
  for (; widget != NULL; widget = gtk_widget_get_parent(widget))
    g_printerr(" %s", G_OBJECT_TYPE_NAME(widget));
  g_printerr("\n");
}

void
rp_audit_labels(GtkWidget *parent)
{
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(parent);
  guint n_unlabelled = 0;

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (is_control(widget) && !is_inner_part(widget) && !has_label(widget)) {
      print_lineage(widget);
      n_unlabelled++;
    }
  }
  g_assert_cmpuint(n_unlabelled, ==, 0);
}
