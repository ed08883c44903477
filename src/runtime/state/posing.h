/* Which moment of which animation a clip of a skeleton shows, and what it is fading from. */
#pragma once

#include "../skeleton/puppet.h"
#include "clips.h"

/* The first picture of @clip if that is a pose of a skeleton; otherwise NULL, as for no @clip. */
const RpPictureRecord *rp_clip_get_first_pose(const RpProgram *program, const RpClipRecord *clip);

/* For a @pose whose clip is of a skeleton. */
RpPosing rp_pose_get_posing(const RpProgram *program, const RpPose *pose);

/* The same for the @pose that @actor has at @beat, which fades in from the one before it. */
RpPosing rp_actor_get_posing(const RpRun *run, const RpActor *actor, const RpPose *pose,
                             int32_t beat);
