/* Carrying what is seen and heard beside the actors: overlays, the camera, music and the log. */
#include "../state/cursor.h"
#include "../state/music.h"
#include "../state/overlay.h"
#include "carry.h"

/* ---- Overlays ---- */

#define ANY_STEP RP_N_STEP_KINDS

typedef struct {
  RpItemKind item;
  int32_t step; /* the kind that shows it */
  bool needs_actor;
  bool says; /* it has a text */
} Sort;

static const Sort sorts[] = {
  { RP_ITEM_DAMAGE, ANY_STEP, .needs_actor = true },
  { RP_ITEM_HEAL, ANY_STEP, .needs_actor = true },
  { RP_ITEM_MISS, ANY_STEP, .needs_actor = true },
  { RP_ITEM_ACTOR, ANY_STEP },
  { RP_ITEM_POPUP, RP_STEP_KIND(popup), .needs_actor = true, .says = true },
  { RP_ITEM_BANNER, RP_STEP_KIND(banner), .says = true },
  { RP_ITEM_DIALOGUE, RP_STEP_KIND(say), .says = true },
  { RP_ITEM_BAND, RP_STEP_KIND(cut_in), .says = true },
  { RP_ITEM_VEIL, RP_STEP_KIND(screen) },
  { RP_ITEM_EFFECT, RP_STEP_KIND(effect) },
  { RP_ITEM_EFFECT, RP_STEP_KIND(projectile), .needs_actor = true },
  { RP_ITEM_RIBBON, RP_STEP_KIND(trail), .needs_actor = true },
  { RP_ITEM_AFTER_IMAGE, RP_STEP_KIND(trail), .needs_actor = true },
  { RP_ITEM_BEAM, RP_STEP_KIND(beam), .needs_actor = true },
};

/* NULL for an overlay that no step shows. */
static const Sort *
find_sort(const RpProgram *program, const RpOverlay *overlay)
{
  int32_t step = overlay->step != RP_NONE ? program->steps[overlay->step].kind : RP_NONE;

  for (const Sort *sort = sorts; sort < sorts + sizeof sorts / sizeof *sorts; sort++) {
    if (sort->item == overlay->kind && (sort->step == ANY_STEP || sort->step == step))
      return sort;
  }
  return NULL;
}

static void
carry_times(RpArchive *archive, RpOverlay *overlay, const Sort *sort)
{
  bool has_tail = sort->step != ANY_STEP && !sort->says;
  bool flies = sort->step == RP_STEP_KIND(projectile);

  rp_carry_beat(archive, &overlay->start);
  RP_CARRY(archive, overlay->tail, 0, has_tail ? 2 * RP_MAX_DURATION : 0);
  RP_CARRY(archive, overlay->duration, flies || overlay->tail == 0, RP_MAX_DURATION);
  RP_CARRY(archive, overlay->cut, 0, overlay->duration);
  RP_CARRY(archive, overlay->delay, 0,
           flies || sort->item == RP_ITEM_BEAM ? overlay->duration - flies : 0);
}

static void
carry_place(RpArchive *archive, RpOverlay *overlay)
{
  rp_carry_spot(archive, &overlay->from);
  rp_carry_spot(archive, &overlay->to);
  rp_carry_spot(archive, &overlay->by);
  rp_carry_index(archive, &overlay->point, RP_TABLE_STRING);
  RP_CARRY(archive, overlay->layer, 0, RP_N_LAYERS - 1);
  RP_CARRY(archive, overlay->arc, -RP_MAX_COORDINATE, RP_MAX_COORDINATE);
  RP_CARRY_FLAG(archive, overlay->follows);
  RP_CARRY_FLAG(archive, overlay->leftward);
}

/* The rest of an effect or a shot is what its step says. */
static void
restore_art(const RpRun *run, RpOverlay *overlay, const Sort *sort)
{
  const RpProjectileArgs *shot = rp_overlay_get_args(run, overlay);
  const RpEffectArgs *effect = rp_overlay_get_args(run, overlay);

  overlay->flies = sort->step == RP_STEP_KIND(projectile);
  overlay->aims = overlay->flies && shot->aim;
  overlay->trail = overlay->flies ? shot->trail : RP_NONE;
  overlay->art = overlay->flies ? &shot->art : &effect->art;
}

