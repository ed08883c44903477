/* The transport plays and steps the playhead, and sound is heard in playback alone. */
#include <math.h>

#include "editor/forms/pickers/option-list.h"
#include "editor/previews/voice.h"
#include "editor/stage/stage-driver.h"

/* A media backend that counts what it is asked to play. */

G_DECLARE_FINAL_TYPE(RpEar, rp_ear, RP, EAR, GtkMediaFile)

struct _RpEar {
  GtkMediaFile parent_instance;
};

G_DEFINE_FINAL_TYPE(RpEar, rp_ear, GTK_TYPE_MEDIA_FILE)

static guint n_heard;
static double volume_heard;
static GtkMediaStream *last_heard; /* weak */
/* Whether files are two seconds long and go on playing, or else end at once. */
static gboolean hears_music;

static gboolean
rp_ear_play(GtkMediaStream *stream)
{
  n_heard++;
  volume_heard = pow(gtk_media_stream_get_volume(stream), 3);
  g_set_weak_pointer(&last_heard, stream);
  return hears_music;
}

static void
rp_ear_pause(GtkMediaStream *stream)
{
}

static void
rp_ear_seek(GtkMediaStream *stream, gint64 timestamp)
{
  gtk_media_stream_seek_success(stream);
  gtk_media_stream_update(stream, timestamp);
}

static void
rp_ear_open(GtkMediaFile *file)
{
  g_assert_true(g_main_context_is_owner(NULL));
  if (hears_music)
    gtk_media_stream_stream_prepared(GTK_MEDIA_STREAM(file), TRUE, FALSE, TRUE,
                                     (gint64)2 * G_USEC_PER_SEC);
}

static void
rp_ear_class_init(RpEarClass *klass)
{
  GTK_MEDIA_FILE_CLASS(klass)->open = rp_ear_open;
  GTK_MEDIA_STREAM_CLASS(klass)->play = rp_ear_play;
  GTK_MEDIA_STREAM_CLASS(klass)->pause = rp_ear_pause;
  GTK_MEDIA_STREAM_CLASS(klass)->seek = rp_ear_seek;
}

static void
rp_ear_init(RpEar *self)
{
}

static void
test_stepping(void)
{
  static const struct {
    const char *keys;
    int tick;
  } steps[] = {
    { "period period Right", 3 }, { "comma", 2 },       { "bracketright", 90 },
    { "period bracketleft", 90 }, { "bracketleft", 0 }, { "comma", 0 },
  };
  const RpSight *sight = rp_open_stage(RP_FIGHT);

  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    rp_press(steps[i].keys);
    g_assert_cmpint(rp_get_tick(), ==, steps[i].tick);
    g_assert_cmpint(sight->scene.tick, ==, steps[i].tick);
  }
  rp_click("Forward One Picture");
  g_assert_cmpint(rp_get_tick(), ==, rp_playback_find_picture_change(sight->playback, 0, 1));
  rp_press("End");
  g_assert_cmpint(rp_get_tick(), ==, rp_run_get_duration(sight->run));
  rp_press("Home bracketright");
  rp_find("0:01.50");
  rp_find("frame 90");
}

static void
test_looping(void)
{
  const RpSight *sight = rp_open_stage(RP_FIGHT);

  rp_choose("Speed", "4×");
  rp_player_seek(sight->player, 100);
  rp_press("i");
  rp_player_seek(sight->player, 160);
  rp_press("o");
  rp_player_seek(sight->player, 159);
  rp_click("Play");
  rp_wait_until(rp_get_tick() < 159);
  g_assert_cmpint(rp_get_tick(), >=, 100);
  rp_press("period");
  g_assert_false(rp_player_get_playing(sight->player));
}

static void
play_to_the_end(RpPlayer *player)
{
  g_object_set(player, "speed", 4.0, "tick", 100, "playing", TRUE, NULL);
  rp_wait_until(!rp_player_get_playing(player));
}

