/* Which clip an actor plays, and which frame of it shows. */
#pragma once

#include "actor.h"

/* What an actor or effect shows at one beat. */
typedef struct {
  int32_t name;
  const RpClipRecord *clip; /* NULL where there is no art of that name */
  int32_t start;            /* the beat at which it began */
  int32_t time, duration;   /* in the clip's own ticks */
  int64_t age;              /* in its own moments, and going on where @time starts over or stops */
  bool repeats;
} RpPose;

/* The ticks of one pass through @clip, which is RP_NONE if no art has that @name. */
int32_t rp_clip_get_duration(const RpProgram *program, int32_t clip, int32_t name);

/* The clip or alias with the string @name in the art that @actor has at @beat, or RP_NONE. */
int32_t rp_clip_find(const RpRun *run, const RpActor *actor, int32_t name, int32_t beat);

/* The clip that stands in for one that the art lacks: "stand", or else any. RP_NONE without art. */
int32_t rp_clip_find_idle(const RpRun *run, const RpActor *actor, int32_t beat);

/* A step's own @clip, or else the clip called "portrait" of @actor, which may be NULL; or RP_NONE.
 */
int32_t rp_clip_find_portrait(const RpRun *run, int32_t clip, const RpActor *actor, int32_t beat);

/* Starts the clip @name, and returns how many beats one pass through it takes. */
int32_t rp_clip_play(RpRun *run, RpActor *actor, int32_t name, int32_t speed, bool hold,
                     RpOrigin origin);

/* The segment that rp_clip_play() would add. */
RpSegment rp_clip_foresee(const RpRun *run, const RpActor *actor, int32_t name, int32_t speed,
                          bool hold, RpOrigin origin);

/* Has @actor loop the clip @name, in step with the clock so that one walk runs on into the next. */
void rp_clip_keep_playing(RpRun *run, RpActor *actor, int32_t name, RpOrigin origin);

/* After a change of sprite, has the playing clip go on as its namesake in the new one. */
void rp_clip_carry_over(RpRun *run, RpActor *actor);

/* Cuts the playing clip short, if there is one. */
void rp_clip_stop(RpRun *run, RpActor *actor, RpOrigin origin);

/* Logs what the sprite that @actor now has lacks. Returns the event, or NULL without a sprite. */
RpEvent *rp_clip_log_lack(RpRun *run, RpFault fault, const RpActor *actor, int32_t name,
                          RpOrigin origin);

/* Logs a fault if the sprite of @actor lacks the clip that it has just started. */
void rp_clip_check(RpRun *run, const RpActor *actor, RpOrigin origin);

/* Logs a fault if the clip of @segment is playing or to come, and has no @marker at all. */
void rp_clip_check_marker(RpRun *run, const RpActor *actor, const RpSegment *segment,
                          int32_t marker, RpOrigin origin);

/* The beat at which the clip of @segment next reaches @marker, or else its end; RP_NONE if it is
 * over already. It looks from the beat of @last on, past that marker itself. Sets @time to the same
 * moment in the clip's own ticks. */
int32_t rp_clip_find_marker(const RpRun *run, const RpSegment *segment, int32_t marker,
                            RpAwaitedMarker last, int32_t *time);

/* What @actor shows at @beat: its clip, or with nothing to do, "stand", "victory" or "dead". */
RpPose rp_clip_get_pose(const RpRun *run, const RpActor *actor, int32_t beat);

/* What @clip, which may be RP_NONE, shows @elapsed ticks after it starts. With @repeats it loops
 * even if it would not by itself. */
RpPose rp_clip_get_pose_after(const RpProgram *program, int32_t clip, int32_t name, int64_t elapsed,
                              bool repeats);

/* The frame that a pose with art is on, counted in the order played. */
int32_t rp_pose_get_frame(const RpProgram *program, const RpPose *pose);

/* The picture of a pose for a keypad direction, or RP_NONE. */
int32_t rp_pose_get_picture(const RpProgram *program, const RpPose *pose, int32_t facing);
