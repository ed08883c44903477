/* What a run is made of, part by part, as an archive carries it.
 *
 * A new member of the run's state needs a line here, unless it follows from the others or holds
 * nothing between two calls of the public interface. What the engine takes for granted, such as
 * that a task has one appointment, is worked out or checked when loading. */
#pragma once

#include "archive.h"

/* What a track holds. */
typedef enum {
  RP_TRACK_LENGTH, /* or a percentage */
  RP_TRACK_SHAKE,
  RP_TRACK_ANGLE,
  RP_TRACK_FORM,
  RP_TRACK_BACKDROP,
  RP_TRACK_CLIP,
  /* The rest change in jumps. */
  RP_TRACK_FACING,
  RP_TRACK_FLAG,
  RP_TRACK_COUNT,
  RP_TRACK_STATE,
  RP_TRACK_TARGET,
  RP_TRACK_CELL,
  RP_TRACK_STRING,
  RP_TRACK_HEALTH,
  RP_TRACK_STAT,
  RP_N_TRACK_KINDS,
} RpTrackKind;

RpTrackKind rp_channel_get_kind(RpChannel channel);
void rp_carry_track_value(RpArchive *archive, int64_t *value, RpTrackKind kind);
void rp_carry_track(RpArchive *archive, RpTrack *track, RpTrackKind kind, int64_t initial);

void rp_carry_hit(RpArchive *archive, void *item);
/* A stretch of the run's changes. */
void rp_carry_changes(RpArchive *archive, RpSlice *changes);

/* Each part may refer to those before it. */
void rp_carry_cast(RpArchive *archive);
void rp_carry_queue(RpArchive *archive);
void rp_carry_log(RpArchive *archive);
void rp_carry_stage(RpArchive *archive);
/* A run that is over has no use for these. */
void rp_carry_turns(RpArchive *archive);
void rp_carry_scripts(RpArchive *archive);
void rp_carry_work(RpArchive *archive);
void rp_carry_reports(RpArchive *archive);

/* All of it but the run's options. Returns the name of the part that fails to load, or NULL. */
const char *rp_carry_run(RpArchive *archive);
