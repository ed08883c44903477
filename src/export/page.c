/* One web page that holds the player, a battle's program, and the art and sounds that it uses. */
#include <glib/gi18n.h>

#include "export/game/bundle.h"
#include "export/game/manifest.h"
#include "model/fields/titles.h"
#include "model/io/output.h"
#include "model/json/writer.h"

#ifdef RP_HAVE_WEB_PLAYER
#include "web/web-resources.h"
#else
#define rp_web_get_resource() NULL
#endif

static const struct {
  const char *suffix, *type;
} media_types[] = {
  { ".js", "text/javascript" }, { ".png", "image/png" }, { ".jpg", "image/jpeg" },
  { ".wav", "audio/wav" },      { ".ogg", "audio/ogg" }, { "", "application/octet-stream" },
};

static const struct {
  const char *id, *text;
} words[] = {
  { "play", N_("Play") },
  { "pause", N_("Pause") },
  { "start", N_("Go to the start") },
  { "back", N_("Step back one tick") },
  { "forward", N_("Step forward one tick") },
  { "end", N_("Go to the end") },
  { "playhead", N_("Playhead") },
  { "tick", N_("Tick") },
  { "seed", N_("Seed") },
  { "speed", N_("Speed") },
  { "language", N_("Language") },
  { "loop", N_("Loop") },
  { "mute", N_("Mute") },
  { "loading", N_("Loading the battle…") },
  { "cut_short", N_("This file is incomplete. Download or copy it again.") },
  { "failed", N_("This page cannot play. Its file is damaged, or the browser is too old.") },
  { "no_scripts", N_("This page needs JavaScript to play.") },
  { "no_webgl", N_("This page needs WebGL 2 to play.") },
};

static GBytes *
get_part(const char *name)
{
  g_autofree char *path = g_strconcat("/web/", name, NULL);

  return g_resource_lookup_data(rp_web_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void
embed(RpJsonWriter *writer, const char *name, GBytes *contents)
{
  g_autofree char *base64 =
      g_base64_encode(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
  int type = 0;

  while (!g_str_has_suffix(name, media_types[type].suffix))
    type++;

  g_autofree char *url = g_strconcat("data:", media_types[type].type, ";base64,", base64, NULL);
  rp_json_write_text(writer, name, url);
}

/* The page plays this one fight, so of the sounds that its cast has, it takes those that are heard.
 */
static GHashTable *
find_used_files(const RpRun *run)
{
  const RpProgram *program = rp_run_get_program(run);
  GHashTable *used = rp_manifest_list_needs(run);

  for (int i = 0; i < rp_program_count_sounds(program); i++)
    g_hash_table_remove(used, rp_program_get_sound(program, i));
  for (int i = 0; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    if ((event->kind == RP_EVENT_SOUND || event->kind == RP_EVENT_MUSIC) && event->name != NULL)
      g_hash_table_add(used, (gpointer)event->name);
  }
  return used;
}

static void
write_files(RpJsonWriter *writer, const RpBundle *bundle, const RpRun *run)
{
  static const char *const parts[] = { "riposte.js", "painter.js", "riposte.wasm" };
  g_autoptr(GHashTable) used = find_used_files(run);

  rp_json_begin_object(writer, "files", RP_JSON_BLOCK);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    g_autoptr(GBytes) part = get_part(parts[i]);

    embed(writer, parts[i], part);
  }
  embed(writer, "program.bin", rp_build_get_bytes(bundle->build));
  for (GTreeNode *file = g_tree_node_first(bundle->files); file != NULL;
       file = g_tree_node_next(file)) {
    if (g_hash_table_contains(used, g_tree_node_key(file)))
      embed(writer, g_tree_node_key(file), g_tree_node_value(file));
  }
  rp_json_end(writer);
}

/* The page's data, as JSON that no name in it can break out of. */
static char *
describe(const RpBundle *bundle, const RpRun *run, const char *battle, const char *seed,
         const char *language)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_text(writer, "battle", battle);
  rp_json_write_text(writer, "seed", seed);
  if (language != NULL)
    rp_json_write_text(writer, "language", language);
  write_files(writer, bundle, run);
  rp_json_end(writer);

  g_autoptr(GBytes) json = rp_json_writer_finish(writer);
  g_auto(GStrv) pieces = g_strsplit(g_bytes_get_data(json, NULL), "<", -1);
  return g_strjoinv("\\u003c", pieces);
}

/* Takes @value. */
static void
put(GHashTable *values, const char *name, char *value)
{
  g_hash_table_insert(values, (gpointer)name, value);
}

/* What goes in place of each @name@ of page.html. The controls speak the language of the battle,
 * whatever the editor's is. */
static GHashTable *
list_values(const RpBundle *bundle, const RpRun *run, const char *battle, const char *language)
{
  GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr(GBytes) script = get_part("page.js");
  const char *spoken = rp_run_get_language(run);
  char *seed = g_strdup_printf("%" G_GINT64_FORMAT, rp_run_get_seed(run));

  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    const char *text = rp_translation_find(NULL, spoken, words[i].text, TRUE);

    put(values, words[i].id, g_markup_escape_text(text != NULL ? text : words[i].text, -1));
  }
  put(values, "tag", g_markup_escape_text(spoken, -1));
  put(values, "battle", g_markup_escape_text(battle, -1));
  put(values, "seed_number", seed);
  put(values, "script", g_strdup(g_bytes_get_data(script, NULL)));
  put(values, "data", describe(bundle, run, battle, seed, language));
  return values;
}

static gboolean
append_value(const GMatchInfo *match, GString *page, gpointer values)
{
  g_autofree char *name = g_match_info_fetch(match, 1);

  g_string_append(page, g_hash_table_lookup(values, name));
  return FALSE;
}

static GBytes *
fill_template(GHashTable *values)
{
  g_autoptr(GBytes) template = get_part("page.html");
  g_autoptr(GRegex) blank = g_regex_new("@(\\w+)@", 0, 0, NULL);
  char *page = g_regex_replace_eval(blank, g_bytes_get_data(template, NULL), -1, 0, 0, append_value,
                                    values, NULL);

  return g_bytes_new_take(page, strlen(page));
}

gboolean
rp_export_page(const RpExportJob *job, GFile *target, GError **error)
{
  const char *battle = job->playback.battle != NULL
                           ? job->playback.battle
                           : rp_node_get_key(rp_node_get(job->root, "battles"), 0);

  if (rp_web_get_resource() == NULL) {
    g_set_error_literal(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_MISSING,
                        _("This Riposte was built without the web player. Install clang, lld and "
                          "wasi-libc, and build it again."));
    return FALSE;
  }

  g_autoptr(RpBundle) bundle = rp_bundle_new(job, &(RpBundleOptions){ battle }, error);
  g_autoptr(RpRun) run = bundle != NULL ? rp_bundle_play(bundle, job, error) : NULL;
  g_autoptr(GHashTable) used = run != NULL ? find_used_files(run) : NULL;
  if (run == NULL || !rp_bundle_add_pages(bundle, job, used, error))
    return FALSE;

  g_autoptr(GHashTable) values = list_values(bundle, run, battle, job->playback.language);
  g_autoptr(GBytes) bytes = fill_template(values);
  return rp_output_save(target, bytes, job->cancellable, error);
}
