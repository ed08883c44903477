#include "model/whole-number.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/input.h"

#define MAX_NUMBER_BYTES 200
#define SIGN "^(?<sign>[-+−]?)"

typedef gboolean (*ReadFunc)(const GMatchInfo *match, const char *text, gint64 *number,
                             GError **error);

static gboolean
fail(const char *text, GError **error)
{
  return rp_input_fail(error, _("“%s” is not a whole number that fits in 64 bits"), text);
}

/* Reads the first @count digits of the group "digits", whatever stands between them. Any further
 * ones must be zeros. */
static gboolean
read_digits(const GMatchInfo *match, gsize count, gint64 *number)
{
  g_autofree char *sign = g_match_info_fetch_named(match, "sign");
  g_autofree char *digits = g_match_info_fetch_named(match, "digits");
  g_autoptr(GString) plain = g_string_new(sign[0] == '\0' || sign[0] == '+' ? "+" : "-");

  for (const char *c = digits; *c != '\0'; c++) {
    if (g_ascii_isdigit(*c) && plain->len <= count)
      g_string_append_c(plain, *c);
    else if (g_ascii_isdigit(*c) && *c != '0')
      return FALSE;
  }
  return g_ascii_string_to_signed(plain->str, 10, G_MININT64, G_MAXINT64, number, NULL);
}

static gboolean
read_ambiguous(const GMatchInfo *match, const char *text, gint64 *number, GError **error)
{
  return rp_input_fail(
      error,
      _("The point in “%s” could mark thousands or a fraction. Write a whole number without it"),
      text);
}

static gboolean
read_grouped(const GMatchInfo *match, const char *text, gint64 *number, GError **error)
{
  return read_digits(match, MAX_NUMBER_BYTES, number) || fail(text, error);
}

static gboolean
read_scientific(const GMatchInfo *match, const char *text, gint64 *number, GError **error)
{
  g_autofree char *fraction = g_match_info_fetch_named(match, "fraction");
  g_autofree char *exponent = g_match_info_fetch_named(match, "exponent");
  guint64 n_places = g_ascii_strtoull(exponent, NULL, 10);

  if (n_places <= strlen(fraction))
    return read_digits(match, n_places + 1, number) || fail(text, error);
  return rp_input_fail(error,
                       _("A spreadsheet may have rounded “%s”. Format the column as whole "
                         "numbers, and save it again"),
                       text);
}

/* The first that matches decides. 5E0 is left out, since it is more likely to be a code. */
static const struct {
  const char *pattern;
  ReadFunc read;
} forms[] = {
  { SIGN "[1-9][0-9]{0,2}\\.[0-9]{3}$", read_ambiguous },
  { SIGN "(?<digits>[1-9][0-9]{0,2}(?<mark>[,. '’])[0-9]{3}(?:\\k<mark>[0-9]{3})*|[0-9]+)"
         "(?:[.,]0+)?$",
    read_grouped },
  { SIGN "(?<digits>[0-9](?:[.,](?<fraction>[0-9]+)|(?=.\\+)))[eE]\\+?(?<exponent>[0-9]+)$",
    read_scientific },
};

static const GRegex *
get_regex(gsize form)
{
  static GRegex *regexes[G_N_ELEMENTS(forms)];

  if (g_once_init_enter(&regexes[form]))
    g_once_init_leave(&regexes[form], g_regex_new(forms[form].pattern, 0, 0, NULL));
  return regexes[form];
}

gboolean
rp_value_parse_int(const char *text, gint64 *number, GError **error)
{
  g_autofree char *normal = NULL;

  if (g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, number, NULL))
    return TRUE;
  /* This turns full-width digits and the spaces that do not break into plain ones. */
  normal = strlen(text) < MAX_NUMBER_BYTES ? g_utf8_normalize(text, -1, G_NORMALIZE_NFKC) : NULL;
  for (gsize i = 0; normal != NULL && i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(GMatchInfo) match = NULL;

    if (g_regex_match(get_regex(i), g_strstrip(normal), 0, &match))
      return forms[i].read(match, text, number, error);
  }
  return fail(text, error);
}
