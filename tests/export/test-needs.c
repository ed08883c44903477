/* A run names the pages and sounds that its cast can need, and no other hero's. */
#include "draw/pictures.h"
#include "export/export.h"
#include "export/game/manifest.h"
#include "model/document/files.h"
#include "model/json/json.h"
#include "model/tree/path.h"

/* Each hero has a clip and a sound for every way by which a cast can come to one. */
static const char *const ways[] = { "own",   "called", "timed",   "queued", "ruled",
                                    "react", "state",  "trigger", "icon",   "spark" };

/* clang-format off */
static const char hero_moves[] = RP_JSON(
  "own@": { "steps": [{ "do": "effect", "sprite": "own@" }, { "do": "sound", "file": "own@.wav" },
    { "do": "call", "move": "called@" }, { "do": "timer", "name": "t", "ms": 50, "move": "timed@" },
    { "do": "queue", "move": "queued@" }, { "do": "status", "status": "curse@", "who": "target" },
    { "do": "effect", "emitter": "sparks@", "ms": 100 }, { "do": "popup", "text": "WORDS", "ms": 100 },
    { "do": "damage" }] },);
static const char plain_move[] = RP_JSON(
  "WAY@": { "steps": [{ "do": "effect", "sprite": "WAY@" }, { "do": "sound", "file": "WAY@.wav" }] },);
static const char hero[] = RP_JSON(
  "hero@": { "sprite": "hero@", "machine": "mind@", "stats": { "hp": 1000, "atk": 1 },
    "moves": { "attack": "own@" }, "on": [{ "event": "hurt", "move": "react@" }],
    "rules": [{ "move": "attack", "when": "battle.round == 1" }, { "move": "ruled@", "when": "battle.round > 1" }] },);
static const char status[] = RP_JSON(
  "curse@": { "sprite": "icon@", "on": [{ "event": "turn-start", "move": "trigger@" }] },);
static const char machine[] = RP_JSON(
  "mind@": { "states": { "idle": { "enter": [{ "do": "call", "move": "state@" }] } } },);
static const char emitter[] = RP_JSON("sparks@": { "sprite": "spark@", "burst": 3 },);
static const char sprite[] = RP_JSON("WAY@": { "clips": { "stand": { "image": "dot.png" } } },);
static const char rest[] = RP_JSON(
  "skins": { "gold": { "elements": [{ "kind": "picture", "on": "actor", "sprite": "gold" }] } },
  "arenas": { "cave": { "background": "cave.png" }, "peak": { "background": "peak.png" } },
  "battles": {
    "duel": { "arena": "cave", "music": "theme.wav", "auto": { "rounds": 2 },
      "cast": { "A": { "character": "heroA" }, "B": { "character": "heroB", "side": "right" } } },
    "other": { "arena": "peak", "skin": "gold", "music": "other.wav",
      "cast": { "A": { "character": "heroA" }, "later": { "character": "heroB", "reserve": true } },
      "commands": [{ "attacker": "A", "cmd": "ruledC" }] } });
/* clang-format on */

typedef struct {
  RpProgram *program;
  RpNode *manifest;
} Export;

static void
append_for_heroes(GString *text, const char *pattern, const char *way)
{
  for (char id[] = "A"; id[0] <= 'C'; id[0]++) {
    g_autoptr(GString) part = g_string_new(pattern);
    g_autoptr(GString) words = g_string_new(NULL);

    /* So many that each hero's get a page of their own. */
    for (int i = 0; i < 50; i++)
      g_string_append_printf(words, "%s%c%c ", id, 'a' + i / 10, 'a' + i % 10);
    g_string_replace(part, "@", id, 0);
    g_string_replace(part, "WAY", way, 0);
    g_string_replace(part, "WORDS", words->str, 0);
    g_string_append(text, part->str);
  }
}

static void
append_section(GString *text, const char *key, const char *pattern)
{
  g_string_append_printf(text, "}, \"%s\": {", key);
  append_for_heroes(text, pattern, "");
}

