/* The record types of a project. Each is a field table in one of the *-fields.c files. */
#pragma once

#include "model/tree/field.h"
#include "model/tree/node.h"

G_BEGIN_DECLS

/* The value of a project's "riposte" key. */
#define RP_FORMAT_VERSION 2

/* Any record may have this key beside those of its table: see compile/dismissals.h. */
#define RP_DISMISSED_KEY "$dismissed"

extern const RpType rp_project_type;
extern const RpType rp_stage_type;

extern const RpType rp_status_type;
extern const RpType rp_trigger_type;

#define RP_CLIP_MAX_FRAMES 10000
#define RP_FRAME_MAX_MS 600000

extern const RpType rp_sprite_type;
extern const RpType rp_clip_type;
extern const RpType rp_frame_type;
/* How a sprite was imported. */
extern const RpType rp_source_type;

extern const RpType rp_emitter_type;

extern const RpType rp_font_type;
extern const RpType rp_translation_type;

extern const RpType rp_formula_type;
extern const RpType rp_skin_type;
/* An element's node has one of this type's variants as its type. */
extern const RpType rp_element_type;
extern const RpType rp_motion_type;

extern const RpType rp_move_type;
/* A step's node has one of this type's variants as its type. */
extern const RpType rp_step_type;
/* Its choices are in the order of RpEase. */
extern const RpField rp_ease_field;

extern const RpType rp_machine_type;
extern const RpType rp_state_type;
extern const RpType rp_transition_type;

extern const RpType rp_character_type;
extern const RpType rp_rule_type;
extern const RpType rp_end_type;
extern const RpType rp_choice_type;

extern const RpType rp_arena_type;
extern const RpType rp_layer_type;
extern const RpType rp_aura_type;
extern const RpType rp_grid_type;

extern const RpType rp_battle_type;
extern const RpType rp_cast_type;
extern const RpType rp_sending_type;
extern const RpType rp_turns_type;

extern const RpType rp_command_type;
extern const RpType rp_result_type;
extern const RpType rp_hit_type;
extern const RpType rp_counts_type;

/* The text fields of a mapping and its parts are selectors: see runtime/reports/selector.h. */
extern const RpType rp_report_type;
extern const RpType rp_report_action_type;
extern const RpType rp_report_result_type;
extern const RpType rp_report_unit_type;

/* The size of the stage of the project @root. */
RpPoint rp_project_get_stage_size(const RpNode *root);

/* The events that the engine sends to machines by itself; ends with an empty row. */
extern const RpChoice rp_engine_events[];

G_END_DECLS
