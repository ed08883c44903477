/* Texts: their values, their languages, and how they are set in lines. */
#include "battles.h"
#include "compile/program-writer.h"
#include "compile/wording.h"
#include "runtime/drawing/pieces.h"
#include "runtime/drawing/typesetting.h"

#define HIT           \
  J([ {               \
    "attacker" : "A", \
    "target" : "B",   \
    "cmd" : "probe",  \
    "hurt" : 310,     \
    "line" : "Hah",   \
    "combo" : 4       \
  } ])

/* The text of the last item of @kind, or its clip. The caller frees it. */
static char *
read_item(const RpRun *run, int tick, RpItemKind kind, gboolean clip)
{
  g_auto(RpScene) scene = { 0 };
  const char *text = NULL;

  g_assert_cmpint(rp_run_sample(run, tick, &scene), ==, RP_OK);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == kind)
      text = clip ? scene.items[i].clip : scene.items[i].text;
  }
  return g_strdup(text);
}

#define assert_item(run, tick, kind, clip, expected)          \
  G_STMT_START                                                \
  {                                                           \
    g_autofree char *read = read_item(run, tick, kind, clip); \
    g_assert_cmpstr(read, ==, expected);                      \
  }                                                           \
  G_STMT_END

static RpPlayback *
play_popup(const char *text)
{
  g_autofree char *steps =
      g_strdup_printf(J([
                        { "do" : "damage" }, { "do" : "popup", "text" : "%s", "wait" : false },
                        { "do" : "set", "stat" : "rage", "value" : 9 }
                      ]),
                      text);

  return rp_test_play_duel(PROBE, steps, COMMANDS, HIT, "/moves/probe/title",
                           J("Probe {cmd.combo}"), "/characters/soldier/title",
                           J("Guard {self.hp}"));
}

