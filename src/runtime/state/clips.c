#include "clips.h"

/* How long a clip without art takes, and one cycle of one that loops. */
#define DEFAULT_TICKS 18
#define DEFAULT_CYCLE 36

static bool
loops(const RpProgram *program, int32_t clip, int32_t name)
{
  return clip != RP_NONE ? program->clips[clip].loop
                         : name == RP_WORD_STAND || name == RP_WORD_WALK || name == RP_WORD_RUN;
}

int32_t
rp_clip_get_duration(const RpProgram *program, int32_t clip, int32_t name)
{
  if (clip != RP_NONE)
    return program->clips[clip].duration;
  return loops(program, clip, name) ? DEFAULT_CYCLE : DEFAULT_TICKS;
}

static int64_t
get_elapsed(const RpSegment *segment, int32_t beat)
{
  return (int64_t)(beat - segment->start) * segment->speed / 100 + segment->phase;
}

static bool
is_playing(const RpSegment *segment, int32_t beat)
{
  return segment->stays || beat - segment->start < segment->duration;
}

int32_t
rp_clip_find(const RpRun *run, const RpActor *actor, int32_t name, int32_t beat)
{
  int32_t sprite = rp_actor_get_body(run, actor, beat).sprite;

  return sprite != RP_NONE ? rp_sprite_find_clip(run->program, sprite, name) : RP_NONE;
}

RpSegment
rp_clip_foresee(const RpRun *run, const RpActor *actor, int32_t name, int32_t speed, bool hold,
                RpOrigin origin)
{
  int32_t clip = rp_clip_find(run, actor, name, run->clock.now);

  return (RpSegment){
    run->clock.now, rp_clip_get_beats(rp_clip_get_duration(run->program, clip, name), speed),
    origin.step,    origin.cause,
    .name = name,   .clip = clip,
    .speed = speed, .stays = hold || loops(run->program, clip, name)
  };
}

int32_t
rp_clip_find_idle(const RpRun *run, const RpActor *actor, int32_t beat)
{
  int32_t sprite = rp_actor_get_body(run, actor, beat).sprite;
  int32_t clip;

  if (sprite == RP_NONE || run->program->sprites[sprite].clips.count == 0)
    return RP_NONE;
  clip = rp_clip_find(run, actor, RP_WORD_STAND, beat);
  return clip != RP_NONE ? clip : run->program->sprites[sprite].clips.first;
}

int32_t
rp_clip_find_portrait(const RpRun *run, int32_t clip, const RpActor *actor, int32_t beat)
{
  int32_t name = rp_name_table_find(&run->program->string_table, "portrait");

  return clip != RP_NONE || actor == NULL || name == RP_NONE ? clip
                                                             : rp_clip_find(run, actor, name, beat);
}

int32_t
rp_clip_play(RpRun *run, RpActor *actor, int32_t name, int32_t speed, bool hold, RpOrigin origin)
{
  RpSegment segment = rp_clip_foresee(run, actor, name, speed, hold, origin);

  *rp_track_append(&actor->tracks[RP_CHANNEL_CLIP], run->history) = segment;
  actor->awaited.marker = RP_NONE;
  return segment.duration;
}

void
rp_clip_keep_playing(RpRun *run, RpActor *actor, int32_t name, RpOrigin origin)
{
  RpSegment *segment = &actor->tracks[RP_CHANNEL_CLIP].last;

  if (segment->stays && segment->name == name)
    return;
  rp_clip_play(run, actor, name, 100, true, origin);
  if (loops(run->program, segment->clip, name))
    segment->phase = run->clock.now;
}

void
rp_clip_stop(RpRun *run, RpActor *actor, RpOrigin origin)
{
  RpTrack *track = &actor->tracks[RP_CHANNEL_CLIP];
  RpSegment idle = { run->clock.now, 0, RP_NONE, origin.cause, .name = track->last.name };

  if (is_playing(&track->last, run->clock.now))
    *rp_track_append(track, run->history) = idle;
}