static void
copy_clang(void)
{
  g_autoptr(GFile) sound = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "../data/examples/raid/sounds/clang.wav", NULL));
  g_autoptr(GFile) copy = g_file_new_for_path(rp_test_path("clang.wav"));

  g_assert_true(g_file_copy(sound, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
}

static void
test_sound(void)
{
  const RpSight *sight;

  copy_clang();
  sight = rp_open_stage(RP_FIGHT);
  n_heard = 0;
  rp_player_seek(sight->player, 29);
  rp_press("period period End");
  g_assert_cmpuint(n_heard, ==, 0);

  play_to_the_end(sight->player);
  rp_wait_until(n_heard == 1);
  g_assert_cmpfloat_with_epsilon(volume_heard, 0.5, 1e-6);

  rp_click("Mute");
  play_to_the_end(sight->player);
  g_assert_cmpuint(n_heard, ==, 1);
}

static void
test_lists_play_sounds(void)
{
  copy_clang();
  rp_open_stage(RP_FIGHT);
  n_heard = 0;
  rp_click("clang.wav");
  rp_wait_until(n_heard == 1);

  rp_session_set(rp_driver_get_session(), "/moves/lunge/steps/2/file", NULL, "Edit", NULL);
  rp_select("/moves/lunge/steps/2");
  rp_player_set_playing(rp_get_player(), FALSE);
  gtk_widget_grab_focus(rp_find_in(NULL, GTK_TYPE_ENTRY, "Sound"));
  rp_press("Down");
  rp_find_in(NULL, RP_TYPE_OPTION_LIST, NULL);
  rp_press("Down");
  rp_wait_until(n_heard == 2);
  rp_press("Return");
  rp_assert_json("/moves/lunge/steps/2/file", "\"clang.wav\"");
}

static void
test_music(void)
{
  /* clang-format off */
  const char *project = RP_JSON({ "riposte": 2,
    "moves": { "attack": { "steps": [{ "do": "wait", "ms": 600000 }] } },
    "battles": { "b": { "music": "clang.wav", "music_volume": 25, "cast": { "A": {} },
                        "commands": [{ "attacker": "A" }] } } });
  /* clang-format on */
  RpPlayer *player;

  copy_clang();
  hears_music = TRUE;
  n_heard = 0;
  player = rp_open_stage(project)->player;
  rp_press("period period");
  g_assert_cmpuint(n_heard, ==, 0);

  g_object_set(player, "speed", 0.1, "playing", TRUE, NULL);
  rp_wait_until(n_heard == 1);
  g_assert_cmpfloat_with_epsilon(volume_heard, 0.25, 1e-6);
  g_assert_true(gtk_media_stream_get_loop(last_heard));

  /* Three seconds are one into its second round. */
  rp_player_seek(player, 180);
  rp_wait_until(n_heard == 2);
  g_assert_cmpint(gtk_media_stream_get_timestamp(last_heard), >, G_USEC_PER_SEC);
  g_assert_cmpint(gtk_media_stream_get_timestamp(last_heard), <=,
                  (gint64)(rp_get_tick() - 120) * G_USEC_PER_SEC / 60);

  rp_click("Mute");
  g_assert_false(gtk_media_stream_get_playing(last_heard));
  rp_click("Mute");
  rp_wait_until(n_heard == 3);
  rp_player_set_playing(player, FALSE);
  g_assert_false(gtk_media_stream_get_playing(last_heard));
  hears_music = FALSE;
}

static void
test_other_files_are_silent(void)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  RpVoice *voice;

  rp_test_write("clang.wav", "#EXTM3U\n");
  n_heard = 0;
  voice = rp_voice_new(art, "clang.wav");
  rp_voice_play(voice, 1);
  rp_wait_until(!rp_voice_is_busy(voice));
  g_assert_cmpuint(n_heard, ==, 0);
  rp_voice_free(voice);
}

int
main(int argc, char **argv)
{
  g_setenv("GTK_MEDIA", "ear", TRUE);
  g_io_extension_point_register(GTK_MEDIA_FILE_EXTENSION_POINT_NAME);
  g_io_extension_point_implement(GTK_MEDIA_FILE_EXTENSION_POINT_NAME, rp_ear_get_type(), "ear", 0);
  rp_driver_init(&argc, &argv);
  rp_driver_add("/transport/steps-by-tick-picture-and-command", test_stepping);
  rp_driver_add("/transport/loops-within-the-range", test_looping);
  rp_driver_add("/transport/sound-is-heard-only-in-playback", test_sound);
  rp_driver_add("/transport/lists-play-sounds", test_lists_play_sounds);
  rp_driver_add("/transport/music-follows-the-playhead", test_music);
  rp_driver_add("/transport/a-file-that-is-no-sound-is-not-opened", test_other_files_are_silent);
  return rp_driver_run();
}