static void
test_values_are_those_of_the_moment(void)
{
  static const char *const cases[][2] = {
    { "{cmd.hurt} of {target.max_hp}", "310 of 1000" },
    { "{self.rage}", "0" },
    { "{self.name} at {target.name}", "Guard 1000 at Guard 690" },
    { "{cmd.cmd}!", "Probe 4!" },
    { "{cmd.line} x{cmd.combo}{cmd.absent}", "Hah x40" },
    { "{ cmd.hurt * 4000 : short } {0 - cmd.hurt * 4000:grouped}", "1.2M -1,240,000" },
    { "{{a}} b}", "{a} b}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpPlayback) playback = play_popup(cases[i][0]);

    g_assert_null(rp_problems_find_error(rp_playback_get_problems(playback)));
    assert_item(rp_playback_get_run(playback), 30, RP_ITEM_POPUP, FALSE, cases[i][1]);
  }
}

static void
test_a_faulty_text_is_a_problem_and_still_shows(void)
{
  g_autoptr(RpPlayback) open = play_popup("a {self.hp");
  g_autoptr(RpPlayback) form = play_popup("{self.hp:tiny}");
  g_autoptr(RpPlayback) name = play_popup("{name}");

  rp_assert_problem(open, "bad-text", PROBE "/1/text");
  assert_item(rp_playback_get_run(open), 30, RP_ITEM_POPUP, FALSE, "a {self.hp");
  rp_assert_problem(form, "bad-text", PROBE "/1/text");
  rp_assert_problem(name, "bad-expression", PROBE "/1/text");
}

static void
test_a_value_rolls_none_of_the_battles_dice(void)
{
  const char *steps =
      J([ { "do" : "popup", "text" : "%s" }, { "do" : "damage", "amount" : "random(1, 900)" } ]);
  g_autoptr(GString) with = g_string_new(steps);
  g_autoptr(RpPlayback) plain = rp_test_play_duel(PROBE, steps, COMMANDS, HIT);
  g_autofree char *log = rp_test_transcribe(rp_playback_get_run(plain), "damage fault");

  g_string_replace(with, "%s", "{random(1, 6) / 0}", 1);
  g_autoptr(RpPlayback) rolled = rp_test_play_duel(PROBE, with->str, COMMANDS, HIT);
  rp_assert_log(rolled, "damage fault", log);
}

static void
test_a_title_that_holds_itself_ends(void)
{
  g_autoptr(RpPlayback) playback =
      rp_test_play_duel(PROBE, J([ { "do" : "popup", "text" : "{self.name}" } ]), COMMANDS, HIT,
                        "/characters/soldier/title", J("Sir {self.name}"));

  assert_item(rp_playback_get_run(playback), 5, RP_ITEM_POPUP, FALSE, "Sir Sir A");
}

static void
test_the_braces_of_an_old_project_stay_braces(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play(rp_test_parse(J({
    "riposte" : 1,
    "moves" : { "m" : { "steps" : [ { "do" : "popup", "text" : "{{self.hp} {" } ] } },
    "battles" :
        { "b" : { "cast" : { "A" : {} }, "commands" : [ { "attacker" : "A", "cmd" : "m" } ] } }
  })));

  assert_item(rp_playback_get_run(playback), 5, RP_ITEM_POPUP, FALSE, "{{self.hp} {");
}

static void
test_a_game_picks_the_nearest_language(void)
{
  g_autoptr(RpNode) root = rp_test_duel(
      PROBE, J([
        { "do" : "banner", "wait" : false },
        { "do" : "popup", "text" : "{self.name} hits {target.name} for {cmd.hurt * 400:short}" }
      ]),
      COMMANDS, HIT, "/translations", J({
        "zh-CN" : {
          "texts" : {
            "probe" : "试探",
            "A" : "甲",
            "{self.name} hits {target.name} for {cmd.hurt * 400:short}" :
                "{target.name}被{self.name}打了{cmd.hurt*400:short}"
          }
        },
        "zh-TW" : { "texts" : { "probe" : "試探" } },
        "de" : {
          "texts" :
              { "{self.name} hits {target.name} for {cmd.hurt * 400:short}" :
                    "{self.hp} Punkte" }
        }
      }),
      NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, &(RpBuildOptions){ .all_languages = TRUE });
  g_autoptr(GBytes) json = rp_program_write_json(rp_build_get_program(build));
  g_autoptr(RpProgram) program = rp_program_load_own(json);
  g_autoptr(RpRun) run = rp_run_new(program, NULL);

  rp_run_play_stored(run);
  g_assert_cmpint(rp_program_count(program, RP_THING_LANGUAGE), ==, 4);
  assert_item(run, 9, RP_ITEM_POPUP, FALSE, "A hits B for 124K");
  g_assert_cmpint(rp_run_set_language(run, "zh_CN.UTF-8"), ==, RP_OK);
  assert_item(run, 9, RP_ITEM_POPUP, FALSE, "B被甲打了12.4万");
  assert_item(run, 9, RP_ITEM_BANNER, FALSE, "试探");
  g_assert_cmpint(rp_run_set_language(run, "zh-Hant-HK"), ==, RP_OK);
  assert_item(run, 9, RP_ITEM_BANNER, FALSE, "試探");
  g_assert_cmpint(rp_run_set_language(run, "fr"), ==, RP_ERROR_UNKNOWN);
  g_assert_cmpint(rp_run_set_language(run, NULL), ==, RP_ERROR_UNKNOWN);
  g_assert_cmpstr(rp_run_get_language(run), ==, "zh-TW");
  /* A translation with a value of its own gives way to the source. */
  g_assert_cmpint(rp_run_set_language(run, "DE-at"), ==, RP_OK);
  assert_item(run, 9, RP_ITEM_POPUP, FALSE, "A hits B for 124K");
}

static void
test_numbers_are_written_as_their_language_does(void)
{
  static const struct {
    gint64 value;
    RpForm form;
    const char *language, *text;
  } cases[] = {
    { 999, RP_FORM_SHORT, "en", "999" },
    { 1000, RP_FORM_SHORT, "en", "1K" },
    { 999999, RP_FORM_SHORT, "en", "999K" },
    { 1299999, RP_FORM_SHORT, "de", "1,2M" },
    { 9999, RP_FORM_SHORT, "zh", "9999" },
    { 120000, RP_FORM_SHORT, "zh-CN", "12万" },
    { -350000000, RP_FORM_SHORT, "zh-TW", "-3.5億" },
    { G_MININT64, RP_FORM_SHORT, "en", "-9223372T" },
    { G_MININT64, RP_FORM_GROUPED, "fr",
      "-9\u00a0223\u00a0372\u00a0036\u00a0854\u00a0775\u00a0808" },
    { 100000, RP_FORM_GROUPED, "", "100,000" },
  };
  char text[RP_MAX_NUMBER_BYTES];

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    rp_number_write(cases[i].value, cases[i].form, cases[i].language, text);
    g_assert_cmpstr(text, ==, cases[i].text);
  }
}

