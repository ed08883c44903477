/* Projects of format 1 open whole. Those in format-1/ are as release 0.1.0 saved them, and never
 * change. */
#include "model/document/document.h"
#include "model/document/migration.h"
#include "model/document/reader.h"
#include "model/fields/types.h"
#include "model/json/json.h"
#include "model/schema/schema.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

static const char *const frozen[] = { "boss", "cards", "duel", "raid", "walk", "every-key" };

static const char *
get_frozen(const char *name)
{
  g_autofree char *file = g_strconcat(name, ".riposte.json", NULL);

  return g_test_get_filename(G_TEST_DIST, "model", "format-1", file, NULL);
}

static char *
save(const RpNode *root)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_path("saved.json"));

  g_assert_true(rp_document_save(root, file, NULL, NULL, NULL, NULL));
  return rp_test_read(g_file_peek_path(file));
}

static void
test_an_unchanged_project_keeps_its_bytes(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(frozen); i++) {
    g_autofree char *text = rp_test_read(get_frozen(frozen[i]));
    g_autoptr(RpNode) root = rp_test_parse(text);
    g_autofree char *saved = save(root);

    g_assert_cmpstr(saved, ==, text);
  }
}

static void
test_a_changed_project_is_saved_whole_in_the_current_format(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(frozen); i++) {
    g_autofree char *text = rp_test_read(get_frozen(frozen[i]));
    g_autoptr(RpNode) root = rp_test_parse(text);
    g_autoptr(RpNode) edited = rp_node_with(root, "note", rp_node_new_text("new"));
    g_autofree char *saved = save(edited);
    g_autoptr(GString) reverted = g_string_new(saved);
    g_autoptr(RpNode) reopened = rp_test_parse(saved);

    g_assert_true(rp_node_equal(reopened, edited));
    g_assert_cmpuint(g_string_replace(reverted, "\"riposte\": " G_STRINGIFY(RP_FORMAT_VERSION),
                                      "\"riposte\": 1", 0),
                     ==, 1);
    g_string_replace(reverted, ",\n  \"note\": \"new\"", "", 0);
    g_string_replace(reverted, "own_", "", 0);
    g_assert_cmpstr(reverted->str, ==, text);
  }
}

static void
note_fields_in_use(const RpNode *node, GHashTable *used)
{
  const RpType *type = rp_node_get_record_type(node);

  for (guint i = 0; i < rp_node_get_length(node); i++) {
    if (type != NULL)
      g_hash_table_add(used, (gpointer)rp_type_find_field(type, rp_node_get_key(node, i)));
    note_fields_in_use(rp_node_get_nth(node, i), used);
  }
}

/* The keys that a later kind of step or record has need no mark: no older file can hold one. */
static gboolean
is_in_use(const RpType *type, GHashTable *used)
{
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (g_hash_table_contains(used, field))
      return TRUE;
  }
  return FALSE;
}

static void
test_each_new_field_names_its_format(void)
{
  g_autoptr(RpNode) root = rp_test_load(get_frozen("every-key"));
  g_autoptr(GPtrArray) types = rp_schema_list_types(&rp_project_type);
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);

  note_fields_in_use(root, used);
  for (guint i = 0; i < types->len; i++) {
    const RpType *type = types->pdata[i];

    for (const RpField *field = type->fields; is_in_use(type, used) && field->key != NULL;
         field++) {
      if (g_hash_table_contains(used, field) == (field->since > 1))
        g_error("“%s” of “%s” needs .since if, and only if, format 1 lacks it", field->key,
                type->name);
    }
  }
}

static void
test_own_keys_and_an_own_move_play_as_they_did(void)
{
  g_autoptr(RpTestOutput) output = rp_test_cli("run", get_frozen("every-key"), "--json");
  g_autoptr(RpNode) run = rp_json_read(output->out, strlen(output->out), NULL);

  rp_test_assert_json(run, "/actors/A/hp", "77");
  rp_test_assert_json(run, "/actors/B/hp", "86");
}

static void
test_a_moved_key_is_named_once(void)
{
  const char *path = rp_test_write(
      "typed.json", RP_JSON({
        "riposte" : 1,
        "moves" : {
          "m" : {
            "steps" :
                [ { "do" : "effect", "blend" : "add" }, { "do" : "projectile", "blend" : "add" } ]
          }
        }
      }));
  g_autoptr(RpTestOutput) output = rp_test_cli("check", path);

  g_assert_cmpint(output->status, ==, 0);
  rp_assert_contains(output->err, "/moves/m/steps/0/own_blend: warning");
  g_assert_null(strstr(output->err, "steps/1"));
}

