#include "editor/forms/pickers/picker.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/widgets/typing.h"
#include "editor/widgets/widget.h"
#include "model/document/name.h"

struct _RpPicker {
  AdwBin parent_instance;
  GtkMenuButton *button;
  RpPickerFlags flags;
  char *typed;
  GArray *options; /* all that are on offer */
  /* Made when the list first opens */
  GtkEditable *search;
  RpOptionList *list;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE(RpPicker, rp_picker, ADW_TYPE_BIN)

static const char *
get_hint(RpPicker *self, guint n_options)
{
  if (n_options == 0 && self->options->len > 0)
    return _("Nothing matches");
  if (n_options == 0)
    return self->flags & RP_PICKER_TAKES_NEW ? _("Type a name") : _("Nothing to choose from");
  return self->flags & RP_PICKER_SEVERAL ? _("Check several, or press Shift+Enter") : NULL;
}

static const char *
find_current(const GArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    if (g_array_index(options, RpOption, i).is_current)
      return g_array_index(options, RpOption, i).key;
  }
  return NULL;
}

static void
narrow(RpPicker *self)
{
  g_autofree char *search = rp_name_from_text(gtk_editable_get_text(self->search));
  GArray *shown = rp_options_filter(self->options, search);
  const char *hint;

  if (self->flags & RP_PICKER_TAKES_NEW && *search != '\0' &&
      rp_options_find(self->options, search) == NULL)
    rp_options_add(shown, search, NULL, _("new"));
  hint = get_hint(self, shown->len);
  gtk_label_set_text(self->hint, hint);
  gtk_widget_set_visible(GTK_WIDGET(self->hint), hint != NULL);
  rp_option_list_set_options(self->list, shown, self->flags & RP_PICKER_SEVERAL);
  /* Where any name will do, Enter takes the one typed and not a longer one that contains it. */
  rp_option_list_highlight(self->list, *search == '\0'                     ? find_current(shown)
                                       : self->flags & RP_PICKER_TAKES_NEW ? search
                                                                           : NULL);
}

static void
fill(RpPicker *self)
{
  g_array_set_size(self->options, 0);
  g_signal_emit_by_name(self, "fill", self->options);
}

void
rp_picker_illustrate(RpPicker *self, RpSession *session, const char *path)
{
  rp_option_list_illustrate(self->list, session, path);
}

void
rp_picker_set_options(RpPicker *self, GArray *options)
{
  g_array_unref(self->options);
  self->options = options;
  if (gtk_widget_get_root(GTK_WIDGET(self)) != NULL)
    narrow(self);
}

/* A listener may drop the picker, while GTK is still in the middle of closing its menu button. */
static void
on_closed(RpPicker *self)
{
  g_idle_add_once(g_object_unref, g_object_ref(self));
  g_signal_emit_by_name(self, "closed");
}

static void
choose(RpPicker *self, const char *key)
{
  g_autoptr(RpPicker) held = g_object_ref(self);
  g_autoptr(GtkPopover) popover = g_object_ref(gtk_menu_button_get_popover(self->button));

  g_signal_handlers_block_by_func(popover, on_closed, self);
  gtk_popover_popdown(popover);
  gtk_widget_grab_focus(GTK_WIDGET(self->button));
  g_signal_handlers_unblock_by_func(popover, on_closed, self);
  g_signal_emit_by_name(self, "chosen", key);
  on_closed(self);
}

static void
toggle(RpPicker *self, const char *key)
{
  g_signal_emit_by_name(self, "toggled", key);
  fill(self);
}

/* Tab takes the best match of a search, and otherwise changes nothing. */
static void
leave(RpPicker *self, const char *key)
{
  if (key != NULL && *gtk_editable_get_text(self->search) != '\0')
    choose(self, key);
  else
    gtk_menu_button_popdown(self->button);
}

static gboolean
on_key_pressed(RpPicker *self, guint keyval, guint keycode, GdkModifierType state)
{
  g_autofree char *key = g_strdup(rp_option_list_get_highlighted(self->list));

  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab) {
    leave(self, key);
    return GDK_EVENT_STOP;
  }
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return rp_option_list_navigate(self->list, keyval);
  if (key == NULL)
    return GDK_EVENT_STOP;
  if (state & GDK_SHIFT_MASK && self->flags & RP_PICKER_SEVERAL && *key != '\0') {
    toggle(self, key);
    gtk_editable_set_text(self->search, "");
    narrow(self);
    rp_option_list_highlight(self->list, key);
  } else {
    choose(self, key);
  }
  return GDK_EVENT_STOP;
}