static void
carry_content(RpArchive *archive, RpOverlay *overlay, const Sort *sort)
{
  RP_CARRY(archive, overlay->color, 0, UINT32_MAX);
  RP_CARRY(archive, overlay->strength, 0, 100);
  RP_CARRY(archive, overlay->value, 0, sort->item == RP_ITEM_VEIL ? RP_FOREVER : INT64_MAX);
  RP_CARRY_COUNT(archive, overlay->combo);
  RP_CARRY_WIDE(archive, overlay->total);
  RP_CARRY_FLAG(archive, overlay->crit);
  if (sort->says) {
    rp_carry_index(archive, &overlay->phrase, RP_TABLE_PHRASE);
    rp_carry_required_string(archive, &overlay->text);
    RP_CARRY_COUNT(archive, overlay->fillings);
  } else if (rp_archive_loads(archive)) {
    overlay->phrase = overlay->text = RP_NONE;
  }
  if (sort->item == RP_ITEM_EFFECT && rp_archive_loads(archive))
    restore_art(archive->run, overlay, sort);
}

static void
carry_overlay(RpArchive *archive, void *item)
{
  RpOverlay *overlay = item;
  const Sort *sort;

  RP_CARRY(archive, overlay->kind, 0, RP_N_ITEM_KINDS - 1);
  rp_carry_index(archive, &overlay->step, RP_TABLE_STEP);
  sort = find_sort(archive->run->program, overlay);
  if (!rp_archive_require(archive, sort != NULL) || sort == NULL)
    return;
  rp_carry_link(archive, &overlay->cause);
  rp_carry_link(archive, &overlay->command);
  rp_carry_link(archive, &overlay->next_text);
  RP_CARRY(archive, overlay->reach, 0, archive->run->overlays.end - 1);
  rp_carry_actor(archive, &overlay->actor);
  rp_carry_actor(archive, &overlay->target);
  carry_times(archive, overlay, sort);
  carry_place(archive, overlay);
  carry_content(archive, overlay, sort);
  rp_archive_require(archive, overlay->actor != NULL || !(sort->needs_actor || overlay->follows));
  rp_archive_require(archive, overlay->target != NULL || overlay->kind != RP_ITEM_ACTOR);
}

static bool
are_overlays_in_order(const RpRun *run)
{
  for (int32_t i = run->overlays.first; i < run->overlays.end; i++) {
    const RpOverlay *overlay = rp_overlay_get(run, i);
    int32_t next = overlay->next_text;

    if (i > run->overlays.first && overlay->start < rp_overlay_get(run, i - 1)->start)
      return false;
    if (next != RP_NONE && (next <= i || next >= run->overlays.end ||
                            !rp_item_kind_is_text(rp_overlay_get(run, next)->kind)))
      return false;
  }
  return true;
}

static void
carry_filling(RpArchive *archive, void *item)
{
  RpFilling *filling = item;

  RP_CARRY(archive, filling->start, 0, RP_SETTLED);
  rp_carry_index(archive, &filling->title, RP_TABLE_PHRASE);
  rp_carry_string(archive, &filling->text);
  RP_CARRY_FLAG(archive, filling->is_number);
  RP_CARRY_WIDE(archive, filling->number);
  rp_carry_actor(archive, &filling->actor);
}

/* ---- The rest of the stage ---- */

static void
carry_mix(RpArchive *archive, void *item)
{
  RpMix *mix = item;

  RP_CARRY(archive, mix->tick, 0, RP_FOREVER);
  RP_CARRY(archive, mix->n_pieces, 0, RP_MAX_MUSIC);
  for (RpPiece *piece = mix->pieces; piece < mix->pieces + mix->n_pieces; piece++) {
    rp_carry_required_string(archive, &piece->file);
    RP_CARRY(archive, piece->start, 0, mix->tick);
    RP_CARRY_FLAG(archive, piece->loop);
    RP_CARRY(archive, piece->fade_start, 0, mix->tick);
    RP_CARRY(archive, piece->fade, 0, RP_MAX_DURATION);
    RP_CARRY(archive, piece->from, 0, RP_FULL_LEVEL);
    RP_CARRY(archive, piece->to, 0, RP_FULL_LEVEL);
  }
}

