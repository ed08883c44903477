/* Commands and cast entries as JSON text: what they mean, and what is said of wrong ones. */
#include <string.h>

#include "battles.h"
#include "model/fields/types.h"

#define BLOW "{\"attacker\": \"A\", \"target\": \"B\", "

typedef struct {
  RpBuild *build;
  RpRun *run;
  RpMessage message;
} Game;

static Game
start_game(void)
{
  g_autoptr(RpNode) root =
      rp_test_duel("/statuses/burn", "{}", PROBE, J([
                     { "do" : "damage", "amount" : "cmd.power" },
                     { "do" : "damage", "amount" : 1, "when" : "cmd.kind == '007'" }
                   ]),
                   NULL);
  RpBuild *build = rp_build_new(root, NULL);

  return (Game){ build, rp_run_new(rp_build_get_program(build), NULL) };
}

static void
clear_game(Game *game)
{
  rp_run_free(game->run);
  rp_build_free(game->build);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, clear_game)

/* The copy has no NUL, so that the sanitizer sees a read past the end. */
static RpError
push(Game *game, const char *json)
{
  g_autofree char *exact = g_memdup2(json, strlen(json));

  return rp_run_push_json(game->run, exact != NULL ? exact : "", strlen(json), &game->message);
}

static RpError
join(Game *game, const char *name, const char *json)
{
  return rp_run_join_json(game->run, name, json, strlen(json), &game->message);
}

/* What lands, without its ticks. */
static char *
finish(Game *game)
{
  g_autoptr(GRegex) ticks = g_regex_new("(^|(?<=; ))[0-9]+ ", 0, 0, NULL);
  g_autofree char *log = NULL;

  rp_run_close(game->run);
  rp_run_advance(game->run, RP_FOREVER);
  log = rp_test_transcribe(game->run, "damage heal miss status");
  return g_regex_replace_literal(ticks, log, -1, 0, "", 0, NULL);
}

static void
test_odd_spellings_mean_the_usual(void)
{
  static const char *const cases[][2] = {
    { "\xef\xbb\xbf{\" Attacker\": \"A\", \"TARGET \": \"B\", \"Hurt\": 310.0,} // done",
      "damage B 310 690" },
    { BLOW "\"hurt\": \" 1,370\", \"heal\": \"1 000\"}", "damage B 370 630" },
    { BLOW "\"hurt\": \"５\", \"miss\": \"0\", \"hp\": \"\", \"cmd\": null}", "damage B 5 995" },
    { BLOW "\"hurt\": 5, \"miss\": \"是\"}", "miss B" },
    { BLOW "\"hurt\": 0, \"heal\": 4}", "heal B 4 1000" },
    { BLOW "\"hurt\": 5, \"hits\": [{\"hurt\": 9}]}", "damage B 5 995" },
    { BLOW "\"hurt\": 5, \"status\": [\"burn\"]}", "damage B 5 995; status B burn=1" },
    { BLOW "\"cmd\": \"probe\", \" Power \": \"3\", \"kind\": \"007\"}",
      "damage B 3 997; damage B 1 996" },
    { BLOW "\"cmd\": \"probe\", \"power\": 7.9}", "damage B 7 993" },
    { "{\"attacker\": \"A\", \"target\": [\"B\", \"C\", \"B\"], \"hurt\": 5, "
      "\"results\": [{\"target\": \"B\", \"hurt\": 9}]}",
      "damage C 5 995; damage B 9 991" },
    { "[" BLOW "\"hurt\": 1}, " BLOW "\"hurt\": 2}]", "damage B 1 999; damage B 2 997" },
    { BLOW "\"hurt\": 1}\n" BLOW "\"hurt\": 2}\n", "damage B 1 999; damage B 2 997" },
    { "{\"Commands\": [" BLOW "\"hurt\": 1}]}", "damage B 1 999" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Game) game = start_game();
    RpError status = push(&game, cases[i][0]);
    g_autofree char *log = finish(&game);

    g_assert_cmpstr(game.message.text, ==, "");
    g_assert_cmpint(status, ==, RP_OK);
    g_assert_cmpstr(log, ==, cases[i][1]);
  }
}

