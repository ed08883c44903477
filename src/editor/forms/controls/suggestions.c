#include "editor/forms/controls/suggestions.h"

#include "editor/forms/controls/completions.h"
#include "editor/forms/controls/expression-hints.h"
#include "editor/forms/pickers/option-list.h"
#include "editor/widgets/widget.h"

struct _RpSuggestions {
  GObject parent_instance;
  GtkWidget *parent;
  GtkEditable *entry;
  RpSlot *slot;
  GtkWidget *popover; /* made on first use */
  RpOptionList *list;
  gboolean takes_tab; /* Tab takes the first suggestion */
  char *word;
  guint idle;
  GCancellable *looking; /* for the matches of the word */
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
  const RpField *field = rp_slot_get_field(self->slot);

  return field->kind == RP_KIND_EXPRESSION || rp_field_holds_values(field);
}

/* Of a text that holds values, only those are completed. */
static gboolean
is_among_words(RpSuggestions *self, guint at)
{
  const char *text = gtk_editable_get_text(self->entry);

  while (at > 0 && strchr("{}", text[at - 1]) == NULL)
    at--;
  return rp_slot_get_field(self->slot)->kind == RP_KIND_TEXT &&
         (at == 0 || text[at - 1] == '}' || (at > 1 && text[at - 2] == '{'));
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

static void
stop_looking(RpSuggestions *self)
{
  g_clear_handle_id(&self->idle, g_source_remove);
  g_cancellable_cancel(self->looking);
  g_clear_object(&self->looking);
}

/* Takes @matches, which are those of the word. */
static void
show_matches(RpSuggestions *self, GArray *matches)
{
  gboolean is_whole = rp_options_find(matches, self->word) != NULL;

  stop_looking(self);
  /* What has been typed is the best match, and no suggestion. */
  if (is_whole)
    g_array_remove_index(matches, 0);
  if (self->popover == NULL)
    build_popover(self);
  self->takes_tab = is_expression(self) && !is_whole;
  rp_option_list_illustrate(self->list, rp_slot_get_session(self->slot),
                            rp_slot_get_path(self->slot));
  rp_option_list_set_options(self->list, matches, FALSE);
  gtk_widget_set_visible(self->popover, matches->len > 0);
}

static void
on_listed(GObject *source, GAsyncResult *result, gpointer self)
{
  GArray *matches = rp_completions_list_finish(result);

  if (matches != NULL)
    show_matches(self, matches);
}

/* Takes up the word at the cursor. Returns whether to complete it, and otherwise hides the list. */
static gboolean
read_word(RpSuggestions *self, gboolean is_asked)
{
  Bytes place = find_word(self);
  gboolean lists_all = is_asked && !is_expression(self);

  stop_looking(self);
  g_free(self->word);
  self->word = g_strndup(gtk_editable_get_text(self->entry) + place.start,
                         lists_all ? 0 : place.end - place.start);
  if (rp_slot_get_path(self->slot) != NULL && !is_among_words(self, place.end) &&
      (is_asked || *self->word != '\0' || rp_slot_get_field(self->slot)->kind == RP_KIND_TEXT) &&
      rp_widget_contains_focus(self->parent))
    return TRUE;
  rp_suggestions_hide(self);
  return FALSE;
}

static void
offer(RpSuggestions *self, gboolean is_asked)
{
  if (!read_word(self, is_asked))
    return;
  self->looking = g_cancellable_new();
  rp_completions_list_async(self->slot, self->word, self->looking, on_listed, self);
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
  stop_looking(self);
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
  if (keyval == GDK_KEY_Tab && (self->idle != 0 || self->looking != NULL) && read_word(self, FALSE))
    show_matches(self, rp_completions_list(self->slot, self->word));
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

  stop_looking(self);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
  g_free(self->word);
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
