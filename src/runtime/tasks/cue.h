/* A cue: one step as one actor performs it, and what all kinds of step share. */
#pragma once

#include "../rules/evaluate.h"
#include "../state/overlay.h"
#include "../state/timing.h"
#include "task.h"

struct RpCue {
  RpRun *run;
  RpTask *task;
  const RpStepRecord *step;
  RpActor *actor; /* NULL only for a step that can do without one */
  RpContext context;
};

/* The step's time in beats, or @fallback if it has none. */
static inline int32_t
rp_cue_get_beats(const RpCue *cue, int32_t fallback)
{
  return rp_evaluate_ticks(&cue->context, cue->step->ticks, fallback);
}

/* The timing of the step, to add to; NULL if the run keeps none. */
static inline RpTiming *
rp_cue_get_timing(const RpCue *cue)
{
  return cue->task->progress.timing != 0 ? rp_run_get_timing(cue->run, cue->task->progress.timing)
                                         : NULL;
}

/* Performs the cue if its condition holds. Returns how many beats it takes, or else RP_NONE. */
static inline int32_t
rp_cue_perform(const RpCue *cue)
{
  if (cue->step->when != RP_NONE && !rp_evaluate_condition(&cue->context, cue->step->when))
    return RP_NONE;
  return rp_step_has_trait(cue->step, cue->run->unseen_traits)
             ? rp_cue_get_beats(cue, 0)
             : cue->run->performers[cue->step->kind](cue);
}

/* The same for each actor that the step applies to. Returns the beats of the longest. */
int32_t rp_cue_perform_for_each(RpCue *cue);

/* Whether the step can leave an actor at 0 health, and no more damage follows in its scope. */
bool rp_cue_is_last_hit(const RpCue *cue);

/* Notes that the cue's Play step starts at @beat, for the markers that later steps wait for. */
void rp_cue_plan_clip(const RpCue *cue, int32_t beat);

/* Completes the timing of a step that has just been done, takes @beats, and has added the overlays
 * from @first_overlay on. */
void rp_cue_note_timing(const RpCue *cue, int32_t beats, int32_t first_overlay);

/* Eases a channel of the actor to @to. Leaving the state cancels it. Returns the segment, to
 * refine. */
RpSegment *rp_cue_tween(const RpCue *cue, RpChannel channel, int64_t to, int32_t beats,
                        RpEase ease);

/* The same for the @track of a look, which is @usual in a picture at rest. A state that is cut
 * short puts it back. */
RpSegment *rp_cue_tween_look(const RpCue *cue, RpTrack *track, int64_t to, int64_t usual,
                             int32_t beats, RpEase ease);

/* Makes @segment follow @easing, an argument of the step, and returns it. */
RpSegment *rp_cue_ease(const RpCue *cue, RpSegment *segment, RpSlice easing);

/* Shows @overlay, unless the run keeps no past, and returns whether it did. Leaving a state ends
 * it. With a duration of RP_NONE, so does the end of a command. */
bool rp_cue_show(const RpCue *cue, const RpOverlay *overlay);

/* An overlay of the step's time that says @phrase, or else the title of its move or state. */
RpOverlay rp_cue_describe_text(const RpCue *cue, RpItemKind kind, int32_t phrase, uint32_t color);

/* Makes a task for the actor below the cue's own, to fill in and start; or returns NULL. */
RpTask *rp_cue_new_task(const RpCue *cue);

/* The same for a task that @driver moves on. Exit steps, which take no time, get none. */
RpTask *rp_cue_new_driven_task(const RpCue *cue, RpDriver driver);
