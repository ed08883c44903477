#include "model/fields/phrase.h"

#include <glib/gi18n.h>

#include "model/io/input.h"

static void
clear_part(gpointer part)
{
  g_free(((RpPhrasePart *)part)->text);
}

static void
end_words(GArray *parts, GString *words)
{
  if (words->len > 0)
    g_array_append_vals(parts, &(RpPhrasePart){ g_strdup(words->str) }, 1);
  g_string_truncate(words, 0);
}

/* @inside is what stands between the braces. */
static gboolean
add_value(GArray *parts, char *inside, GError **error)
{
  char *colon = strrchr(inside, ':');
  RpPhrasePart part = { .is_value = TRUE };

  if (colon != NULL && strpbrk(colon, "\"'`") == NULL) {
    *colon = '\0';
    g_strstrip(++colon);
    while (rp_form_names[part.form] != NULL && !g_str_equal(rp_form_names[part.form], colon))
      part.form++;
    if (part.form == RP_N_FORMS)
      return rp_input_fail(error, _("A number can be “short” or “grouped”, but not “%s”"), colon);
  }
  part.text = g_strdup(g_strstrip(inside));
  g_array_append_val(parts, part);
  return TRUE;
}

GArray *
rp_phrase_parse(const char *source, GError **error)
{
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(RpPhrasePart));
  g_autoptr(GString) words = g_string_new(NULL);
  int n_values = 0;

  g_array_set_clear_func(parts, clear_part);
  for (const char *at = source; *at != '\0'; at++) {
    gboolean is_doubled = (*at == '{' || *at == '}') && at[1] == *at;
    g_autofree char *inside = NULL;

    if (*at != '{' || is_doubled) {
      g_string_append_c(words, *at);
      at += is_doubled;
      continue;
    }
    inside = g_strndup(at + 1, strcspn(at + 1, "{}"));
    at += 1 + strlen(inside);
    if (*at != '}') {
      rp_input_fail(error, _("A value needs its closing “}”. To show a brace, write “{{”"));
      return NULL;
    }
    if (++n_values > RP_PHRASE_MAX_VALUES) {
      rp_input_fail(error, _("A text can hold at most %d values"), RP_PHRASE_MAX_VALUES);
      return NULL;
    }
    end_words(parts, words);
    if (!add_value(parts, inside, error))
      return NULL;
  }
  end_words(parts, words);
  return g_steal_pointer(&parts);
}

char *
rp_phrase_escape(const char *words)
{
  GString *source = g_string_new(NULL);

  for (; *words != '\0'; words++) {
    if (*words == '{' || *words == '}')
      g_string_append_c(source, *words);
    g_string_append_c(source, *words);
  }
  return g_string_free(source, FALSE);
}

char *
rp_phrase_rewrite(const char *source, RpPhraseFunc func, gpointer user_data)
{
  g_autoptr(GArray) parts = strchr(source, '{') != NULL ? rp_phrase_parse(source, NULL) : NULL;
  GString *result = g_string_new(NULL);
  gboolean has_changed = FALSE;

  for (guint i = 0; parts != NULL && i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);
    g_autofree char *text =
        part->is_value ? func(part->text, user_data) : rp_phrase_escape(part->text);
    gboolean has_form = part->form != RP_FORM_PLAIN;

    has_changed |= part->is_value && text != NULL;
    if (part->is_value)
      g_string_append_printf(result, "{%s%s%s}", text != NULL ? text : part->text,
                             has_form ? ":" : "", has_form ? rp_form_names[part->form] : "");
    else
      g_string_append(result, text);
  }
  return g_string_free(result, !has_changed);
}

static gboolean
is_same_value(const char *a, const char *b)
{
  for (;; a++, b++) {
    a += strspn(a, " ");
    b += strspn(b, " ");
    if (*a != *b || *a == '\0')
      return *a == *b;
  }
}

int
rp_phrase_find_value(const GArray *parts, const char *expression)
{
  int place = 0;

  for (guint i = 0; i < parts->len; i++) {
    const RpPhrasePart *part = &g_array_index(parts, RpPhrasePart, i);

    if (part->is_value && is_same_value(part->text, expression))
      return place;
    place += part->is_value;
  }
  return -1;
}
