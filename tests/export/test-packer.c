/* Packed boxes stay apart and fill their pages. */
#include "export/atlas/packer.h"
#include "support/fixtures.h"

#define MAX_BOXES 500

static gboolean
are_apart(const RpPackedBox *a, const RpPackedBox *b, int padding)
{
  return a->page != b->page || a->x + a->width + padding <= b->x ||
         b->x + b->width + padding <= a->x || a->y + a->height + padding <= b->y ||
         b->y + b->height + padding <= a->y;
}

/* Packs boxes of random sizes, checks where they lie, and returns how full the pages are. */
static double
pack_random(guint32 seed, guint count, RpPoint least, RpPoint most, int max_side, int padding)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  RpPackedBox boxes[MAX_BOXES], *pointers[MAX_BOXES];
  double used = 0, total = 0;

  for (guint i = 0; i < count; i++) {
    boxes[i].width = g_rand_int_range(dice, least.x, most.x + 1);
    boxes[i].height = g_rand_int_range(dice, least.y, most.y + 1);
    pointers[i] = &boxes[i];
  }

  g_autoptr(GArray) pages = rp_pack(pointers, count, max_side, padding);
  for (guint i = 0; i < count; i++) {
    g_assert_cmpuint(boxes[i].page, <, pages->len);

    RpPoint page = g_array_index(pages, RpPoint, boxes[i].page);
    g_assert_true(boxes[i].x >= 0 && boxes[i].x + boxes[i].width <= page.x);
    g_assert_true(boxes[i].y >= 0 && boxes[i].y + boxes[i].height <= page.y);
    g_assert_true(page.x <= MAX(max_side, most.x) && page.y <= MAX(max_side, most.y));
    for (guint j = 0; j < i; j++)
      g_assert_true(are_apart(&boxes[i], &boxes[j], padding));
    used += boxes[i].width * boxes[i].height;
  }
  for (guint i = 0; i < pages->len; i++)
    total += g_array_index(pages, RpPoint, i).x * g_array_index(pages, RpPoint, i).y;
  return used / total;
}

static void
test_boxes_never_touch_or_leave_their_page(void)
{
  /* Some boxes are larger than a page. */
  for (guint32 seed = 1; seed <= 40; seed++)
    pack_random(seed, 3 * seed, (RpPoint){ 1, 1 }, (RpPoint){ 140, 140 }, 128 + seed % 3 * 100,
                seed % 3);
}

static void
test_pages_are_full(void)
{
  for (guint32 seed = 1; seed <= 3; seed++)
    g_assert_cmpfloat(
        pack_random(seed, MAX_BOXES, (RpPoint){ 30, 50 }, (RpPoint){ 120, 124 }, 2048, 1), >, 0.92);
  g_assert_cmpfloat(pack_random(1, 12, (RpPoint){ 64, 64 }, (RpPoint){ 64, 64 }, 2048, 0), ==, 1);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/packer/apart", test_boxes_never_touch_or_leave_their_page);
  g_test_add_func("/packer/full", test_pages_are_full);
  return g_test_run();
}