void
rp_clip_carry_over(RpRun *run, RpActor *actor)
{
  RpTrack *track = &actor->tracks[RP_CHANNEL_CLIP];
  RpSegment segment = track->last;
  uint32_t owner = track->owner;
  int32_t duration;

  if (!is_playing(&segment, run->clock.now))
    return;
  segment.clip = rp_clip_find(run, actor, segment.name, run->clock.now);
  duration = rp_clip_get_duration(run->program, segment.clip, segment.name);
  segment.phase = rp_clamp(get_elapsed(&segment, run->clock.now), 0, RP_MAX_DURATION);
  segment.start = run->clock.now;
  segment.duration = rp_clip_get_beats(rp_max(0, duration - segment.phase), segment.speed);
  *rp_track_append(track, run->history) = segment;
  track->owner = owner;
}

/* The clip's own time at which @marker next comes, no earlier than @earliest; or else RP_NONE. */
static int64_t
find_marker(const RpProgram *program, const RpSegment *segment, int32_t marker, int64_t earliest)
{
  const RpClipRecord *clip = &program->clips[segment->clip];
  int64_t found = RP_NONE;

  RP_FOR_EACH (i, clip->markers) {
    int64_t time = program->markers[i].tick;

    if (clip->loop && time < earliest)
      time += (earliest - time + clip->duration - 1) / clip->duration * clip->duration;
    if (program->markers[i].name == marker && time >= earliest &&
        (found == RP_NONE || time < found))
      found = time;
  }
  return found;
}

RpEvent *
rp_clip_log_lack(RpRun *run, RpFault fault, const RpActor *actor, int32_t name, RpOrigin origin)
{
  int32_t sprite = rp_actor_get_body(run, actor, run->clock.now).sprite;
  RpEvent *event = sprite != RP_NONE ? rp_log_fault(run, fault, actor, name, origin) : NULL;

  if (event != NULL)
    event->to = rp_run_get_string(run, run->program->sprites[sprite].name);
  return event;
}

void
rp_clip_check(RpRun *run, const RpActor *actor, RpOrigin origin)
{
  const RpSegment *segment = &actor->tracks[RP_CHANNEL_CLIP].last;

  if (segment->clip == RP_NONE && run->options.detail != RP_DETAIL_OUTCOME)
    rp_clip_log_lack(run, RP_FAULT_MISSING_CLIP, actor, segment->name, origin);
}

void
rp_clip_check_marker(RpRun *run, const RpActor *actor, const RpSegment *segment, int32_t marker,
                     RpOrigin origin)
{
  RpEvent *event;

  if (!is_playing(segment, run->clock.now) || segment->clip == RP_NONE ||
      find_marker(run->program, segment, marker, 0) != RP_NONE)
    return;
  event = rp_clip_log_lack(run, RP_FAULT_MISSING_MARKER, actor, marker, origin);
  if (event != NULL) {
    event->from = rp_run_get_string(run, segment->name);
    event->amount = run->program->clips[segment->clip].markers.count;
  }
}

int32_t
rp_clip_find_marker(const RpRun *run, const RpSegment *segment, int32_t marker,
                    RpAwaitedMarker last, int32_t *time)
{
  const RpProgram *program = run->program;
  int32_t from = last.beat;
  bool is_used = last.marker == marker;
  int64_t earliest =
      from > segment->start || is_used ? get_elapsed(segment, from - !is_used) + 1 : segment->phase;
  int64_t found =
      segment->clip != RP_NONE ? find_marker(program, segment, marker, earliest) : RP_NONE;

  if (!is_playing(segment, run->clock.now))
    return RP_NONE;
  if (found == RP_NONE) {
    found = rp_clip_get_duration(program, segment->clip, segment->name);
    if (loops(program, segment->clip, segment->name))
      found *= get_elapsed(segment, from) / found + 1;
  }
  *time = rp_clamp(found, 0, RP_MAX_DURATION);
  return (int32_t)rp_max(from, segment->start +
                                   rp_clip_get_beats(found - segment->phase, segment->speed));
}