static void
on_shown(RpPicker *self)
{
  g_autofree char *typed = g_steal_pointer(&self->typed);

  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  g_signal_handlers_block_by_func(self->search, narrow, self);
  gtk_editable_set_text(self->search, typed != NULL ? typed : "");
  g_signal_handlers_unblock_by_func(self->search, narrow, self);
  gtk_editable_set_position(self->search, -1);
  fill(self);
  narrow(self);
}

static void
build_popover(RpPicker *self)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RP_RESOURCE_PATH "forms/picker-popover.ui");
  GObject *popover = gtk_builder_get_object(builder, "popover");

  self->search = GTK_EDITABLE(gtk_builder_get_object(builder, "search"));
  self->list = RP_OPTION_LIST(gtk_builder_get_object(builder, "list"));
  self->hint = GTK_LABEL(gtk_builder_get_object(builder, "hint"));
  gtk_menu_button_set_popover(self->button, GTK_WIDGET(popover));
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(narrow), self);
  g_signal_connect_swapped(self->list, "chosen", G_CALLBACK(choose), self);
  g_signal_connect_swapped(self->list, "toggled", G_CALLBACK(toggle), self);
  rp_typing_watch_keys(self->search, G_CALLBACK(on_key_pressed), self);
  g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(popover, "map", G_CALLBACK(on_shown), self);
}

static void
prepare_popover(GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover(button) == NULL)
    build_popover(self);
}

void
rp_picker_open(RpPicker *self, const char *typed)
{
  g_free(self->typed);
  self->typed = g_strdup(typed);
  gtk_widget_grab_focus(GTK_WIDGET(self->button));
  gtk_menu_button_popup(self->button);
}

static GtkLabel *
add_face(RpPicker *self, int max_chars)
{
  GtkLabel *face = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                max_chars, "single-line-mode", TRUE, NULL);

  g_object_set(self->button, "child", face, "always-show-arrow", TRUE, NULL);
  return face;
}

static void
start_typing(gpointer picker, const char *text)
{
  rp_picker_open(picker, text);
}

GtkLabel *
rp_picker_add_form_face(RpPicker *self)
{
  static const RpTypingTarget closed_list = { NULL, start_typing };
  GtkLabel *face = add_face(self, 1);

  /* The open list lies outside the toggle button, and has its keys to itself. */
  rp_typing_attach(gtk_widget_get_ancestor(GTK_WIDGET(face), GTK_TYPE_BUTTON), &closed_list, self);
  g_object_set(face, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(face)), GTK_ALIGN_FILL);
  return face;
}

void
rp_picker_add_toolbar_face(RpPicker *self, int max_chars)
{
  gtk_menu_button_set_has_frame(self->button, FALSE);
  add_face(self, max_chars);
}

void
rp_picker_show(RpPicker *self, const char *text)
{
  gtk_label_set_label(GTK_LABEL(gtk_menu_button_get_child(self->button)), text);
}

GtkMenuButton *
rp_picker_get_button(RpPicker *self)
{
  return self->button;
}

RpPicker *
rp_picker_new(const char *name, RpPickerFlags flags)
{
  RpPicker *self = g_object_new(RP_TYPE_PICKER, NULL);

  self->flags = flags;
  rp_widget_set_accessible_label(self->button, name);
  return self;
}

static void
rp_picker_finalize(GObject *object)
{
  g_free(RP_PICKER(object)->typed);
  g_array_unref(RP_PICKER(object)->options);
  G_OBJECT_CLASS(rp_picker_parent_class)->finalize(object);
}

static void
add_signal(const char *name, GType parameter)
{
  g_signal_newv(name, RP_TYPE_PICKER, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE,
                parameter != G_TYPE_NONE, &parameter);
}

static void
rp_picker_class_init(RpPickerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_picker_finalize;
  g_type_ensure(RP_TYPE_OPTION_LIST);
  add_signal("fill", G_TYPE_POINTER);
  add_signal("chosen", G_TYPE_STRING);
  add_signal("toggled", G_TYPE_STRING);
  add_signal("closed", G_TYPE_NONE);
}

static void
rp_picker_init(RpPicker *self)
{
  self->options = rp_options_new();
  self->button = GTK_MENU_BUTTON(gtk_menu_button_new());
  gtk_menu_button_set_create_popup_func(self->button, prepare_popover, self, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