/* Tables of a format 2 that has given a meaning to "winner", "wave" and "cost". */
static const RpType command_type = {
  "command",
  .open = TRUE,
  .fields = (const RpField[]){ { "hurt", RP_KIND_INT },
                               { "winner", RP_KIND_BOOL, .since = 2 },
                               { "kill", RP_KIND_BOOL, .since = 2 },
                               { 0 } },
};
static const RpType battle_type = {
  "battle",
  .fields = (const RpField[]){ { "wave", RP_KIND_INT, .since = 2 },
                               { "cost", RP_KIND_EXPRESSION, .since = 2 },
                               { "when", RP_KIND_EXPRESSION },
                               { "stats", RP_KIND_INT, .shape = RP_SHAPE_MAP },
                               { "commands", RP_KIND_RECORD, .shape = RP_SHAPE_LIST,
                                 .type = &command_type },
                               { 0 } },
};
static const RpType project_type = {
  "project",
  .fields =
      (const RpField[]){ { "riposte", RP_KIND_INT },
                         { "battles", RP_KIND_RECORD, .shape = RP_SHAPE_MAP, .type = &battle_type },
                         { 0 } },
};

static void
test_own_keys_move_aside(void)
{
  static const char *const cases[][2] = {
    { "{ 'wave': 'tidal', 'note': 1 }", "{ 'own_wave': 'tidal', 'note': 1 }" },
    { "{ 'wave': null, 'Wave': '', ' cost': [] }",
      "{ 'own_wave': null, 'own_Wave': '', 'own_ cost': [] }" },
    { "{ 'own_wave': 1, 'wave': 2, 'own_note': 3 }",
      "{ 'own_own_wave': 1, 'own_wave': 2, 'own_note': 3 }" },
    { "{ 'OWN_wave': 1, 'wave': 2 }", "{ 'own_OWN_wave': 1, 'own_wave': 2 }" },
    { "{ 'stats': { 'wave': 1 }, 'note': { 'wave': 2 }, 'winner': 3 }",
      "{ 'stats': { 'wave': 1 }, 'note': { 'wave': 2 }, 'winner': 3 }" },
    { "{ 'cost': 'cmd.winner' }", "{ 'own_cost': 'cmd.winner' }" },
    { "{ 'commands': [{ 'hurt': 1 }, { 'winner': '4', 'wave': 2 }] }",
      "{ 'commands': [{ 'hurt': 1 }, { 'own_winner': 4, 'wave': 2 }] }" },
    { "{ 'when': 'cmd.winner + cmd.own_winner + self.winner + cmd.wave + cmd.kill' }",
      "{ 'when': 'cmd.own_winner + cmd.own_own_winner + self.winner + cmd.wave + cmd.kill' }" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdelimit(
        g_strdup_printf("{ 'riposte': 1, 'battles': { 'b': %s } }", cases[i][0]), "'", '"');
    g_autoptr(RpNode) plain = rp_json_read(text, strlen(text), NULL);
    g_autoptr(GString) place = g_string_new(NULL);
    g_autoptr(RpNode) old = rp_read_record(&project_type, plain, 1, place, NULL);
    g_autoptr(RpNode) migrated = rp_migrate(old, 1);

    rp_test_assert_json(migrated, "/battles/b", cases[i][1]);
    g_assert_cmpint(rp_node_get_int(migrated, "riposte"), ==, RP_FORMAT_VERSION);
  }
}

static void
test_versions_of_mixed_formats_merge(void)
{
  g_autofree char *old = rp_test_read(get_frozen("every-key"));
  g_autoptr(RpNode) base = rp_test_parse(old);
  g_autoptr(RpNode) wide = rp_path_replace(base, "/stage/width", rp_node_new_int(800));
  g_autoptr(RpNode) expected = rp_path_replace(wide, "/battles/drill/seed", rp_node_new_int(6));
  g_autofree char *migrated = save(wide);
  g_autoptr(GString) reseeded = g_string_new(old);

  g_string_replace(reseeded, "\"seed\": 5", "\"seed\": 6", 0);
  for (int turn = 0; turn < 2; turn++) {
    const char *sides[] = { rp_test_write("old", reseeded->str), rp_test_write("new", migrated) };
    g_autoptr(RpTestOutput) output =
        rp_test_cli("merge", get_frozen("every-key"), sides[turn], sides[!turn]);
    g_autoptr(RpNode) merged = rp_test_load(sides[turn]);

    g_assert_cmpint(output->status, ==, 0);
    g_assert_true(rp_node_equal(merged, expected));
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/migration/an-unchanged-project-keeps-its-bytes",
                  test_an_unchanged_project_keeps_its_bytes);
  g_test_add_func("/migration/a-changed-project-is-saved-whole-in-the-current-format",
                  test_a_changed_project_is_saved_whole_in_the_current_format);
  g_test_add_func("/migration/each-new-field-names-its-format",
                  test_each_new_field_names_its_format);
  g_test_add_func("/migration/own-keys-and-an-own-move-play-as-they-did",
                  test_own_keys_and_an_own_move_play_as_they_did);
  g_test_add_func("/migration/a-moved-key-is-named-once", test_a_moved_key_is_named_once);
  g_test_add_func("/migration/own-keys-move-aside", test_own_keys_move_aside);
  g_test_add_func("/migration/versions-of-mixed-formats-merge",
                  test_versions_of_mixed_formats_merge);
  return g_test_run();
}
