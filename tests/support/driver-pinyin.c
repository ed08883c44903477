/* An input method that composes words from letters, as pinyin does. While it is off it is GTK's
 * own, with its dead keys. */
#include "support/driver-private.h"

#include <gtk/gtkimmodule.h>

#define RP_TYPE_PINYIN (rp_pinyin_get_type())
G_DECLARE_FINAL_TYPE(RpPinyin, rp_pinyin, RP, PINYIN, GtkIMContextSimple)

struct _RpPinyin {
  GtkIMContextSimple parent_instance;
  char letters[32];
};

G_DEFINE_FINAL_TYPE(RpPinyin, rp_pinyin, GTK_TYPE_IM_CONTEXT_SIMPLE)

static gboolean is_on;

static void
add_letter(RpPinyin *self, char letter)
{
  if (self->letters[0] == '\0')
    g_signal_emit_by_name(self, "preedit-start");
  g_strlcat(self->letters, (char[]){ letter, '\0' }, sizeof self->letters);
  g_signal_emit_by_name(self, "preedit-changed");
}

static void
end_composition(RpPinyin *self, const char *word)
{
  g_autofree char *kept = g_strdup(word);

  self->letters[0] = '\0';
  g_signal_emit_by_name(self, "preedit-changed");
  g_signal_emit_by_name(self, "preedit-end");
  if (kept != NULL)
    g_signal_emit_by_name(self, "commit", kept);
}

static gboolean
rp_pinyin_filter_keypress(GtkIMContext *context, GdkEvent *event)
{
  RpPinyin *self = RP_PINYIN(context);
  guint key =
      gdk_event_get_event_type(event) == GDK_KEY_PRESS ? gdk_key_event_get_keyval(event) : 0;
  gboolean is_plain = !(gdk_event_get_modifier_state(event) & (GDK_CONTROL_MASK | GDK_ALT_MASK));

  if (is_on && is_plain && key >= GDK_KEY_a && key <= GDK_KEY_z)
    add_letter(self, (char)key);
  else if (self->letters[0] == '\0')
    return GTK_IM_CONTEXT_CLASS(rp_pinyin_parent_class)->filter_keypress(context, event);
  else if (key == GDK_KEY_space && g_str_equal(self->letters, "qishi"))
    end_composition(self, "骑士");
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_Escape)
    end_composition(self, key != GDK_KEY_Escape ? self->letters : NULL);
  return TRUE;
}

static void
rp_pinyin_get_preedit_string(GtkIMContext *context, char **text, PangoAttrList **looks, int *cursor)
{
  RpPinyin *self = RP_PINYIN(context);

  GTK_IM_CONTEXT_CLASS(rp_pinyin_parent_class)->get_preedit_string(context, text, looks, cursor);
  if (text != NULL && self->letters[0] != '\0') {
    g_free(*text);
    *text = g_strdup(self->letters);
  }
}

static void
rp_pinyin_reset(GtkIMContext *context)
{
  if (RP_PINYIN(context)->letters[0] != '\0')
    end_composition(RP_PINYIN(context), NULL);
  GTK_IM_CONTEXT_CLASS(rp_pinyin_parent_class)->reset(context);
}

static void
rp_pinyin_class_init(RpPinyinClass *klass)
{
  GtkIMContextClass *context_class = GTK_IM_CONTEXT_CLASS(klass);

  context_class->filter_keypress = rp_pinyin_filter_keypress;
  context_class->get_preedit_string = rp_pinyin_get_preedit_string;
  context_class->reset = rp_pinyin_reset;
}

static void
rp_pinyin_init(RpPinyin *self)
{
}

void
rp_driver_install_input_method(void)
{
  g_io_extension_point_implement(GTK_IM_MODULE_EXTENSION_POINT_NAME, RP_TYPE_PINYIN, "test-pinyin",
                                 0);
  g_object_set(gtk_settings_get_default(), "gtk-im-module", "test-pinyin", NULL);
}

void
rp_driver_set_pinyin(gboolean on)
{
  is_on = on;
}
