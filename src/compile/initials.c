#include "compile/initials.h"

#include <stdlib.h>

static gunichar
get_capital(const char *text)
{
  return g_unichar_toupper(g_utf8_get_char(text));
}

/* The rest of @name from where it differs from @other, in any case. */
static const char *
skip_shared(const char *name, const char *other)
{
  for (; other != NULL && *name != '\0' && get_capital(name) == get_capital(other);
       other = g_utf8_next_char(other))
    name = g_utf8_next_char(name);
  return name;
}

static int
compare_names(const void *a, const void *b)
{
  const char *first = *(const char *const *)a, *second = *(const char *const *)b;
  int order =
      (int)get_capital(skip_shared(first, second)) - (int)get_capital(skip_shared(second, first));

  return order != 0 ? order : strcmp(first, second);
}

/* Returns the first letter of @name, followed by @mark, unless that is taken. */
static char *
claim(GHashTable *taken, const char *name, const char *mark)
{
  char first[7] = "";
  char *initials;

  g_unichar_to_utf8(get_capital(name), first);
  initials = g_strconcat(first, mark, NULL);
  if (g_hash_table_contains(taken, initials))
    g_clear_pointer(&initials, g_free);
  else
    g_hash_table_add(taken, initials);
  return initials;
}

static char *
claim_letter(GHashTable *taken, const char *name, const char *from)
{
  char *initials = NULL;

  for (; initials == NULL && *from != '\0'; from = g_utf8_next_char(from)) {
    char letter[7] = "";

    g_unichar_to_utf8(get_capital(from), letter);
    if (g_unichar_isalnum(g_utf8_get_char(from)))
      initials = claim(taken, name, letter);
  }
  return initials;
}

GStrv
rp_initials_choose(const char **names)
{
  guint count = g_strv_length((GStrv)names);
  GStrv initials = g_new0(char *, count + 1);
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  int number = 1;

  /* A name is then most like one of its two neighbors. */
  qsort(names, count, sizeof *names, compare_names);
  for (guint i = 0; i < count; i++) {
    const char *name = names[i];
    const char *own =
        MAX(skip_shared(name, i > 0 ? names[i - 1] : NULL), skip_shared(name, names[i + 1]));

    initials[i] =
        own == name || *own == '\0' ? claim(taken, name, "") : claim_letter(taken, name, own);
    if (initials[i] == NULL)
      initials[i] = claim_letter(taken, name, g_utf8_next_char(name));
    while (initials[i] == NULL) {
      g_autofree char *mark = g_strdup_printf("%d", ++number);

      initials[i] = claim(taken, name, mark);
    }
  }
  return initials;
}