static void
carry_turn_mark(RpArchive *archive, void *item)
{
  RpTurnMark *mark = item;

  rp_carry_beat(archive, &mark->start);
  RP_CARRY(archive, mark->round, 0, INT32_MAX);
  RP_CARRY(archive, mark->wave, 1, INT32_MAX);
  RP_CARRY(archive, mark->n_order, 0, RP_MAX_TURN_ORDER);
  for (int32_t i = 0; i < mark->n_order; i++)
    rp_carry_actor_index(archive, &mark->order[i]);
}

void
rp_carry_stage(RpArchive *archive)
{
  RpRun *run = archive->run;

  rp_carry_history(archive, &run->overlays, sizeof(RpOverlay), carry_overlay);
  if (rp_archive_has_loaded(archive))
    rp_archive_require(archive, are_overlays_in_order(run));
  rp_carry_history(archive, &run->fillings, sizeof(RpFilling), carry_filling);
  RP_CARRY(archive, run->overlays_end, 0, RP_LAST_BEAT);
  for (int i = 0; i < RP_N_CAMERA_TRACKS; i++)
    rp_carry_track(archive, &run->camera[i],
                   i == RP_CAMERA_SHAKE ? RP_TRACK_SHAKE : RP_TRACK_LENGTH,
                   i == RP_CAMERA_ZOOM ? 100 : 0);
  rp_carry_track(archive, &run->backdrop, RP_TRACK_BACKDROP, RP_NONE);
  rp_carry_index(archive, &run->own_backdrop, RP_TABLE_ARENA);
  rp_carry_array(archive, &run->mixes, sizeof(RpMix), carry_mix);
  rp_carry_array(archive, &run->past_turn_marks, sizeof(RpTurnMark), carry_turn_mark);
  carry_turn_mark(archive, &run->turn_mark);
  rp_carry_index(archive, &run->language, RP_TABLE_LANGUAGE);
  rp_archive_require(archive, run->language != RP_NONE);
}

/* ---- The log ---- */

static void
carry_event(RpArchive *archive, void *item)
{
  RpEvent *event = item;

  RP_CARRY(archive, event->tick, 0, RP_FOREVER);
  RP_CARRY(archive, event->kind, 0, RP_N_EVENT_KINDS - 1);
  rp_carry_actor_index(archive, &event->actor);
  rp_carry_actor_index(archive, &event->source);
  rp_carry_link(archive, &event->cause);
  rp_carry_link(archive, &event->command);
  rp_carry_index(archive, &event->step, RP_TABLE_STEP);
  rp_carry_link(archive, &event->row);
  RP_CARRY(archive, event->fault, RP_FAULT_NONE, RP_N_FAULTS - 1);
  RP_CARRY_FLAG(archive, event->crit);
  RP_CARRY(archive, event->direction, 0, RP_N_DIRECTIONS - 1);
  RP_CARRY_WIDE(archive, event->amount);
  RP_CARRY_WIDE(archive, event->hp);
  rp_carry_text(archive, &event->name);
  rp_carry_text(archive, &event->from);
  rp_carry_text(archive, &event->to);
  RP_CARRY(archive, event->rule, INT32_MIN, INT32_MAX);
  RP_CARRY(archive, event->verdict, 0, RP_VERDICT_BY_HAND);
  RP_CARRY(archive, event->turns, INT32_MIN, INT32_MAX);
}

static void
carry_command_end(RpArchive *archive, void *item)
{
  RpCommandEnd *end = item;

  carry_event(archive, &end->event);
  RP_CARRY(archive, end->place, 0, archive->run->events.end);
}

void
rp_carry_log(RpArchive *archive)
{
  RpRun *run = archive->run;
  RpCursor *cursor = &run->cursor;

  rp_carry_history(archive, &run->events, sizeof(RpEvent), carry_event);
  rp_carry_history(archive, &cursor->endings, sizeof(RpCommandEnd), carry_command_end);
  RP_CARRY(archive, cursor->event, run->events.first, run->events.end);
  RP_CARRY(archive, cursor->ending, cursor->endings.first, cursor->endings.end);
  RP_CARRY_FLAG(archive, cursor->is_used);
}
