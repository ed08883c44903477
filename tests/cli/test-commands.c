/* riposte-cli, as a build script meets it. */
#include <glib/gstdio.h>

#include "draw/pictures.h"
#include "model/json/json.h"

#define assert_exits(wanted, text, ...)                         \
  G_STMT_START                                                  \
  {                                                             \
    g_autoptr(RpTestOutput) output_ = rp_test_cli(__VA_ARGS__); \
    rp_assert_contains(output_->err, text);                     \
    g_assert_cmpint(output_->status, ==, wanted);               \
  }                                                             \
  G_STMT_END
#define assert_succeeds(...) assert_exits(0, "", __VA_ARGS__)

/* Writes the duel with one piece of its text replaced, and returns its path. */
static const char *
write_variant(const char *find, const char *replacement)
{
  g_autoptr(GString) text = g_string_new(TEST_DUEL);

  test_write_duel();
  g_assert_cmpuint(g_string_replace(text, find, replacement, 1), ==, 1);
  return rp_test_write("variant.riposte.json", text->str);
}

static void
assert_same_json(const char *actual, const char *wanted)
{
  g_autoptr(RpNode) first = rp_json_read(actual, strlen(actual), NULL);
  g_autoptr(RpNode) second = rp_json_read(wanted, strlen(wanted), NULL);

  g_assert_nonnull(first);
  g_assert_true(rp_node_equal(first, second));
}

static void
test_no_output_replaces_the_project(void)
{
  const char *project = test_write_duel();
  g_autoptr(GFile) link = g_file_new_for_path(rp_test_path("link.json"));

  g_assert_true(g_file_make_symbolic_link(link, project, NULL, NULL));
  assert_exits(2, "one of the inputs", "export", project, "--format", "commands", "-o",
               g_file_peek_path(link));
  assert_exits(2, "one of the inputs", "frame", project, "-o", project);
  assert_exits(2, "one of the inputs", "frame", g_file_peek_path(link), "-o", project);
}

static void
test_a_path_need_not_be_utf_8(void)
{
  const char *project = rp_test_write(
      "caf\xe9.json", "{\"riposte\": 2, \"battles\": {\"b\": {\"cast\": {\"A\": {}}}}}");
  const char *commands = rp_test_write("th\xe9.csv", "attacker,target\nA,Nobody\n");

  assert_exits(1, "caf\uFFFD.json: There is no battle called", "run", project, "--battle", "c");
  assert_exits(1, "th\uFFFD.csv: command 1", "run", project, "--commands", commands);
}

static void
test_help_and_version(void)
{
  g_autoptr(RpTestOutput) help = rp_test_cli("--help");
  g_autoptr(RpTestOutput) run_help = rp_test_cli("run", "--help");
  g_autoptr(RpTestOutput) version = rp_test_cli("--version");

  g_assert_cmpint(help->status + run_help->status + version->status, ==, 0);
  rp_assert_contains(help->out, "render");
  rp_assert_contains(run_help->out, "--commands");
  g_assert_true(g_regex_match_simple("^riposte-cli \\d+\\.\\d+", version->out, 0, 0));
}

static void
test_a_wrong_call_exits_with_2(void)
{
  const char *duel = test_write_duel();
  const char *out = rp_test_path("out.avi");

  assert_exits(2, "dance", "dance");
  assert_exits(2, "PROJECT", "run");
  assert_exits(2, "--loud", "run", duel, "--loud");
  assert_exits(2, "many", "run", duel, "--seed", "many");
  assert_exits(2, "-o", "export", duel);
  assert_exits(2, "pdf", "export", duel, "-o", out, "--format", "pdf");
  assert_exits(2, "--tick", "frame", duel, "-o", out, "--tick", "-1");
  assert_exits(2, ".webm", "render", duel, "-o", out);
}