static void
test_a_malformed_text_is_told_and_pushes_nothing(void)
{
  static const char *const cases[][2] = {
    { BLOW "\"hurt\": 12.5}", "/hurt: 12.5 is not a whole number that fits in 64 bits" },
    { BLOW "\"hurt\": 1e18}", "/hurt: 1e18 is not a whole number" },
    { BLOW "\"Heal\": \"1.000\"}", "/Heal: \"1.000\" has a point" },
    { BLOW "\"hp\": \"1.37E+03\"}", "/hp: \"1.37E+03\" has an exponent" },
    { BLOW "\"crit\": 2}", "/crit: 2 is neither true nor false" },
    { BLOW "\"round\": -1}", "/round: -1 is out of range (from 0 to 1000000000)" },
    { BLOW "\"cmd\": true}", "/cmd: true is not a name" },
    { BLOW "\"cell\": [1]}", "/cell: the list is not two whole numbers" },
    { BLOW "\"path\": \"2x\"}", "/path: \"2x\" holds more than" },
    { BLOW "\"changes\": {\"mp\": null}}", "/changes/mp: null is not a whole number" },
    { BLOW "\"results\": {}}", "/results: the object is not a list" },
    { BLOW "\"results\": [{\"target\": \"C\"}, {\"hurt\": 1}]}", "/results/1: a result needs" },
    { BLOW "\"results\": [{\"target\": \"C\", \"hits\": [{}, 3]}]}",
      "/results/0/hits/1: 3 is not" },
    { BLOW "\"hurt\": 1, \"Hurt\": 1}", "/Hurt: the key is repeated" },
    { BLOW "\"note\": 1, \"note \": 1}", "/note : the key is repeated" },
    { "{\"attacker\": \"A\", \"hurt\": 1}", "the command has an amount, but no \"target\"" },
    { "[" BLOW "\"hurt\": 1}, " BLOW "\"hurt\": []}]", "/1/hurt: the list is not" },
    { BLOW "\"hurt\": 1}\n\"attack\"", "/1: \"attack\" is not an object" },
    { "{\"commands\": [null]}", "/commands/0: null is not an object" },
    { BLOW "\n\"hurt\": 1", "line 2, column 10: The text ends too soon" },
    { "", "line 1, column 1: " },
  };
  g_auto(Game) game = start_game();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *start = NULL;

    g_assert_cmpint(push(&game, cases[i][0]), ==, RP_ERROR_MALFORMED);
    start = g_strndup(game.message.text, strlen(cases[i][1]));
    g_assert_cmpstr(start, ==, cases[i][1]);
  }
  g_assert_cmpint(rp_run_count_commands(game.run), ==, 0);
}

static void
test_an_unknown_actor_is_named_and_the_rest_play(void)
{
  g_auto(Game) game = start_game();
  g_autofree char *log = NULL;

  g_assert_cmpint(push(&game, "[{\"attacker\": 9}, " BLOW "\"hurt\": 2}]"), ==, RP_ERROR_UNKNOWN);
  g_assert_cmpstr(game.message.text, ==, "/0: there is no actor called \"9\"");
  log = finish(&game);
  g_assert_cmpstr(log, ==, "damage B 2 998");
  g_assert_cmpint(push(&game, "{}"), ==, RP_ERROR_CLOSED);
  g_assert_cmpstr(game.message.text, ==, "the run is closed");
}

static void
test_long_texts_leave_a_whole_message(void)
{
  g_auto(Game) game = start_game();
  g_autoptr(GString) name = g_string_new(NULL);
  g_autofree char *amount = NULL;
  g_autofree char *attacker = NULL;

  while (name->len < 1000)
    g_string_append(name, "龙");
  amount = g_strdup_printf("{\"changes\": {\"%s\": \"%s\"}}", name->str, name->str);
  attacker = g_strdup_printf("{\"attacker\": \"%s\"}", name->str);
  g_assert_cmpint(push(&game, amount), ==, RP_ERROR_MALFORMED);
  g_assert_true(g_utf8_validate(game.message.text, -1, NULL));
  g_assert_true(g_str_has_suffix(game.message.text, "fits in 64 bits"));
  g_assert_cmpint(push(&game, attacker), ==, RP_ERROR_UNKNOWN);
  g_assert_true(g_utf8_validate(game.message.text, -1, NULL));
}

