#include "editor/forms/suggestions.h"

#include <glib/gi18n.h>

#include "editor/forms/expression-hints.h"
#include "editor/forms/option-list.h"
#include "editor/widgets/widget.h"
#include "model/references.h"
#include "model/types.h"

struct _RpSuggestions {
  GObject parent_instance;
  GtkWidget *parent;
  GtkEditable *entry;
  RpSlot *slot;
  GtkWidget *popover; /* made on first use */
  RpOptionList *list;
  gboolean takes_tab; /* Tab takes the first suggestion */
  guint idle;
};

G_DEFINE_FINAL_TYPE(RpSuggestions, rp_suggestions, G_TYPE_OBJECT)

typedef struct {
  guint start;
  guint end;
} Bytes;

static void offer(RpSuggestions *self, gboolean is_asked);

static gboolean
is_expression(RpSuggestions *self)
{
  return rp_slot_get_field(self->slot)->kind == RP_KIND_EXPRESSION;
}

static gboolean
is_open(RpSuggestions *self)
{
  return self->popover != NULL && gtk_widget_get_visible(self->popover);
}

/* The part of the text that a suggestion replaces. */
static Bytes
find_word(RpSuggestions *self)
{
  const char *text = gtk_editable_get_text(self->entry);
  guint cursor = g_utf8_offset_to_pointer(text, gtk_editable_get_position(self->entry)) - text;

  return is_expression(self) ? (Bytes){ rp_expression_find_word(text, cursor), cursor }
                             : (Bytes){ 0, strlen(text) };
}

static void
choose(RpSuggestions *self, const char *key)
{
  g_autoptr(GString) text = g_string_new(gtk_editable_get_text(self->entry));
  Bytes word = find_word(self);

  g_string_erase(text, word.start, word.end - word.start);
  g_string_insert(text, word.start, key);
  gtk_editable_set_text(self->entry, text->str);
  gtk_editable_set_position(self->entry,
                            (int)g_utf8_strlen(text->str, (gssize)(word.start + strlen(key))));
  rp_suggestions_hide(self);
  if (!is_expression(self))
    g_signal_emit_by_name(self->entry, "activate");
  else if (g_str_has_suffix(key, "."))
    offer(self, TRUE);
}

static void
build_popover(RpSuggestions *self)
{
  self->list = g_object_new(RP_TYPE_OPTION_LIST, NULL);
  self->popover =
      g_object_new(GTK_TYPE_POPOVER, "child", self->list, "autohide", FALSE, "has-arrow", FALSE,
                   "can-focus", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(self->popover, "options");
  gtk_widget_set_parent(self->popover, self->parent);
  g_signal_connect_object(self->list, "chosen", G_CALLBACK(choose), self, G_CONNECT_SWAPPED);
}

static RpNode *
get_named(const RpNode *root, const char *section, const char *name)
{
  return name != NULL ? rp_node_get(rp_node_get(root, section), name) : NULL;
}

static void
add_keys(GArray *options, const RpNode *map, const char *detail)
{
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    if (rp_options_find(options, rp_node_get_key(map, i)) == NULL)
      rp_options_add(options, rp_node_get_key(map, i), NULL, detail);
  }
}

/* In a move, the clips and markers of whoever rehearses it come first. */
static void
add_performer_names(RpSuggestions *self, GArray *options)
{
  RpSession *session = rp_slot_get_session(self->slot);
  const RpNode *root = rp_session_get_root(session);
  const RpField *field = rp_slot_get_field(self->slot);
  const char *performer = rp_session_get_state(session, "performer");
  const RpNode *character = get_named(root, "characters", performer);
  const RpNode *sprite = get_named(root, "sprites", rp_node_get_text(character, "sprite"));
  const RpNode *clips = rp_node_get(sprite, "clips");

  /* An optional clip is that of a sprite which the step names itself. */
  if (field->optional || !rp_path_is_within(rp_slot_get_path(self->slot), "/moves"))
    return;
  if (field->refers == RP_NAMES_CLIP) {
    add_keys(options, rp_node_get(sprite, "aliases"), performer);
    add_keys(options, clips, performer);
  }
  for (guint i = 0; field->refers == RP_NAMES_MARKER && i < rp_node_get_length(clips); i++)
    add_keys(options, rp_node_get(rp_node_get_nth(clips, i), "markers"), performer);
}

