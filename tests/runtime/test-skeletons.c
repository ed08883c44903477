/* Bones end up where their parents, their constraints and a fade put them. */
#include <math.h>

#include "art/skeleton/lowering.h"
#include "runtime/skeleton/puppet.h"
#include "support/fixtures.h"

static RpBone *
add_bone(RpSkeleton *skeleton, const char *name, const char *parent, double x, double y,
         double angle)
{
  RpBone *bone = rp_skeleton_add_bone(skeleton, name);

  bone->parent = rp_skeleton_find_bone(skeleton, parent);
  bone->setup[RP_BONE_X] = x;
  bone->setup[RP_BONE_Y] = y;
  bone->setup[RP_BONE_ANGLE] = angle;
  return bone;
}

static RpConstraint *
constrain(RpSkeleton *skeleton, RpConstraintKind kind, const char *names)
{
  RpConstraint *constraint = rp_skeleton_add_constraint(skeleton, names, kind);
  g_auto(GStrv) each = g_strsplit(names, " ", -1);

  constraint->target = rp_skeleton_find_bone(skeleton, "goal");
  for (char **name = each; *name != NULL; name++)
    g_array_append_vals(constraint->bones, &(int){ rp_skeleton_find_bone(skeleton, *name) }, 1);
  return constraint;
}

/* The origin of the bone @name, and then its two axes. */
static char *
describe_bone(const RpSkeleton *skeleton, const RpPosing *posing, const char *name)
{
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(RpRigPart));
  GString *text = g_string_new(NULL);
  RpProgram tables = { 0 };
  RpPuppet puppet = { 0 };

  g_assert_true(rp_skeleton_check(skeleton, NULL));
  rp_skeleton_lower(skeleton, NULL, &tables, parts);
  g_assert_true(rp_puppet_pose(&puppet, &tables, tables.skeletons, posing));
  for (int i = 0; i < puppet.bones.count; i++) {
    const RpMatrix *world = &puppet.bones.placed[i].world;
    const RpDot dots[] = { world->origin, world->across, world->down };

    for (int j = 0;
         j < 3 && g_str_equal(rp_program_get_string(&tables, tables.bones[i].name), name); j++)
      g_string_append_printf(text, "%s%g,%g", j > 0 ? " " : "",
                             round(dots[j].x * 100.0) / 100 + 0.0,
                             round(dots[j].y * 100.0) / 100 + 0.0);
  }
  rp_puppet_clear(&puppet);
  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    g_free((gpointer)tables.tables[table]);
  return g_string_free(text, FALSE);
}

#define assert_posed(skeleton, posing, name, expected)                    \
  G_STMT_START                                                            \
  {                                                                       \
    g_autofree char *found = describe_bone((skeleton), (posing), (name)); \
    g_assert_cmpstr(found, ==, (expected));                               \
  }                                                                       \
  G_STMT_END

#define assert_bone(skeleton, name, expected) \
  assert_posed(skeleton, &(RpPosing){ .now.animation = RP_NONE }, name, expected)

/* The parent points down, is twice as long, and is mirrored at three times its width. */
static void
test_inheritance(void)
{
  static const char *const expected[RP_N_INHERITANCES] = {
    [RP_INHERITS_ALL] = "0,20 3,0 0,-2",
    [RP_INHERITS_NOTHING] = "0,20 0,1 -1,0",
    [RP_INHERITS_SIZE] = "0,20 0,3 -2,0",
    [RP_INHERITS_DIRECTION] = "0,20 1,0 0,-1",
    [RP_INHERITS_DIRECTION_UNMIRRORED] = "0,20 1,0 0,1",
    [RP_INHERITS_ALL_BUT_ANGLE] = "0,20 0,2 3,0",
    [RP_INHERITS_ANGLE] = "0,20 1,0 0,-1",
    [RP_INHERITS_ANGLE_UNMIRRORED] = "0,20 1,0 0,1",
  };
  g_autoptr(RpSkeleton) skeleton = rp_skeleton_new("");
  RpBone *parent = add_bone(skeleton, "parent", NULL, 0, 0, 90);
  RpBone *child = add_bone(skeleton, "child", "parent", 10, 0, 90);

  parent->setup[RP_BONE_SCALE_X] = 2;
  parent->setup[RP_BONE_SCALE_Y] = -3;
  for (int i = 0; i < RP_N_INHERITANCES; i++) {
    child->setup[RP_BONE_INHERITS] = i;
    assert_bone(skeleton, "child", expected[i]);
  }
  child->setup[RP_BONE_INHERITS] = RP_INHERITS_NOTHING;
  child->stays = TRUE;
  assert_bone(skeleton, "child", "10,0 0,1 -1,0");
  parent->encloses = TRUE;
  assert_bone(skeleton, "child", expected[RP_INHERITS_ALL]);
}

/* Bones of 30 and 40 px that lie along x, and end in a "tip". */
static RpSkeleton *
new_limb(double goal_x, double goal_y)
{
  RpSkeleton *skeleton = rp_skeleton_new("");

  add_bone(skeleton, "root", NULL, 0, 0, 0);
  add_bone(skeleton, "upper", "root", 0, 0, 0)->length = 30;
  add_bone(skeleton, "lower", "upper", 30, 0, 0)->length = 40;
  add_bone(skeleton, "tip", "lower", 40, 0, 0);
  add_bone(skeleton, "goal", NULL, goal_x, goal_y, 90);
  return skeleton;
}