static void
test_an_actor_joins_as_in_a_cast(void)
{
  g_auto(Game) game = start_game();
  const char *entry = J({
    "Character" : "soldier",
    "side" : " Right",
    "at" : "70, 80",
    "facing" : "6",
    "stats" : { "hp" : "1,200" },
    "note" : []
  });
  RpActorView actor;

  g_assert_cmpint(join(&game, "D", "{\"side\": \"up\"}"), ==, RP_ERROR_MALFORMED);
  g_assert_cmpstr(game.message.text, ==, "/side: \"up\" is neither \"left\" nor \"right\"");
  g_assert_cmpint(join(&game, "A", "{}"), ==, RP_ERROR_TAKEN);
  g_assert_cmpstr(game.message.text, ==, "there is already an actor called \"A\"");
  g_assert_cmpint(join(&game, "D", entry), ==, RP_OK);
  g_assert_true(rp_run_view_actor(game.run, rp_run_find_actor(game.run, "D"), 0, &actor));
  g_assert_cmpstr(actor.character, ==, "soldier");
  g_assert_cmpint(actor.side, ==, RP_SIDE_RIGHT);
  g_assert_cmpint(actor.x, ==, 70);
  g_assert_cmpint(actor.facing, ==, 6);
  g_assert_cmpint(actor.hp, ==, 1200);
}

/* Whether the reader takes @value for @key in a record of @type. */
static gboolean
is_taken(const RpType *type, const char *key, const char *value)
{
  g_auto(Game) game = start_game();
  g_autofree char *member = g_strdup_printf("\"%s\": %s", key, value);
  g_autofree char *json =
      type == &rp_result_type ? g_strdup_printf("{\"results\": [{\"Target\": \"B\", %s}]}", member)
      : type == &rp_hit_type
          ? g_strdup_printf("{\"results\": [{\"target\": \"B\", \"hits\": [{%s}]}]}", member)
          : g_strdup_printf("{%s}", member);

  return (type == &rp_cast_type ? join(&game, "D", json) : push(&game, json)) == RP_OK;
}

static void
assert_same_bound(const RpType *type, const RpField *field, double bound, gboolean is_within)
{
  g_autofree char *value = field->kind == RP_KIND_POINT ? g_strdup_printf("[0, %.0f]", bound)
                                                        : g_strdup_printf("%.0f", bound);

  if (is_taken(type, field->key, value) != is_within)
    g_error("The reader and the table differ over %s as %s.%s", value, type->name, field->key);
}

/* No key takes 0.5, but one that the reader does not know would pass as the user's own. */
static void
test_the_field_tables_list_what_is_read(void)
{
  const RpType *const types[] = { &rp_command_type, &rp_result_type, &rp_hit_type, &rp_cast_type };

  for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
    for (const RpField *field = types[i]->fields; field->key != NULL; field++) {
      if (is_taken(types[i], field->key, "0.5"))
        g_error("reading/command.c does not read %s.%s", types[i]->name, field->key);
      if (field->min == field->max)
        continue;
      assert_same_bound(types[i], field, field->min - 1, FALSE);
      assert_same_bound(types[i], field, field->min, TRUE);
      assert_same_bound(types[i], field, field->max, TRUE);
      assert_same_bound(types[i], field, field->max + 1, FALSE);
    }
  }
}

/* A form can give a command a key of its own that a file could not have. */
static void
test_a_slip_in_the_document_is_a_problem_at_its_field(void)
{
  g_autoptr(RpNode) root = rp_test_duel(COMMANDS, "[" BLOW "\"hurt\": 1}]", NULL);
  g_autoptr(RpNode) command =
      rp_node_with(rp_path_lookup(root, COMMANDS "/0"), "Crit", rp_node_new_text("perhaps"));
  g_autoptr(RpPlayback) playback =
      rp_test_play(rp_path_replace(root, COMMANDS "/0", rp_node_ref(command)));

  rp_assert_problem(playback, "bad-value", COMMANDS "/0/Crit");
  rp_assert_log(playback, "damage", "20 damage B 1 999");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/reading/odd-spellings", test_odd_spellings_mean_the_usual);
  g_test_add_func("/reading/malformed", test_a_malformed_text_is_told_and_pushes_nothing);
  g_test_add_func("/reading/unknown-actor", test_an_unknown_actor_is_named_and_the_rest_play);
  g_test_add_func("/reading/long-texts", test_long_texts_leave_a_whole_message);
  g_test_add_func("/reading/joining", test_an_actor_joins_as_in_a_cast);
  g_test_add_func("/reading/field-tables", test_the_field_tables_list_what_is_read);
  g_test_add_func("/reading/slip-in-document",
                  test_a_slip_in_the_document_is_a_problem_at_its_field);
  return g_test_run();
}
