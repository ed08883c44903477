#include "export/run-json.h"

/* The keys under which each kind of event shows the members of RpEvent that it fills. */
static const struct {
  const char *name, *from, *to, *amount, *hp, *direction, *source;
} event_keys[RP_N_EVENT_KINDS] = {
  [RP_EVENT_COMMAND] = { .name = "move" },
  [RP_EVENT_DAMAGE] = { .amount = "amount", .hp = "hp", .source = "source" },
  [RP_EVENT_HEAL] = { .amount = "amount", .hp = "hp", .source = "source" },
  [RP_EVENT_MISS] = { .source = "source" },
  [RP_EVENT_REVIVE] = { .hp = "hp" },
  [RP_EVENT_STATUS] = { .name = "name", .amount = "value" },
  [RP_EVENT_COUNTDOWN] = { .name = "name", .amount = "value" },
  [RP_EVENT_RESISTED] = { .name = "name" },
  [RP_EVENT_ABSORBED] = { .name = "name", .amount = "amount" },
  [RP_EVENT_SKIPPED] = { .name = "name" },
  [RP_EVENT_FORCED] = { .name = "name", .source = "target" },
  [RP_EVENT_TRIGGERED] = { .name = "move", .from = "event", .to = "status" },
  [RP_EVENT_STAT] = { .name = "name", .amount = "value" },
  [RP_EVENT_TARGET] = { .source = "target" },
  [RP_EVENT_SENT] = { .name = "event", .source = "source" },
  [RP_EVENT_STATE] = { .name = "event", .from = "from", .to = "to" },
  [RP_EVENT_IGNORED] = { .name = "event", .from = "state" },
  [RP_EVENT_TIMER] = { .name = "name" },
  [RP_EVENT_NOTIFY] = { .name = "name" },
  [RP_EVENT_SOUND] = { .name = "file", .amount = "volume" },
  [RP_EVENT_MUSIC] = { .name = "file", .amount = "volume" },
  [RP_EVENT_FOOTSTEP] = { .amount = "asked", .direction = "taken" },
  [RP_EVENT_TOUCH] = { .name = "name", .source = "target" },
  [RP_EVENT_EXAMINE] = { .name = "name", .source = "target" },
  [RP_EVENT_FAULT] = { .name = "name" },
  [RP_EVENT_WAVE] = { .amount = "wave" },
  [RP_EVENT_END] = { .name = "winner" },
};

static void
write_text_if(RpJsonWriter *writer, const char *key, const char *text)
{
  if (key != NULL)
    rp_json_write_text(writer, key, text);
}

static void
write_int_if(RpJsonWriter *writer, const char *key, gint64 value)
{
  if (key != NULL)
    rp_json_write_int(writer, key, value);
}

static void
write_event(RpJsonWriter *writer, const RpRun *run, const RpEvent *event)
{
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  rp_json_write_int(writer, "tick", event->tick);
  rp_json_write_text(writer, "kind", rp_event_kind_get_name(event->kind));
  rp_json_write_text(writer, "actor", rp_run_get_actor_name(run, event->actor));
  write_text_if(writer, event_keys[event->kind].from, event->from);
  write_text_if(writer, event_keys[event->kind].to, event->to);
  write_text_if(writer, event_keys[event->kind].name, event->name);
  write_int_if(writer, event_keys[event->kind].amount, event->amount);
  write_int_if(writer, event_keys[event->kind].hp, event->hp);
  write_int_if(writer, event_keys[event->kind].direction, event->direction);
  if (event->kind == RP_EVENT_COMMAND && event->from != NULL)
    rp_json_write_text(writer, "reacts_to", event->from);
  if (event->turns > 0)
    rp_json_write_int(writer, "turns", event->turns);
  if (event->crit)
    rp_json_write_bool(writer, "crit", TRUE);
  write_text_if(writer, event_keys[event->kind].source, rp_run_get_actor_name(run, event->source));
  if (event->command != RP_NONE)
    rp_json_write_int(writer, "command", event->command);
  rp_json_end(writer);
}

static void
write_actor(RpJsonWriter *writer, const RpActorView *actor)
{
  rp_json_begin_object(writer, actor->name, RP_JSON_LINE);
  rp_json_write_text(writer, "side", actor->side == RP_SIDE_LEFT ? "left" : "right");
  rp_json_write_int(writer, "hp", actor->hp);
  rp_json_write_int(writer, "max_hp", actor->max_hp);
  rp_json_write_int(writer, "x", actor->x);
  rp_json_write_int(writer, "y", actor->y);
  if (actor->state != NULL)
    rp_json_write_text(writer, "state", actor->state);
  if (actor->on_grid) {
    rp_json_begin_array(writer, "cell", RP_JSON_LINE);
    rp_json_write_int(writer, NULL, actor->column);
    rp_json_write_int(writer, NULL, actor->row);
    rp_json_end(writer);
    rp_json_write_int(writer, "facing", actor->facing);
    rp_json_write_int(writer, "encounter", actor->encounter);
  }
  rp_json_end(writer);
}

void
rp_run_write_json(const RpRun *run, RpJsonWriter *writer)
{
  RpActorView actor;

  rp_json_write_text(writer, "result", rp_outcome_get_name(rp_run_get_outcome(run)));
  rp_json_write_int(writer, "ticks", rp_run_get_ticks(run));
  rp_json_write_int(writer, "seed", rp_run_get_seed(run));

  rp_json_begin_object(writer, "actors", RP_JSON_BLOCK);
  for (int i = 0; rp_run_view_actor(run, i, rp_run_get_duration(run), &actor); i++)
    write_actor(writer, &actor);
  rp_json_end(writer);

  rp_json_begin_array(writer, "events", RP_JSON_BLOCK);
  for (int i = 0; i < rp_run_count_events(run); i++)
    write_event(writer, run, rp_run_get_event(run, i));
  rp_json_end(writer);
}
