#include "compile/wording.h"

#include "compile/initials.h"
#include "model/tree/field.h"

struct RpWording {
  /* Sets of texts */
  GHashTable *texts[RP_N_ITEM_KINDS];
  GHashTable *clips;
  GHashTable *callers; /* for the name of a move, an array of those whose steps lead to it */
  GHashTable *announced[RP_N_ITEM_KINDS]; /* the moves and states whose own name each kind shows */
};

static GHashTable *
new_set(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void
add_text(GHashTable *set, const char *text)
{
  if (text != NULL && *text != '\0' && !g_hash_table_contains(set, text))
    g_hash_table_add(set, g_strdup(text));
}

RpWording *
rp_wording_new(void)
{
  static const RpWord own_clips[] = { RP_WORD_STAND, RP_WORD_DEAD, RP_WORD_WALK, RP_WORD_RUN };
  RpWording *wording = g_new(RpWording, 1);

  for (int kind = 0; kind < RP_N_ITEM_KINDS; kind++) {
    wording->texts[kind] = new_set();
    wording->announced[kind] = new_set();
  }
  wording->clips = new_set();
  wording->callers =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(own_clips); i++)
    add_text(wording->clips, rp_words[own_clips[i]]);
  return wording;
}

void
rp_wording_free(RpWording *wording)
{
  for (int kind = 0; kind < RP_N_ITEM_KINDS; kind++) {
    g_hash_table_unref(wording->texts[kind]);
    g_hash_table_unref(wording->announced[kind]);
  }
  g_hash_table_unref(wording->clips);
  g_hash_table_unref(wording->callers);
  g_free(wording);
}

void
rp_wording_add(RpWording *wording, RpItemKind kind, const char *text)
{
  add_text(wording->texts[kind], text);
}

static void
add_caller(RpWording *wording, const char *move, const char *caller)
{
  if (!g_hash_table_contains(wording->callers, move))
    g_hash_table_insert(wording->callers, (gpointer)move, g_ptr_array_new());
  g_ptr_array_add(g_hash_table_lookup(wording->callers, move), (gpointer)caller);
}

static void
add_announcement(RpWording *wording, RpItemKind kind, const char *owner, RpNode *step)
{
  if (rp_node_get(step, "text") != NULL)
    rp_wording_add(wording, kind, rp_node_get_text(step, "text"));
  else
    add_text(wording->announced[kind], owner);
}

static void
add_step(RpWording *wording, const char *owner, RpNode *step)
{
  const RpType *type = rp_node_get_record_type(step);

  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (field->refers == RP_NAMES_CLIP && rp_type_find_field(type, "sprite") == NULL)
      add_text(wording->clips, rp_node_get_text(step, field->key));
    else if (field->refers == RP_NAMES_MOVE && rp_node_get(step, field->key) != NULL)
      add_caller(wording, rp_node_get_text(step, field->key), owner);
  }
  if (g_str_equal(type->name, "popup"))
    rp_wording_add(wording, RP_ITEM_POPUP, rp_node_get_text(step, "text"));
  else if (g_str_equal(type->name, "banner"))
    add_announcement(wording, RP_ITEM_BANNER, owner, step);
  else if (g_str_equal(type->name, "cut-in"))
    add_announcement(wording, RP_ITEM_TITLE, owner, step);
}

void
rp_wording_add_steps(RpWording *wording, const char *owner, RpNode *steps)
{
  for (guint i = 0; i < rp_node_get_length(steps); i++)
    add_step(wording, owner, rp_node_get_nth(steps, i));
}

/* A step without a text shows the name of what was started, which may have called its move. */
static void
announce(RpWording *wording, RpItemKind kind)
{
  GList *names = g_hash_table_get_keys(wording->announced[kind]);

  while (names != NULL) {
    GPtrArray *callers = g_hash_table_lookup(wording->callers, names->data);

    rp_wording_add(wording, kind, names->data);
    names = g_list_delete_link(names, names);
    for (guint i = 0; callers != NULL && i < callers->len; i++) {
      if (g_hash_table_contains(wording->announced[kind], callers->pdata[i]))
        continue;
      names = g_list_prepend(names, callers->pdata[i]);
      g_hash_table_add(wording->announced[kind], g_strdup(callers->pdata[i]));
    }
  }
}

void
rp_wording_list(RpWording *wording, RpItemKind kind, RpSource source, GTree *letters)
{
  GHashTable *set = source == RP_SOURCE_CLIP ? wording->clips : wording->texts[kind];

  announce(wording, kind);

  g_autofree const char **texts = (const char **)g_hash_table_get_keys_as_array(set, NULL);
  g_auto(GStrv) shown =
      kind == RP_ITEM_STATUS ? rp_initials_choose(texts) : g_strdupv((GStrv)texts);

  for (int i = 0; texts[i] != NULL; i++)
    g_tree_insert(letters, g_strdup(texts[i]), g_strdup(shown[i]));
}