static void
test_dialogue_has_a_speaker_and_one_line_at_a_time(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      COMMANDS, HIT, "/characters/soldier/title", J("Guard"), PROBE, J([
        { "do" : "say", "text" : "Yield, {target.name}!", "ms" : 500 }, {
          "do" : "say",
          "who" : "target",
          "speaker" : "A voice",
          "text" : "Never",
          "ms" : 1000,
          "wait" : false
        },
        { "do" : "wait", "ms" : 500 },
        { "do" : "say", "text" : "Silence fell.", "narration" : true, "ms" : 1000 }
      ]));
  const RpRun *run = rp_playback_get_run(playback);

  assert_item(run, 29, RP_ITEM_DIALOGUE, FALSE, "Yield, Guard!");
  assert_item(run, 29, RP_ITEM_DIALOGUE, TRUE, "Guard");
  assert_item(run, 30, RP_ITEM_DIALOGUE, TRUE, "A voice");
  g_assert_cmpint(rp_test_find_item(playback, 30, RP_ITEM_DIALOGUE, RP_NONE).actor, ==, B);
  assert_item(run, 70, RP_ITEM_DIALOGUE, FALSE, "Silence fell.");
  assert_item(run, 70, RP_ITEM_DIALOGUE, TRUE, NULL);
  assert_item(run, 120, RP_ITEM_DIALOGUE, FALSE, NULL);
}

static void
test_values_outlast_forgetting(void)
{
  g_autoptr(RpNode) root =
      rp_test_duel(PROBE, J([ { "do" : "popup", "text" : "{cmd.n}", "ms" : 1000 } ]), NULL);
  g_autoptr(RpBuild) build = rp_build_new(root, NULL);
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(build), NULL);

  for (int i = 0; i < 40; i++) {
    g_autofree char *number = g_strdup_printf("%d", i);

    rp_run_push(
        run, &(RpCommand){ "A", "probe", .values = &(RpValue){ "n", .number = i }, .n_values = 1 });
    rp_run_advance(run, 60 * i + 30);
    rp_run_forget(run, 60 * i + 30);
    assert_item(run, 60 * i + 30, RP_ITEM_POPUP, FALSE, number);
  }
}

/* ---- Lines ---- */

/* Every character is 10 wide. */
static bool
find_picture(int32_t index, int32_t density, RpRegion *region, void *program)
{
  RpPicture picture;

  rp_program_get_picture(program, index, &picture);
  *region =
      (RpRegion){ .frame_width = 10 * (int)g_utf8_strlen(picture.clip, -1), .frame_height = 20 };
  return true;
}

