/* Carrying tracks, each within what its kind can hold. */
#include <string.h>

#include "carry.h"

#define MAX_SPEED 10000
#define MAX_DEGREES (INT64_C(1) << 48)

typedef struct {
  int64_t low, high;
} Range;

RpTrackKind
rp_channel_get_kind(RpChannel channel)
{
  static const RpTrackKind kinds[] = {
    [RP_CHANNEL_FACING] = RP_TRACK_FACING,   [RP_CHANNEL_CLIP] = RP_TRACK_CLIP,
    [RP_CHANNEL_ANGLE] = RP_TRACK_ANGLE,     [RP_CHANNEL_FORM] = RP_TRACK_FORM,
    [RP_CHANNEL_ALIVE] = RP_TRACK_FLAG,      [RP_CHANNEL_PRESENT] = RP_TRACK_FLAG,
    [RP_CHANNEL_ACTING] = RP_TRACK_COUNT,    [RP_CHANNEL_STATE] = RP_TRACK_STATE,
    [RP_CHANNEL_TARGET] = RP_TRACK_TARGET,   [RP_CHANNEL_CELL] = RP_TRACK_CELL,
    [RP_CHANNEL_ENCOUNTER] = RP_TRACK_COUNT, [RP_CHANNEL_TRIGGER] = RP_TRACK_STRING,
    [RP_CHANNEL_HP] = RP_TRACK_HEALTH,
  };

  return channel <= RP_CHANNEL_HP ? kinds[channel] : RP_TRACK_STAT;
}

static Range
get_range(const RpRun *run, RpTrackKind kind)
{
  const int32_t *counts = run->program->counts;
  const Range ranges[RP_N_TRACK_KINDS] = {
    [RP_TRACK_LENGTH] = { -2 * (int64_t)RP_MAX_COORDINATE, 2 * (int64_t)RP_MAX_COORDINATE },
    [RP_TRACK_SHAKE] = { 0, RP_MAX_PIXELS },
    [RP_TRACK_ANGLE] = { -MAX_DEGREES, MAX_DEGREES },
    [RP_TRACK_FORM] = { RP_NONE, counts[RP_TABLE_STEP] - 1 },
    [RP_TRACK_BACKDROP] = { RP_NONE, counts[RP_TABLE_ARENA] - 1 },
    [RP_TRACK_FACING] = { 1, RP_N_DIRECTIONS - 1 },
    [RP_TRACK_FLAG] = { false, true },
    [RP_TRACK_COUNT] = { 0, INT32_MAX },
    [RP_TRACK_STATE] = { RP_NONE, counts[RP_TABLE_STATE] - 1 },
    [RP_TRACK_TARGET] = { RP_NONE, run->n_joined - 1 },
    [RP_TRACK_CELL] = { 0, rp_max(0, run->arena->columns * run->arena->rows - 1) },
    [RP_TRACK_HEALTH] = { 0, INT64_MAX },
    [RP_TRACK_STAT] = { INT64_MIN, INT64_MAX },
  };

  return ranges[kind];
}

void
rp_carry_track_value(RpArchive *archive, int64_t *value, RpTrackKind kind)
{
  int32_t string = (int32_t)*value;
  Range range;

  if (kind == RP_TRACK_STRING) {
    rp_carry_string(archive, &string);
    if (rp_archive_loads(archive))
      *value = string;
    return;
  }
  range = rp_archive_loads(archive) ? get_range(archive->run, kind) : (Range){ 0 };
  RP_CARRY(archive, *value, range.low, range.high);
  if (kind == RP_TRACK_FORM && *value != RP_NONE)
    rp_archive_require_step(archive, *value, RP_STEP_KIND(change_sprite));
}

static void
carry_clip(RpArchive *archive, RpSegment *segment)
{
  rp_carry_required_string(archive, &segment->name);
  RP_CARRY_FLAG(archive, segment->stays);
  if (segment->stays || segment->duration > 0) {
    rp_carry_index(archive, &segment->clip, RP_TABLE_CLIP);
    RP_CARRY(archive, segment->speed, 1, MAX_SPEED);
    RP_CARRY(archive, segment->phase, 0, RP_FOREVER);
  } else if (rp_archive_loads(archive)) {
    segment->clip = RP_NONE;
  }
}

static void
carry_easing(RpArchive *archive, RpSegment *segment)
{
  const RpProgram *program = archive->run->program;

  RP_CARRY(archive, segment->color, 0, UINT32_MAX);
  RP_CARRY(archive, segment->ease, 0, RP_N_EASES - 1);
  if (segment->ease != RP_EASE_KEYS)
    return;
  rp_carry_record(archive, &segment->keys, RP_TABLE_CURVE_KEY);
  if (rp_archive_require(archive, segment->keys != NULL))
    RP_CARRY(archive, segment->n_keys, 0,
             rp_min(UINT16_MAX,
                    program->counts[RP_TABLE_CURVE_KEY] - (segment->keys - program->curve_keys)));
}

static void
carry_segment(RpArchive *archive, RpSegment *segment, RpTrackKind kind)
{
  RP_CARRY(archive, segment->start, 0,
           kind == RP_TRACK_SHAKE ? RP_FOREVER : archive->run->clock.now);
  rp_carry_index(archive, &segment->step, RP_TABLE_STEP);
  rp_carry_link(archive, &segment->cause);
  if (kind <= RP_TRACK_CLIP)
    RP_CARRY(archive, segment->duration, 0, RP_MAX_DURATION);
  if (kind == RP_TRACK_CLIP) {
    carry_clip(archive, segment);
    return;
  }
  rp_carry_track_value(archive, &segment->from, kind);
  rp_carry_track_value(archive, &segment->to, kind);
  if (kind <= RP_TRACK_ANGLE)
    carry_easing(archive, segment);
  else if (kind < RP_TRACK_CLIP && rp_archive_loads(archive))
    segment->ease = RP_EASE_SWITCH;
}

static void
load_segments(RpArchive *archive, RpTrack *track, RpTrackKind kind, int32_t n_past)
{
  for (int32_t i = 0; i <= n_past && rp_archive_require(archive, !archive->run->budget.exhausted);
       i++) {
    RpSegment *segment = rp_track_append(track, i > 0 ? &archive->run->budget : NULL);
    int32_t earliest = segment->start;

    memset(segment, 0, sizeof *segment);
    carry_segment(archive, segment, kind);
    rp_archive_require(archive, segment->start >= earliest);
  }
}

void
rp_carry_track(RpArchive *archive, RpTrack *track, RpTrackKind kind, int64_t initial)
{
  int32_t n_past = track->past.end - track->past.first;

  if (rp_archive_loads(archive))
    rp_track_reset(track, initial);
  if (!rp_carry_value(archive, track->changed, false, true))
    return;
  RP_CARRY_COUNT(archive, n_past);
  if (rp_archive_loads(archive)) {
    load_segments(archive, track, kind, n_past);
  } else {
    for (int32_t i = track->past.first; i <= track->past.end; i++)
      carry_segment(archive, (RpSegment *)rp_track_get_segment(track, i), kind);
  }
  RP_CARRY(archive, track->owner, 0, archive->run->serial);
  rp_archive_require(archive, track->owner == 0 || track->last.step != RP_NONE);
}