static char *
write_sound(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  static const char wav[] =
      "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0"
      "data\2\0\0\0\1\1";

  if (field->refers == RP_NAMES_SOUND)
    g_assert_true(g_file_set_contents_full(rp_test_path(file), wav, sizeof wav - 1, 0, 0600, NULL));
  else
    test_write_strip(file, 8, 8, 1, TEST_STAND);
  return NULL;
}

static RpNode *
write_project(void)
{
  g_autoptr(GString) text = g_string_new("{\"riposte\": 2, \"sprites\": {");
  RpNode *root;

  g_string_append(text, RP_JSON("gold" : { "clips" : { "a" : { "image" : "dot.png" } } }, ));
  g_string_append(text, RP_JSON("free" : { "clips" : { "a" : { "image" : "dot.png" } } }, ));
  append_for_heroes(text, sprite, "hero");
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
    append_for_heroes(text, sprite, ways[i]);
  append_section(text, "moves", hero_moves);
  for (gsize i = 1; i < G_N_ELEMENTS(ways) - 2; i++)
    append_for_heroes(text, plain_move, ways[i]);
  g_string_append(text, RP_JSON("free" : { "steps" : [ { "do" : "effect", "sprite" : "free" } ] }));
  append_section(text, "characters", hero);
  append_section(text, "statuses", status);
  append_section(text, "machines", machine);
  append_section(text, "emitters", emitter);
  g_string_append_printf(text, "}, %s }", rest);
  root = rp_test_parse(text->str);
  rp_node_unref(rp_files_rewrite(root, write_sound, NULL));
  return root;
}

static Export
export_project(void)
{
  g_autoptr(RpNode) root = write_project();
  g_autoptr(GFile) target = g_file_new_for_path(rp_test_path("out"));
  g_autoptr(GFile) folder = g_file_get_parent(target);
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(GError) error = NULL;

  rp_export_game(&(RpExportJob){ root, art }, target, &error);
  g_assert_no_error(error);

  g_autofree char *program = rp_test_read(rp_test_path("out/program.json"));
  g_autofree char *manifest = rp_test_read(rp_test_path("out/riposte-export.json"));
  return (Export){ rp_program_load(program, strlen(program), NULL),
                   rp_json_read(manifest, strlen(manifest), NULL) };
}

/* Each between spaces. */
static char *
list_named(const RpRun *run)
{
  g_autoptr(GHashTable) needs = rp_manifest_list_needs(run);
  g_autofree char **paths = (char **)g_hash_table_get_keys_as_array(needs, NULL);
  g_autofree char *joined = g_strjoinv(" ", paths);

  return g_strconcat(" ", joined, " ", NULL);
}

/* Plays @run to its end, and returns the pages and sounds that came up. */
static GHashTable *
list_used(RpRun *run)
{
  const RpProgram *program = rp_run_get_program(run);
  GHashTable *used = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  g_auto(RpScene) scene = { 0 };
  int count;

  rp_run_play_stored(run);
  for (int tick = 0; tick <= rp_run_get_duration(run); tick += 2) {
    rp_run_sample(run, tick, &scene);
    rp_draw_list_fill(list, program, &scene, &(RpDrawOptions){ tick % 4 ? 1 : 4 });
    for (const RpBatch *batch = rp_draw_list_get_batches(list, &count); count-- > 0; batch++)
      g_hash_table_add(used, (gpointer)rp_program_get_page(program, batch->page));
  }
  for (int i = 0; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    if (event->kind == RP_EVENT_SOUND || event->kind == RP_EVENT_MUSIC)
      g_hash_table_add(used, (gpointer)event->name);
  }
  return used;
}

static void
assert_is_named(gpointer path, gpointer value, gpointer named)
{
  rp_assert_contains(named, path);
}

static void
check_a_duel(const Export *export)
{
  g_autoptr(RpRun) run = rp_run_new(export->program, NULL);
  g_autofree char *named = list_named(run);
  g_autoptr(GHashTable) used = list_used(run);

  g_hash_table_foreach(used, assert_is_named, named);
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    g_autofree char *page = g_strdup_printf("sprites/%sB-0.png", ways[i]);

    g_assert_cmpstr(g_hash_table_lookup(used, page), ==, page);
  }
  g_assert_true(g_hash_table_contains(used, "skin/text-ownB-0.png"));
  g_assert_true(g_hash_table_contains(used, "sounds/triggerA.wav"));
  /* A command may give anybody a move that is nobody's. */
  rp_assert_contains(named, "sprites/free-0.png");
  g_assert_false(g_regex_match_simple("C|gold|peak|other", named, 0, 0));
}