RpPose
rp_clip_get_pose_after(const RpProgram *program, int32_t clip, int32_t name, int64_t elapsed,
                       bool repeats)
{
  int32_t duration = rp_clip_get_duration(program, clip, name);

  elapsed = rp_max(0, elapsed);
  repeats |= loops(program, clip, name);
  return (RpPose){ name,
                   clip != RP_NONE ? &program->clips[clip] : NULL,
                   .time = (int32_t)(repeats ? elapsed % duration : rp_min(elapsed, duration - 1)),
                   .duration = duration,
                   .age = elapsed * RP_MOMENTS_PER_TICK,
                   .repeats = repeats };
}

/* The name of the clip in which @actor celebrates at @beat, or RP_NONE. */
static int32_t
find_cheer(const RpRun *run, const RpActor *actor, int32_t beat)
{
  RpOutcome won = actor->side == RP_SIDE_LEFT ? RP_OUTCOME_LEFT : RP_OUTCOME_RIGHT;
  int32_t name = run->outcome == won && beat > run->last_step
                     ? rp_name_table_find(&run->program->string_table, "victory")
                     : RP_NONE;

  return name != RP_NONE && rp_clip_find(run, actor, name, beat) != RP_NONE ? name : RP_NONE;
}

RpPose
rp_clip_get_pose(const RpRun *run, const RpActor *actor, int32_t beat)
{
  const RpSegment *segment = rp_track_find(&actor->tracks[RP_CHANNEL_CLIP], beat);
  const RpSegment *life = rp_track_find(&actor->tracks[RP_CHANNEL_ALIVE], beat);
  int32_t name = life->to ? RP_WORD_STAND : RP_WORD_DEAD;
  int32_t start = (int32_t)rp_max(segment->start + segment->duration, life->start);
  int32_t cheer = life->to ? find_cheer(run, actor, beat) : RP_NONE;
  RpPose pose;

  if (is_playing(segment, beat)) {
    pose = rp_clip_get_pose_after(run->program, segment->clip, segment->name,
                                  get_elapsed(segment, beat), false);
    pose.start = segment->start;
    /* A skeleton that plays slowly still moves at every beat. */
    pose.age += rp_max(0, (int64_t)(beat - segment->start) * segment->speed % 100);
    return pose;
  }
  if (cheer != RP_NONE) {
    name = cheer;
    start = (int32_t)rp_max(start, (int64_t)run->last_step + 1);
  }
  /* One that has just played its own fall, or was cast dead, lies still. */
  if (!life->to && (!life->from || segment->name == RP_WORD_DEAD))
    start -= RP_MAX_DURATION;
  pose = rp_clip_get_pose_after(run->program, rp_clip_find(run, actor, name, beat), name,
                                beat - start, name == RP_WORD_STAND);
  pose.start = start;
  return pose;
}

int32_t
rp_pose_get_frame(const RpProgram *program, const RpPose *pose)
{
  RpArray frames = { (void *)&program->frames[pose->clip->frames.first],
                     .end = pose->clip->frames.count };

  return (int32_t)rp_min(rp_array_find_after(&frames, sizeof(RpFrameRecord), pose->time),
                         frames.end - 1);
}

int32_t
rp_pose_get_picture(const RpProgram *program, const RpPose *pose, int32_t facing)
{
  int32_t picture;

  if (pose->clip == NULL)
    return RP_NONE;
  picture = program->frames[pose->clip->frames.first + rp_pose_get_frame(program, pose)].picture +
            pose->clip->offsets[facing];
  return picture < program->counts[RP_TABLE_PICTURE] ? picture : RP_NONE;
}