static void
test_a_faulty_input_exits_with_1_and_is_named(void)
{
  const char *duel = test_write_duel();
  const char *stranger = rp_test_write("stranger.csv", "attacker,target,hurt\nA,B,1\nA,Z,1\n");
  g_autofree char *unwritable = g_build_filename(duel, "frame.png", NULL);

  assert_exits(1, "absent.json", "run", rp_test_path("absent.json"));
  assert_exits(1, "cut.json", "check", rp_test_write("cut.json", "{\"riposte\": 1,"));
  assert_exits(1, "\n  duel", "run", duel, "--battle", "决斗");
  assert_exits(1, "stranger.csv: command 2: error", "run", duel, "--commands", stranger);
  assert_exits(1, "frame.png", "frame", duel, "-o", unwritable);
  assert_exits(1, "ends at tick", "render", duel, "--from", "9999", "-o", rp_test_path("late"));
}

static void
test_run_prints_the_battle(void)
{
  const char *duel = test_write_duel();
  g_autoptr(RpTestOutput) log = rp_test_cli("run", duel);
  g_autoptr(RpTestOutput) json = rp_test_cli("run", duel, "--json", "--seed", "-5");

  rp_assert_contains(log->out, "0:00.33     20  B loses 310");
  rp_assert_contains(log->out, "A: 410/500");
  rp_assert_contains(json->out, "\"result\": \"left\",\n  \"ticks\": 105,\n  \"seed\": -5,");
  rp_assert_contains(
      json->out,
      "\"A\": { \"side\": \"left\", \"hp\": 410, \"max_hp\": 500, \"x\": 100, \"y\": 200 }");
  rp_assert_contains(
      json->out,
      "{ \"tick\": 90, \"kind\": \"damage\", \"actor\": \"B\", \"amount\": 370, \"hp\": 0,");
}

static void
test_commands_come_from_a_file_in_any_encoding(void)
{
  const char *duel = test_write_duel();
  const char *table = rp_test_write("latin.csv", "attacker;target;hurt;note\nB;A;500;caf\xe9\n");
  g_autoptr(RpTestOutput) output =
      rp_test_cli("run", duel, "--json", "--commands", table, "--encoding", "ISO-8859-1");

  rp_assert_contains(output->out, "\"result\": \"right\"");
  assert_exits(1, "--encoding", "run", duel, "--commands", table);
}

static void
test_warnings_pass_and_errors_stop(void)
{
  g_autoptr(RpTestOutput) json = rp_test_cli("check", write_variant("370", "1"), "--json");

  g_assert_cmpint(json->status, ==, 0);
  rp_assert_contains(json->out, "\"severity\": \"warning\", \"code\": \"undecided\"");
  assert_exits(0, "[undecided]", "run", write_variant("370", "1"));
  assert_exits(1, "[undecided]", "check", "--strict", write_variant("370", "1"));
  assert_exits(0, "", "check", "--strict", write_variant("370", "370"));

  const char *broken = write_variant("\"target\": \"A\"", "\"target\": \"Z\"");
  assert_exits(1, "/battles/duel/commands/1/target: error", "check", broken);
  assert_exits(1, "[unknown-reference]", "run", broken);
}

static void
test_missing_art_stops_only_check_and_export(void)
{
  const char *project = write_variant("attack.png", "lost.png");

  assert_succeeds("run", project);
  assert_succeeds("frame", project, "-o", rp_test_path("frame.png"));
  assert_exits(1, "lost.png", "check", project);
  assert_exits(1, "lost.png", "export", project, "-o", rp_test_path("out"));
  g_assert_false(test_exists(rp_test_path("out")));
}