static void
test_one_bone_aims(void)
{
  g_autoptr(RpSkeleton) skeleton = new_limb(0, 60);
  RpConstraint *constraint = constrain(skeleton, RP_CONSTRAINT_REACH, "upper");

  assert_bone(skeleton, "tip", "0,70 0,1 -1,0");
  constraint->setup[RP_CONSTRAINT_STRETCH] = 1;
  assert_bone(skeleton, "lower", "0,60 0,2 -1,0");
  constraint->uniform = TRUE;
  assert_bone(skeleton, "lower", "0,60 0,2 -2,0");
  constraint->setup[RP_CONSTRAINT_STRETCH] = 0;
  constraint->setup[RP_CONSTRAINT_MIX_ANGLE] = 1.0 / 3;
  assert_bone(skeleton, "lower", "25.98,15 0.87,0.5 -0.5,0.87");
}

static void
test_two_bones_reach(void)
{
  g_autoptr(RpSkeleton) skeleton = new_limb(50, 0);
  RpConstraint *constraint = constrain(skeleton, RP_CONSTRAINT_REACH, "upper lower");
  RpBone *root = skeleton->bones->pdata[0], *goal = skeleton->bones->pdata[4];

  constraint->setup[RP_CONSTRAINT_BEND] = 1;
  assert_bone(skeleton, "tip", "50,0 0.8,0.6 -0.6,0.8");
  constraint->setup[RP_CONSTRAINT_BEND] = -1;
  assert_bone(skeleton, "tip", "50,0 0.8,-0.6 0.6,0.8");
  /* The bend is mirrored with the figure. */
  root->setup[RP_BONE_SCALE_Y] = -1;
  assert_bone(skeleton, "tip", "50,0 0.8,0.6 0.6,-0.8");
  root->setup[RP_BONE_SCALE_Y] = 1;
  goal->setup[RP_BONE_X] = 140;
  assert_bone(skeleton, "tip", "70,0 1,0 0,1");
  constraint->setup[RP_CONSTRAINT_STRETCH] = 1;
  assert_bone(skeleton, "tip", "140,0 2,0 0,1");
  goal->setup[RP_BONE_X] = 0;
  assert_bone(skeleton, "upper", "0,0 1,0 0,1");
}

static void
test_bones_follow(void)
{
  g_autoptr(RpSkeleton) skeleton = new_limb(10, 60);
  RpConstraint *constraint = constrain(skeleton, RP_CONSTRAINT_FOLLOW, "lower");

  ((RpBone *)skeleton->bones->pdata[4])->setup[RP_BONE_SCALE_X] = 2;
  assert_bone(skeleton, "tip", "10,140 0,2 -1,0");
  constraint->offsets[RP_BONE_X] = 5;
  assert_bone(skeleton, "lower", "10,70 0,2 -1,0");
  constraint->local = TRUE;
  assert_bone(skeleton, "lower", "15,60 0,2 -1,0");
  constraint->relative = TRUE;
  assert_bone(skeleton, "lower", "45,60 0,2 -1,0");
  constraint->local = constraint->relative = FALSE;
  constraint->setup[RP_CONSTRAINT_MIX_ANGLE] = 0;
  constraint->setup[RP_CONSTRAINT_MIX_X] = constraint->setup[RP_CONSTRAINT_MIX_SCALE_X] = 0.5;
  assert_bone(skeleton, "lower", "20,70 1.5,0 0,1");
}

static void
test_constraints_go_in_order(void)
{
  g_autoptr(RpSkeleton) skeleton = new_limb(0, 60);
  RpConstraint *follow = constrain(skeleton, RP_CONSTRAINT_FOLLOW, "tip");

  constrain(skeleton, RP_CONSTRAINT_REACH, "upper");
  assert_bone(skeleton, "tip", "-60,0 -1,0 0,-1");
  follow->order = 1;
  assert_bone(skeleton, "tip", "0,60 0,1 -1,0");
}

static void
test_fade_turns_the_shorter_way(void)
{
  g_autoptr(RpSkeleton) skeleton = new_limb(0, 0);

  for (int angle = -135; angle <= 135; angle += 270)
    rp_channel_add_key(rp_animation_add_channel(rp_skeleton_add_animation(skeleton, NULL),
                                                RP_CHANNEL_BONE, 0, RP_BONE_ANGLE),
                       0, angle);
  assert_posed(skeleton, (&(RpPosing){ { 0 }, { 1 }, 0.5F }), "tip", "-70,0 -1,0 0,-1");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/skeletons/inheritance", test_inheritance);
  g_test_add_func("/skeletons/one-bone-aims", test_one_bone_aims);
  g_test_add_func("/skeletons/two-bones-reach", test_two_bones_reach);
  g_test_add_func("/skeletons/bones-follow", test_bones_follow);
  g_test_add_func("/skeletons/constraints-go-in-order", test_constraints_go_in_order);
  g_test_add_func("/skeletons/fade-turns-the-shorter-way", test_fade_turns_the_shorter_way);
  return g_test_run();
}
