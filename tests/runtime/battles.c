#include "battles.h"

#include <json-glib/json-glib.h>

/* clang-format off */
static const char duel[] = J({ "riposte": 2,
  "sprites": { "soldier": { "clips": {
    "stand": { "image": "s.png", "frames": 2, "loop": true },
    "attack": { "image": "a.png", "frames": 4 },
    "defense": { "image": "d.png", "frames": 3 },
    "combo": { "image": "c.png", "frames": 6, "markers": { "hit": 2 } } } } },
  "moves": { "probe": {} },
  "characters": { "soldier": { "sprite": "soldier", "size": [40, 60], "stats": { "hp": 1000 } } },
  "battles": { "b": { "cast": {
    "A": { "character": "soldier", "at": [300, 400] },
    "B": { "character": "soldier", "side": "right", "at": [500, 400] },
    "C": { "character": "soldier", "side": "right", "at": [600, 440] } } } } });
/* clang-format on */

static void
set_member(JsonNode *root, const char *path, const char *json)
{
  g_auto(GStrv) keys = rp_path_split(path);
  JsonObject *object = json_node_get_object(root);
  char **key = keys;

  for (; key[1] != NULL; key++) {
    if (!json_object_has_member(object, *key))
      json_object_set_object_member(object, *key, json_object_new());
    object = json_object_get_object_member(object, *key);
  }
  if (json != NULL)
    json_object_set_member(object, *key, json_from_string(json, NULL));
  else
    json_object_remove_member(object, *key);
}

RpNode *
rp_test_duel(const char *first_path, ...)
{
  g_autoptr(JsonNode) root = json_from_string(duel, NULL);
  g_autofree char *text = NULL;
  va_list changes;

  va_start(changes, first_path);
  for (const char *path = first_path; path != NULL; path = va_arg(changes, const char *))
    set_member(root, path, va_arg(changes, const char *));
  va_end(changes);
  text = json_to_string(root, FALSE);
  return rp_test_parse(text);
}

RpPlayback *
rp_test_play(RpNode *root)
{
  RpPlayback *playback =
      rp_playback_new(root, &(RpPlaybackOptions){ .detail = RP_DETAIL_REASONS }, NULL);

  rp_node_unref(root);
  return playback;
}

static void
transcribe_event(GString *text, const RpRun *run, const RpEvent *event)
{
  const char *actor = rp_run_get_actor_name(run, event->actor);

  g_string_append_printf(text, "%s%d %s %s", text->len > 0 ? "; " : "", event->tick,
                         rp_event_kind_get_name(event->kind), actor != NULL ? actor : "-");
  if (event->kind == RP_EVENT_DAMAGE || event->kind == RP_EVENT_HEAL)
    g_string_append_printf(text, " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, event->amount,
                           event->hp);
  else if (event->kind == RP_EVENT_FOOTSTEP)
    g_string_append_printf(text, " %" G_GINT64_FORMAT " %d", event->amount, event->direction);
  else if (event->kind == RP_EVENT_STATE)
    g_string_append_printf(text, " %s", event->to);
  else if (event->name != NULL && event->kind != RP_EVENT_MISS)
    g_string_append_printf(text, " %s", event->name);
  if (event->kind == RP_EVENT_STAT || event->kind == RP_EVENT_STATUS ||
      event->kind == RP_EVENT_SAW || event->kind == RP_EVENT_TRIED)
    g_string_append_printf(text, "=%" G_GINT64_FORMAT, event->amount);
}

char *
rp_test_transcribe(const RpRun *run, const char *kinds)
{
  g_auto(GStrv) wanted = g_strsplit(kinds, " ", -1);
  GString *text = g_string_new(NULL);

  for (int i = 0; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);
    const RpEvent *cause = rp_run_get_event(run, event->cause);

    /* What a blow's formula saw is no part of a condition. */
    if (cause != NULL && cause->kind == RP_EVENT_RECKONED)
      continue;
    if (g_strv_contains((const char *const *)wanted, rp_event_kind_get_name(event->kind)))
      transcribe_event(text, run, event);
  }
  return g_string_free(text, FALSE);
}

RpActorView
rp_test_view(const RpPlayback *playback, int actor, int tick)
{
  RpActorView view;

  g_assert_true(rp_run_view_actor(rp_playback_get_run(playback), actor, tick, &view));
  return view;
}

RpItem
rp_test_find_item(const RpPlayback *playback, int tick, RpItemKind kind, int actor)
{
  g_auto(RpScene) scene = { 0 };

  g_assert_cmpint(rp_run_sample(rp_playback_get_run(playback), tick, &scene), ==, RP_OK);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == kind && (actor == RP_NONE || scene.items[i].actor == actor))
      return scene.items[i];
  }
  return (RpItem){ RP_N_ITEM_KINDS };
}

char *
rp_test_describe_scene(const RpRun *run, int tick)
{
  g_auto(RpScene) scene = { 0 };
  GString *text = g_string_new(NULL);

  g_assert_cmpint(rp_run_sample(run, tick, &scene), ==, RP_OK);
  g_string_append_printf(text, "%d %d %d %x", scene.camera_x, scene.camera_y, scene.zoom,
                         scene.color);
  for (int i = 0; i < scene.n_items; i++) {
    const RpItem *item = &scene.items[i];
    const gint64 numbers[] = { item->kind,  item->actor,     item->side,   item->picture,
                               item->x,     item->y,         item->width,  item->height,
                               item->scale, item->angle,     item->turn_y, item->opacity,
                               item->color, item->tint,      item->facing, item->mirror,
                               item->crit,  item->on_screen, item->value,  item->trail,
                               item->max };

    g_string_append_printf(text, "\n%s %s", item->text != NULL ? item->text : "-",
                           item->clip != NULL ? item->clip : "-");
    for (guint n = 0; n < G_N_ELEMENTS(numbers); n++)
      g_string_append_printf(text, " %" G_GINT64_FORMAT, numbers[n]);
  }
  return g_string_free(text, FALSE);
}