static GArray *
list_options(RpSuggestions *self, const char *word)
{
  const RpField events = { .choices = rp_engine_events };
  gboolean is_event = rp_slot_get_field(self->slot)->refers == RP_NAMES_EVENT;
  RpNode *root = rp_session_get_root(rp_slot_get_session(self->slot));
  g_auto(GStrv) names = NULL;
  g_autoptr(GArray) preferred = rp_options_new();
  GArray *options;

  if (is_expression(self))
    return rp_expression_list_completions(root, rp_slot_get_path(self->slot), word);
  names = rp_references_list_values(root, rp_slot_get_path(self->slot));
  add_performer_names(self, preferred);
  options = rp_options_filter(preferred, "");
  for (char **name = names; *name != NULL; name++) {
    const RpChoice *event = is_event ? rp_field_find_choice(&events, *name) : NULL;

    if (rp_options_find(preferred, *name) == NULL)
      rp_options_add(options, *name, NULL, event != NULL ? _(event->label) : NULL);
  }
  return options;
}

static void
show_matches(RpSuggestions *self, const char *word)
{
  g_autoptr(GArray) options = list_options(self, word);
  GArray *matches = rp_options_filter(options, word);
  gboolean is_whole = rp_options_find(matches, word) != NULL;

  /* What has been typed is the best match, and no suggestion. */
  if (is_whole)
    g_array_remove_index(matches, 0);
  if (self->popover == NULL)
    build_popover(self);
  self->takes_tab = is_expression(self) && !is_whole;
  rp_option_list_set_options(self->list, matches, FALSE);
  gtk_widget_set_visible(self->popover, matches->len > 0);
}

static void
offer(RpSuggestions *self, gboolean is_asked)
{
  Bytes place = find_word(self);
  gboolean lists_all = is_asked && !is_expression(self);
  g_autofree char *word = g_strndup(gtk_editable_get_text(self->entry) + place.start,
                                    lists_all ? 0 : place.end - place.start);

  if (rp_slot_get_path(self->slot) != NULL && (is_asked || *word != '\0') &&
      rp_widget_contains_focus(self->parent))
    show_matches(self, word);
  else
    rp_suggestions_hide(self);
}

static gboolean
on_cursor_settled(gpointer user_data)
{
  RpSuggestions *self = user_data;

  self->idle = 0;
  offer(self, FALSE);
  return G_SOURCE_REMOVE;
}

void
rp_suggestions_queue(RpSuggestions *self)
{
  /* This must come before painting, which may leave no idle time during playback. */
  if (self->idle == 0)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_cursor_settled, self, NULL);
}

void
rp_suggestions_toggle(RpSuggestions *self)
{
  if (is_open(self))
    rp_suggestions_hide(self);
  else
    offer(self, TRUE);
}

void
rp_suggestions_hide(RpSuggestions *self)
{
  g_clear_handle_id(&self->idle, g_source_remove);
  if (is_open(self))
    gtk_widget_set_visible(self->popover, FALSE);
}

gboolean
rp_suggestions_handle_key(RpSuggestions *self, guint keyval)
{
  gboolean is_closing = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
                        keyval == GDK_KEY_Tab || keyval == GDK_KEY_Escape;
  g_autofree char *key = NULL;

  /* A fast typist's Tab must complete the word as it is now. */
  if (keyval == GDK_KEY_Tab && self->idle != 0)
    offer(self, FALSE);
  if (!is_open(self))
    return FALSE;
  if (!is_closing)
    return rp_option_list_navigate(self->list, keyval);
  if (keyval == GDK_KEY_Tab && self->takes_tab)
    rp_option_list_highlight(self->list, rp_option_list_get_highlighted(self->list));
  key = g_strdup(keyval != GDK_KEY_Escape ? rp_option_list_get_highlighted(self->list) : NULL);
  if (key != NULL)
    choose(self, key);
  else
    rp_suggestions_hide(self);
  return key != NULL || keyval == GDK_KEY_Escape;
}

RpSuggestions *
rp_suggestions_new(GtkWidget *parent, GtkEditable *entry, RpSlot *slot)
{
  RpSuggestions *self = g_object_new(RP_TYPE_SUGGESTIONS, NULL);

  self->parent = parent;
  self->entry = entry;
  self->slot = slot;
  return self;
}

static void
rp_suggestions_finalize(GObject *object)
{
  RpSuggestions *self = RP_SUGGESTIONS(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
  G_OBJECT_CLASS(rp_suggestions_parent_class)->finalize(object);
}

static void
rp_suggestions_class_init(RpSuggestionsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_suggestions_finalize;
}

static void
rp_suggestions_init(RpSuggestions *self)
{
}
