/* Reads gettext's PO files. Its own library for that is under the GPL. */
#include <glib/gi18n.h>

#include "import/translations/entries.h"
#include "model/io/input.h"

typedef struct {
  GArray *entries;
  char *language;
  /* The entry at hand */
  GString *source, *text, *ignored;
  GString *open; /* the one of those that a further string goes on, or NULL */
  guint line;
  gboolean has_source, has_text, is_fuzzy;
} Reader;

gboolean
rp_po_is_likely(const char *text)
{
  return g_regex_match_simple("\\A(?:\\s++|#[^\\r\\n]*+)*+msg(id|ctxt)\\s*\"", text, 0, 0);
}

static void
read_header(Reader *reader)
{
  g_autoptr(GRegex) field = g_regex_new("^Language: *(\\S+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  g_clear_pointer(&reader->language, g_free);
  if (g_regex_match(field, reader->text->str, 0, &match))
    reader->language = g_match_info_fetch(match, 1);
}

/* Ends the entry at hand if it is whole. */
static void
end_entry(Reader *reader)
{
  if (!reader->has_text)
    return;
  if (reader->source->len == 0)
    read_header(reader);
  else if (reader->text->len > 0)
    g_array_append_vals(
        reader->entries,
        &(RpTranslationEntry){ g_strdup(reader->language), g_strdup(reader->source->str),
                               g_strdup(reader->text->str), reader->line, reader->is_fuzzy },
        1);
  g_string_truncate(reader->source, 0);
  g_string_truncate(reader->text, 0);
  reader->has_source = reader->has_text = reader->is_fuzzy = FALSE;
  reader->open = NULL;
}

static gboolean
read_string(GString *string, const char *at, GError **error)
{
  static const char escapes[] = "ntrabfv\"\\'?", meanings[] = "\n\t\r\a\b\f\v\"\\'?";

  if (string == NULL || *at != '"')
    return rp_input_fail(error, _("A PO file has msgid or msgstr here, with a text in quotes"));
  for (at++; *at != '"'; at++) {
    const char *escape = *at == '\\' && at[1] != '\0' ? strchr(escapes, at[1]) : NULL;

    if (*at == '\0')
      return rp_input_fail(error, _("The closing quotation mark is missing"));
    if (*at == '\\' && escape == NULL)
      return rp_input_fail(error, _("A backslash must be written twice"));
    g_string_append_c(string, escape != NULL ? meanings[escape - escapes] : *at);
    at += escape != NULL;
  }
  return at[1] == '\0' ||
         rp_input_fail(error, _("A quotation mark within a text must be written \\\""));
}

static gboolean
take_keyword(const char **at, const char *keyword)
{
  if (!g_str_has_prefix(*at, keyword))
    return FALSE;
  *at += strlen(keyword);
  *at += strspn(*at, " \t");
  return TRUE;
}

static gboolean
fail_without_text(GError **error)
{
  return rp_input_fail(error, _("A msgid lacks its msgstr, so the file may have been cut short"));
}

/* A project's texts have no context and no plural, so the first form is taken. */
static gboolean
read_line(Reader *reader, const char *at, guint line, GError **error)
{
  if (*at == '#' || g_str_has_prefix(at, "msgid") || g_str_has_prefix(at, "msgctxt"))
    end_entry(reader);
  /* The flags of an obsolete entry go with it. */
  if (g_str_has_prefix(at, "#,") || g_str_has_prefix(at, "#~"))
    reader->is_fuzzy = at[1] == ',' && (reader->is_fuzzy || strstr(at, "fuzzy") != NULL);
  if (*at == '#' || *at == '\0')
    return TRUE;
  if (take_keyword(&at, "msgctxt") || take_keyword(&at, "msgid_plural")) {
    reader->open = g_string_truncate(reader->ignored, 0);
  } else if (take_keyword(&at, "msgid")) {
    if (reader->has_source)
      return fail_without_text(error);
    reader->open = reader->source;
    reader->has_source = TRUE;
    reader->line = line;
  } else if (reader->has_source && take_keyword(&at, "msgstr")) {
    at += strspn(at, "[0123456789] \t");
    reader->open = reader->has_text ? reader->ignored : reader->text;
    reader->has_text = TRUE;
  }
  return read_string(reader->open, at, error);
}

gboolean
rp_po_read(const char *text, GArray *entries, GError **error)
{
  g_autoptr(GString) source = g_string_new(NULL), translation = g_string_new(NULL),
                     ignored = g_string_new(NULL);
  Reader reader = { entries, NULL, source, translation, ignored };
  gboolean is_good = TRUE;
  guint line = 0;

  while (is_good && *text != '\0') {
    g_autofree char *copy = g_strndup(text, strcspn(text, "\r\n"));

    text += strlen(copy);
    text += g_str_has_prefix(text, "\r\n") ? 2 : *text != '\0';
    is_good = read_line(&reader, g_strstrip(copy), ++line, error);
  }
  end_entry(&reader);
  g_free(reader.language);
  if (is_good && (!reader.has_source || fail_without_text(error)))
    return TRUE;
  rp_input_prefix_line(error, line, NULL);
  return FALSE;
}