static void
test_each_frame_shows_for_five_ticks(void)
{
  const char *duel = test_write_duel();

  assert_succeeds("render", duel, "-o", rp_test_path("frames"), "--to", "34");
  g_assert_false(test_exists(rp_test_path("frames/frame-00035.png")));
  for (int tick = 0; tick <= 34; tick++) {
    g_autofree char *name = g_strdup_printf("frames/frame-%05d.png", tick);
    g_autoptr(GdkPixbuf) picture = test_load_image(rp_test_path(name));

    if (tick < 20)
      g_assert_cmphex(test_get_color(picture, 110, 195), ==,
                      TEST_FRAME_COLOR(TEST_ATTACK, tick / 5));
    else
      g_assert_cmphex(test_get_color(picture, 210, 195), ==,
                      TEST_FRAME_COLOR(TEST_DEFENSE, tick / 5 - 4));
    g_assert_cmphex(test_get_color(picture, 230, 195), ==, TEST_WHITE);
  }
  assert_succeeds("frame", duel, "--tick", "27", "-o", rp_test_path("27.png"));
  g_assert_true(test_files_equal(rp_test_path("27.png"), rp_test_path("frames/frame-00027.png")));
}

static void
test_the_export_stands_alone_and_repeats(void)
{
  const char *duel = test_write_duel();
  const char *script = rp_test_path("two/script.json");
  g_autoptr(RpTestOutput) before = rp_test_cli("run", duel, "--json");

  assert_succeeds("frame", duel, "--tick", "27", "-o", rp_test_path("before.png"));
  assert_succeeds("export", duel, "-o", rp_test_path("one"));
  assert_succeeds("export", duel, "-o", rp_test_path("two"));
  /* The manifest holds a checksum of every other file. */
  g_assert_true(test_files_equal(rp_test_path("one/riposte-export.json"),
                                 rp_test_path("two/riposte-export.json")));

  g_assert_cmpint(remove(rp_test_path("stand.png")) + remove(rp_test_path("defense.png")), ==, 0);
  g_autoptr(RpTestOutput) after = rp_test_cli("run", script, "--json");
  assert_succeeds("frame", script, "--tick", "27", "-o", rp_test_path("after.png"));
  g_assert_cmpstr(after->out, ==, before->out);
  g_assert_true(test_files_equal(rp_test_path("before.png"), rp_test_path("after.png")));
}

static void
test_a_full_disk_leaves_the_last_export_whole(void)
{
  const char *out = rp_test_path("out");

  assert_succeeds("export", test_write_duel(), "-o", out);

  g_autofree char *before = rp_test_read(rp_test_path("out/script.json"));
  g_autoptr(RpTestOutput) output = rp_test_run(
      (const char *const[]){ "sh", "-c", "ulimit -f 1 && exec \"$@\"", "sh", RP_TEST_CLI, "export",
                             write_variant("310", "311"), "-o", out, NULL });
  g_autofree char *after = rp_test_read(rp_test_path("out/script.json"));

  g_assert_cmpint(output->status, ==, 1);
  rp_assert_contains(output->err, "script.json");
  g_assert_cmpstr(after, ==, before);
}

static void
test_commands_export_as_they_were_written(void)
{
  assert_succeeds("export", test_write_duel(), "--format", "commands", "-o",
                  rp_test_path("c.json"));

  g_autofree char *text = rp_test_read(rp_test_path("c.json"));
  assert_same_json(text, RP_JSON([
                     { "attacker" : "A", "target" : "B", "hurt" : 310, "skillId" : 7 },
                     { "attacker" : "B", "target" : "A", "hurt" : 90 },
                     { "attacker" : "A", "target" : "B", "hurt" : 370 }
                   ]));
}

static void
test_a_timeline_of_many_hours_is_refused(void)
{
  const char *project = rp_test_write(
      "long.riposte.json", RP_JSON({
        "riposte" : 1,
        "moves" : { "nap" : { "steps" : [ { "do" : "wait", "ms" : 20000000 } ] } },
        "battles" : {
          "long" : { "cast" : { "A" : {} }, "commands" : [ { "attacker" : "A", "cmd" : "nap" } ] }
        }
      }));

  assert_exits(1, "4 hours", "export", project, "--format", "timeline", "-o",
               rp_test_path("t.json"));
}