/* The font that can spell the popup. Its outline is taken out of the box. */
static int
find_font(const RpBuild *build, RpTextBox *box)
{
  const GArray *showings = rp_build_get_showings(build);

  for (guint i = 0; i < showings->len; i++) {
    const RpShowing *showing = &g_array_index(showings, RpShowing, i);

    if (g_strcmp0(rp_build_get_phrase_path(build, showing->phrase), PROBE "/0/text") == 0) {
      box->width += 2 * rp_build_get_program(build)->fonts[showing->font].outline;
      return showing->font;
    }
  }
  g_assert_not_reached();
}

/* The lines of @text in @box from left to right, with | between them, and then any shrinkage. */
static char *
set_lines(const char *text, RpTextBox box)
{
  g_autofree char *steps = g_strdup_printf(J([ { "do" : "popup", "text" : "%s" } ]), text);
  g_autoptr(RpPlayback) playback = rp_test_play_duel(PROBE, steps, COMMANDS, HIT);
  g_autofree char *shown = read_item(rp_playback_get_run(playback), 5, RP_ITEM_POPUP, FALSE);
  const RpProgram *program = rp_run_get_program(rp_playback_get_run(playback));
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  RpCanvas canvas = { list, program, &(RpScene){ 0 }, { 1, find_picture, NULL, (void *)program } };
  RpPen pen = { &canvas, .scale = 1 };
  int font = find_font(rp_playback_get_build(playback), &box);
  GString *lines = g_string_new(NULL);
  RpParagraph paragraph;

  g_assert_true(rp_paragraph_set(&paragraph, &pen, font, box, shown));
  g_assert_cmpfloat(paragraph.width, <=, box.width);
  RP_FOR_EACH (i, paragraph.pieces) {
    const RpPiece *piece = rp_piece_get(&pen, i);
    RpPicture picture;

    if (i > paragraph.pieces.first && piece->line > piece[-1].line)
      g_string_append_c(lines, '|');
    if (rp_program_get_picture(program, piece->picture, &picture))
      g_string_append(lines, picture.clip);
  }
  if (paragraph.shrinkage > 0)
    g_string_append_printf(lines, " -%d%%", paragraph.shrinkage);
  return g_string_free(lines, FALSE);
}

static void
test_lines_break_where_their_script_allows(void)
{
  static const struct {
    const char *text;
    RpTextBox box;
    const char *lines;
  } cases[] = {
    { "one two three", { 70, 3 }, "one two |three" },
    { "one\\ntwo", { 500, 3 }, "one|two" },
    { "well-made x -{cmd.hurt}", { 50, 4 }, "well-|made |x |-310" },
    { "一二三，四五「六七」", { 30, 5 }, "一二|三，四|五「六|七」" },
    { "一二{cmd.hurt}点", { 40, 3 }, "一二|310点" },
    { "aaaaaaaaaaaaaaaabbbbbbbbbbbbbbbbcc", { 200, 3 }, "aaaaaaaaaaaaaaaa|bbbbbbbbbbbbbbbbcc" },
    { "one two", { 60, 1 }, "one two -15%" },
    { "one two three four", { 50, 1 }, "one two… -50%" },
    { "אב גד {cmd.hurt} ab cd הו", { 110, 2 }, "310 גד אב |הו ab cd" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *lines = set_lines(cases[i].text, cases[i].box);

    g_assert_cmpstr(lines, ==, cases[i].lines);
  }
}

#define ADD(name) g_test_add_func("/texts/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(values_are_those_of_the_moment);
  ADD(a_faulty_text_is_a_problem_and_still_shows);
  ADD(a_value_rolls_none_of_the_battles_dice);
  ADD(a_title_that_holds_itself_ends);
  ADD(the_braces_of_an_old_project_stay_braces);
  ADD(a_game_picks_the_nearest_language);
  ADD(numbers_are_written_as_their_language_does);
  ADD(dialogue_has_a_speaker_and_one_line_at_a_time);
  ADD(values_outlast_forgetting);
  ADD(lines_break_where_their_script_allows);
  return g_test_run();
}