static void
check_stored_commands(const Export *export)
{
  g_autoptr(RpRun) run = rp_run_new(export->program, &(RpRunOptions){ 1 });
  g_autofree char *named = list_named(run);
  g_autoptr(GHashTable) used = list_used(run);

  g_hash_table_foreach(used, assert_is_named, named);
  g_assert_true(g_hash_table_contains(used, "sprites/gold-0.png"));
  g_assert_true(g_hash_table_contains(used, "sounds/ruledC.wav"));
  rp_assert_contains(named, "sprites/heroB-0.png");
  g_assert_false(g_regex_match_simple("ownC|cave|theme", named, 0, 0));
}

static void
assert_comes_with(RpRun *run, const char *name, const char *json, const char *path)
{
  g_autofree char *before = list_named(run);
  g_autofree char *after = NULL;

  g_assert_null(strstr(before, path));
  g_assert_cmpint(name != NULL ? rp_run_join_json(run, name, json, strlen(json), NULL)
                               : rp_run_push_json(run, json, strlen(json), NULL),
                  ==, RP_OK);
  after = list_named(run);
  rp_assert_contains(after, path);
}

static void
check_a_live_run(const Export *export)
{
  g_autoptr(RpRun) run = rp_run_new(export->program, &(RpRunOptions){ RP_NONE });

  /* clang-format off */
  assert_comes_with(run, "p", RP_JSON({ "character": "heroA" }), "sounds/queuedA.wav");
  assert_comes_with(run, "Bab", RP_JSON({ "side": "right" }), "skin/text-ownB-0.png");
  assert_comes_with(run, "q", RP_JSON({ "stats": { "curseB": 1 } }), "sprites/iconB-0.png");
  assert_comes_with(run, NULL, RP_JSON({ "attacker": "p", "cmd": "reactC" }), "sounds/reactC.wav");
  assert_comes_with(run, NULL, RP_JSON({ "target": "p", "status": "curseC" }), "sprites/iconC-0.png");
  /* clang-format on */
}

static void
remove_listed(GHashTable *paths, RpNode *manifest, const char *place)
{
  RpNode *list = rp_path_lookup(manifest, place);

  g_assert_cmpuint(rp_node_get_length(list), >, 0);
  for (guint i = 0; i < rp_node_get_length(list); i++)
    g_assert_true(g_hash_table_remove(paths, rp_node_as_text(rp_node_get_nth(list, i))));
}

static void
check_the_manifest(const Export *export)
{
  g_autoptr(RpRun) live = rp_run_new(export->program, &(RpRunOptions){ RP_NONE, "peak" });
  g_autoptr(RpRun) stored = rp_run_new(export->program, &(RpRunOptions){ 1 });
  g_autoptr(GHashTable) of_stored = rp_manifest_list_needs(stored);
  g_autoptr(GHashTable) of_live = NULL;

  rp_run_join(live, &(RpCastEntry){ "p", "heroC" });
  of_live = rp_manifest_list_needs(live);
  remove_listed(of_live, export->manifest, "/common");
  remove_listed(of_live, export->manifest, "/arenas/peak");
  remove_listed(of_live, export->manifest, "/characters/heroC");
  remove_listed(of_stored, export->manifest, "/common");
  remove_listed(of_stored, export->manifest, "/battles/other");
  g_assert_cmpuint(g_hash_table_size(of_live) + g_hash_table_size(of_stored), ==, 0);
}

/* They share one export, which takes most of the time. */
static void
test_a_run_names_what_its_cast_can_need(void)
{
  Export export = export_project();

  check_a_duel(&export);
  check_stored_commands(&export);
  check_a_live_run(&export);
  check_the_manifest(&export);
  rp_program_free(export.program);
  rp_node_unref(export.manifest);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/needs/a_run_names_what_its_cast_can_need",
                  test_a_run_names_what_its_cast_can_need);
  return g_test_run();
}