static void
test_videos_have_every_frame(void)
{
  /* The names would be an option or a pattern to ffmpeg, and 33% gives an odd height. */
  static const char *const films[][2] = {
    { "-y %d.GIF", "gif,106,79,7" },
    { "a:b.mp4", "h264,106,80,7" },
    { "影.webm", "vp9,106,80,7" },
  };
  const char *duel = test_write_duel();

  for (gsize i = 0; i < G_N_ELEMENTS(films); i++) {
    const char *path = rp_test_path(films[i][0]);

    assert_succeeds("render", duel, "-o", path, "--move", "attack", "--from", "2", "--to", "32",
                    "--fps", "12", "--scale", "33");

    g_autoptr(RpTestOutput) probe = rp_test_run((const char *const[]){
        "ffprobe", "-v", "error", "-count_frames", "-of", "csv", "-show_entries",
        "stream=codec_name,width,height,nb_read_frames", path, NULL });
    rp_assert_contains(probe->out, films[i][1]);
  }
}

static void
test_without_ffmpeg_it_says_what_to_install(void)
{
  g_autoptr(RpTestOutput) output =
      rp_test_run((const char *const[]){ "env", "PATH=", RP_TEST_CLI, "render", test_write_duel(),
                                         "-o", rp_test_path("a.gif"), NULL });

  g_assert_cmpint(output->status, ==, 1);
  rp_assert_contains(output->err, "apt install ffmpeg");
}

static void
test_an_ffmpeg_that_lacks_the_encoder_is_named(void)
{
  g_autofree char *path = g_strconcat("PATH=", rp_test_path("."), NULL);
  g_autoptr(RpTestOutput) output = NULL;

  g_assert_no_errno(g_chmod(
      rp_test_write("ffmpeg", "#!/bin/sh\n[ \"$1\" = -encoders ] && echo ' V..... gif '"), 0700));
  output = rp_test_run((const char *const[]){ "env", path, RP_TEST_CLI, "render", test_write_duel(),
                                              "-o", rp_test_path("a.mp4"), "--to", "2", NULL });
  g_assert_cmpint(output->status, ==, 1);
  rp_assert_contains(output->err, "without the encoder “libx264”");
}

/* Browsers would stretch a frame of 10 ms to 100. */
static void
test_a_gif_has_at_most_50_frames_a_second(void)
{
  const char *path = rp_test_path("a.gif");
  g_autoptr(RpTestOutput) probe = NULL;

  assert_succeeds("render", test_write_duel(), "-o", path, "--to", "6", "--fps", "60", "--scale",
                  "33");
  probe =
      rp_test_run((const char *const[]){ "ffprobe", "-v", "error", "-min_delay", "0", "-of", "csv",
                                         "-show_entries", "packet=duration", path, NULL });
  rp_assert_contains(probe->out, "packet,2\n");
  g_assert_null(strstr(probe->out, "packet,1\n"));
}

#define ADD(name) g_test_add_func("/cli/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(help_and_version);
  ADD(a_path_need_not_be_utf_8);
  ADD(a_wrong_call_exits_with_2);
  ADD(no_output_replaces_the_project);
  ADD(a_faulty_input_exits_with_1_and_is_named);
  ADD(run_prints_the_battle);
  ADD(commands_come_from_a_file_in_any_encoding);
  ADD(warnings_pass_and_errors_stop);
  ADD(missing_art_stops_only_check_and_export);
  ADD(each_frame_shows_for_five_ticks);
  ADD(the_export_stands_alone_and_repeats);
  ADD(a_full_disk_leaves_the_last_export_whole);
  ADD(commands_export_as_they_were_written);
  ADD(a_timeline_of_many_hours_is_refused);
  ADD(videos_have_every_frame);
  ADD(without_ffmpeg_it_says_what_to_install);
  ADD(an_ffmpeg_that_lacks_the_encoder_is_named);
  ADD(a_gif_has_at_most_50_frames_a_second);
  return g_test_run();
}
