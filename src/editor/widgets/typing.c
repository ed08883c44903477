#include "editor/widgets/typing.h"

#include "editor/widgets/popovers.h"

#define TYPING_KEY "rp-typing"

/* The widget owns this. */
typedef struct {
  GtkWidget *widget;
  const RpTypingTarget *target;
  gpointer data;
  GtkIMContext *context;
  /* What has been committed so far. Korean commits a syllable while it composes the next. */
  GString *text;
  gboolean is_composing;
  guint idle;
} Typing;

static gboolean
can_start_value(gunichar character)
{
  return g_unichar_isalnum(character) || (character != 0 && g_utf8_strchr("-(!#", -1, character));
}

/* Dead keys, Compose, the keys of Japanese and Korean keyboards, and the Shift that switches
 * between Chinese and Latin. */
static gboolean
steers_input_method(guint key)
{
  return (key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_greek) ||
         (key >= GDK_KEY_Multi_key && key <= GDK_KEY_Hangul_Special) || key == GDK_KEY_Shift_L ||
         key == GDK_KEY_Shift_R;
}

static gboolean
locate(Typing *self, graphene_rect_t *place)
{
  graphene_rect_init(place, 0, 0, (float)gtk_widget_get_width(self->widget),
                     (float)gtk_widget_get_height(self->widget));
  return self->target->locate == NULL || self->target->locate(self->data, place);
}

/* Shows the composition, or hands it over if it is complete. */
static void
follow(Typing *self)
{
  g_autofree char *preedit = NULL;
  g_autofree char *text = NULL;
  graphene_rect_t place;
  gboolean is_wanted = locate(self, &place);

  g_clear_handle_id(&self->idle, g_source_remove);
  gtk_im_context_get_preedit_string(self->context, &preedit, NULL, NULL);
  text = g_strconcat(self->text->str, preedit, NULL);
  self->is_composing |= *preedit != '\0';
  rp_bubble_set(self->widget, &place, *preedit != '\0' ? text : NULL);
  if (*preedit != '\0')
    return;
  g_string_truncate(self->text, 0);
  if (is_wanted && *text != '\0')
    self->target->start(self->data, text);
}

static gboolean
follow_in_idle(gpointer data)
{
  Typing *self = data;

  self->idle = 0;
  follow(self);
  return G_SOURCE_REMOVE;
}

/* An input method reports one change in several signals, and may do so without any key. */
static void
queue_follow(Typing *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, follow_in_idle, self, NULL);
}

static void
on_preedit_end(Typing *self)
{
  self->is_composing = FALSE;
  queue_follow(self);
}

static void
on_commit(Typing *self, const char *text)
{
  g_string_append(self->text, text);
  on_preedit_end(self);
}

static gboolean
can_begin(guint key, GdkModifierType state)
{
  return !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) &&
         (can_start_value(gdk_keyval_to_unicode(key)) || steers_input_method(key));
}

static gboolean
on_key_pressed(Typing *self, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  G_GNUC_UNUSED g_autoptr(GtkWidget) held = g_object_ref(self->widget);
  graphene_rect_t place;
  gboolean is_taken;

  if (!self->is_composing && !can_begin(key, state))
    return GDK_EVENT_PROPAGATE;
  if (!locate(self, &place))
    return GDK_EVENT_PROPAGATE;
  gtk_im_context_set_cursor_location(
      self->context,
      &(GdkRectangle){ (int)place.origin.x, (int)place.origin.y, 0, (int)place.size.height });
  /* Some input methods show a composition only in a window of their own, so any character that is
   * swallowed begins one. */
  self->is_composing |= can_start_value(gdk_keyval_to_unicode(key));
  is_taken =
      gtk_im_context_filter_keypress(self->context, gtk_event_controller_get_current_event(keys));
  self->is_composing &= is_taken;
  is_taken |= self->text->len > 0;
  follow(self);
  return is_taken;
}

static void
on_key_released(Typing *self, guint key, guint code, GdkModifierType state,
                GtkEventController *keys)
{
  G_GNUC_UNUSED g_autoptr(GtkWidget) held = g_object_ref(self->widget);

  if (self->is_composing || steers_input_method(key))
    gtk_im_context_filter_keypress(self->context, gtk_event_controller_get_current_event(keys));
}

/* Drops what has not been handed over. */
static void
abandon(Typing *self)
{
  if (self->is_composing)
    gtk_im_context_reset(self->context);
  self->is_composing = FALSE;
  g_string_truncate(self->text, 0);
  g_clear_handle_id(&self->idle, g_source_remove);
  rp_bubble_set(self->widget, NULL, NULL);
}

static void
on_enter(Typing *self)
{
  gtk_im_context_set_client_widget(self->context, self->widget);
  gtk_im_context_focus_in(self->context);
}

static void
on_leave(Typing *self)
{
  gtk_im_context_focus_out(self->context);
  abandon(self);
}

/* The context holds a reference to its widget. */
static void
on_unrealize(Typing *self)
{
  on_leave(self);
  gtk_im_context_set_client_widget(self->context, NULL);
}

static void
typing_free(gpointer data)
{
  Typing *self = data;

  g_signal_handlers_disconnect_by_data(self->context, self);
  g_object_unref(self->context);
  g_clear_handle_id(&self->idle, g_source_remove);
  g_string_free(self->text, TRUE);
  g_free(self);
}

void
rp_typing_attach(GtkWidget *widget, const RpTypingTarget *target, gpointer data)
{
  Typing *self = g_new(Typing, 1);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

  *self = (Typing){ widget, target, data, gtk_im_multicontext_new(), g_string_new(NULL) };
  g_object_set_data_full(G_OBJECT(widget), TYPING_KEY, self, typing_free);
  g_signal_connect_swapped(self->context, "commit", G_CALLBACK(on_commit), self);
  g_signal_connect_swapped(self->context, "preedit-changed", G_CALLBACK(queue_follow), self);
  g_signal_connect_swapped(self->context, "preedit-end", G_CALLBACK(on_preedit_end), self);
  g_signal_connect_swapped(widget, "unrealize", G_CALLBACK(on_unrealize), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
  g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_enter), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(abandon), self);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, focus);
  gtk_widget_add_controller(widget, click);
}

gboolean
rp_typing_is_composing(GtkWidget *focus)
{
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent(widget)) {
    const Typing *self = g_object_get_data(G_OBJECT(widget), TYPING_KEY);

    if (self != NULL)
      return self->is_composing;
  }
  return FALSE;
}

/* A GtkText asks its input method in the target phase, and acts on its bindings last. */
void
rp_typing_watch_keys(GtkEditable *entry, GCallback on_key, gpointer data)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(keys, "key-pressed", on_key, data);
  gtk_widget_add_controller(GTK_WIDGET(gtk_editable_get_delegate(entry)), keys);
}
