#include "compile/wording.h"

#include "compile/compiler.h"
#include "compile/initials.h"

/* What an element has asked for. */
typedef struct {
  int font;
  RpTextBox box;
  int phrase; /* or RP_NONE for the items */
  RpItemKind kind;
  RpSource source;
} Request;

struct RpWording {
  /* Sets of texts */
  GHashTable *texts[RP_N_ITEM_KINDS];
  GHashTable *speakers, *clips;
  GArray *requests;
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
  wording->speakers = new_set();
  wording->clips = new_set();
  wording->requests = g_array_new(FALSE, FALSE, sizeof(Request));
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
  g_hash_table_unref(wording->speakers);
  g_hash_table_unref(wording->clips);
  g_array_unref(wording->requests);
  g_hash_table_unref(wording->callers);
  g_free(wording);
}

void
rp_wording_add_stand_in(RpWording *wording, const char *name)
{
  add_text(wording->texts[RP_ITEM_ACTOR], name);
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
    add_text(wording->texts[kind], rp_node_get_text(step, "text"));
  else
    add_text(wording->announced[kind], owner);
}

static void
add_line(RpWording *wording, RpNode *step)
{
  add_text(wording->texts[RP_ITEM_DIALOGUE], rp_node_get_text(step, "text"));
  if (!rp_node_get_bool(step, "narration"))
    add_text(wording->speakers, rp_node_get_text(step, "speaker"));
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
    add_text(wording->texts[RP_ITEM_POPUP], rp_node_get_text(step, "text"));
  else if (g_str_equal(type->name, "say"))
    add_line(wording, step);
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
rp_wording_show_phrase(RpWording *wording, int font, RpTextBox box, int phrase)
{
  if (phrase != RP_NONE)
    g_array_append_vals(wording->requests, &(Request){ font, box, phrase }, 1);
}

void
rp_wording_show_items(RpWording *wording, int font, RpTextBox box, RpItemKind kind, RpSource source)
{
  g_array_append_vals(wording->requests, &(Request){ font, box, RP_NONE, kind, source }, 1);
}

/* @value is RP_NONE, unless the phrase is a name that a value gives. */
static void show_phrase(RpCompiler *compiler, const Request *request, int phrase, int value);

/* Many texts hold the same value, and a title may hold itself, so each font takes each value once.
 */
static void
show_names(RpCompiler *compiler, const Request *request, RpTermRecord term)
{
  g_autofree char *key = g_strdup_printf("names %d %d %d", request->font, term.op, term.name);
  g_autoptr(GArray) names = NULL;

  if (rp_index_find(compiler->compiled, key) != RP_NONE)
    return;
  rp_index_add(compiler->compiled, key, 0);
  names = rp_compile_names(compiler, term);
  if (rp_term_is_text(&term))
    g_array_append_vals(compiler->showings,
                        &(RpShowing){ request->font, request->box, RP_NONE, RP_NONE, TRUE }, 1);
  for (guint i = 0; i < names->len; i++)
    show_phrase(compiler, request, g_array_index(names, gint32, i), term.name);
}

static void
show_phrase(RpCompiler *compiler, const Request *request, int phrase, int value)
{
  RpSlice values = RP_RECORD(compiler, RP_TABLE_PHRASE, RpPhraseRecord, phrase)->values;

  g_array_append_vals(
      compiler->showings,
      &(RpShowing){ request->font, request->box, phrase, RP_NONE, value != RP_NONE, value }, 1);
  RP_FOR_EACH (i, values) {
    RpTermRecord term = *RP_RECORD(compiler, RP_TABLE_TERM, RpTermRecord,
                                   *RP_RECORD(compiler, RP_TABLE_BLANK, gint32, i));

    if (rp_term_is_text(&term) || term.op == RP_OP_KEY)
      show_names(compiler, request, term);
  }
}

/* For what is not translated. */
static void
show_string(RpCompiler *compiler, const Request *request, int string)
{
  g_array_append_vals(compiler->showings,
                      &(RpShowing){ request->font, request->box, RP_NONE, string }, 1);
}

/* In a fixed order, so that the same project gives the same program. */
static GList *
list_sorted(GHashTable *set)
{
  return g_list_sort(g_hash_table_get_keys(set), (GCompareFunc)strcmp);
}

static void
show_items(RpCompiler *compiler, const Request *request)
{
  RpWording *wording = compiler->wording;
  RpItemKind kind = request->kind;
  g_autoptr(GList) texts = list_sorted(request->source != RP_SOURCE_CLIP ? wording->texts[kind]
                                       : kind == RP_ITEM_DIALOGUE        ? wording->speakers
                                                                         : wording->clips);
  g_autoptr(GList) names = NULL;

  for (GList *text = texts; text != NULL; text = text->next) {
    if (kind == RP_ITEM_ACTOR)
      show_string(compiler, request, rp_compile_string(compiler, text->data));
    else
      show_phrase(compiler, request, rp_index_find(compiler->phrases, text->data), RP_NONE);
  }
  announce(wording, kind);
  names = list_sorted(wording->announced[kind]);
  for (GList *name = names; name != NULL; name = name->next)
    show_phrase(compiler, request, rp_compile_title(compiler, name->data), RP_NONE);
}

static void
choose_initials(RpCompiler *compiler)
{
  const RpProgram program = rp_compiler_view(compiler);
  int count = program.counts[RP_TABLE_STATUS];
  g_autoptr(GHashTable) statuses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < count; i++) {
    const char *name = rp_compiler_get_string(compiler, program.stats[program.statuses[i].stat]);

    if (*name != '\0')
      rp_index_add(statuses, name, i);
    RP_RECORD(compiler, RP_TABLE_STATUS, RpStatusRecord, i)->initials = RP_NONE;
  }

  g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(statuses, NULL);
  g_auto(GStrv) initials = rp_initials_choose(names);
  for (int i = 0; names[i] != NULL; i++)
    RP_RECORD(compiler, RP_TABLE_STATUS, RpStatusRecord, rp_index_find(statuses, names[i]))
        ->initials = rp_compile_string(compiler, initials[i]);
}

void
rp_compile_showings(RpCompiler *compiler)
{
  const GArray *requests = compiler->wording->requests;

  choose_initials(compiler);
  for (guint i = 0; i < requests->len; i++) {
    const Request *request = &g_array_index(requests, Request, i);

    if (request->phrase != RP_NONE) {
      show_phrase(compiler, request, request->phrase, RP_NONE);
    } else if (request->kind != RP_ITEM_STATUS) {
      show_items(compiler, request);
    } else {
      for (guint j = 0; j < compiler->tables[RP_TABLE_STATUS]->len; j++)
        show_string(compiler, request,
                    RP_RECORD(compiler, RP_TABLE_STATUS, RpStatusRecord, j)->initials);
    }
  }
}
