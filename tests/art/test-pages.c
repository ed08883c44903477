/* Packing a page changes none of what is cut from it. */
#include "art/pictures.h"
#include "art/still.h"

#define N_ROUNDS 200

/* Noise in one corner, and a clear pixel that has a color in another. */
static GdkPixbuf *
make_image(void)
{
  GdkPixbuf *image = rp_test_new_canvas(201, 150, 0);

  for (int i = 0; i < 100 * 70; i++)
    rp_test_fill(image, (RpRect){ i % 100, i / 100, 1, 1 }, g_test_rand_int());
  rp_test_fill(image, (RpRect){ 200, 149, 1, 1 }, 0x12345600);
  return image;
}

static RpRect
choose_area(RpPoint size)
{
  int x = g_test_rand_int_range(0, size.x);
  int y = g_test_rand_int_range(0, size.y);

  return (RpRect){ x, y, g_test_rand_int_range(1, size.x - x + 1),
                   g_test_rand_int_range(1, size.y - y + 1) };
}

static void
assert_is_part(const GdkPixbuf *part, const GdkPixbuf *whole, RpRect area)
{
  g_assert_cmpint(gdk_pixbuf_get_width(part), ==, area.width);
  g_assert_cmpint(gdk_pixbuf_get_height(part), ==, area.height);
  for (int y = 0; y < area.height; y++)
    g_assert_cmpmem(rp_image_get_pixel(part, 0, y), 4 * area.width,
                    rp_image_get_pixel(whole, area.x, area.y + y), 4 * area.width);
}

static void
test_packing_loses_nothing(void)
{
  g_autoptr(GdkPixbuf) image = make_image();
  g_autoptr(RpPage) page = rp_page_new(image);
  g_autoptr(GdkPixbuf) whole = NULL;

  rp_page_pack(page);
  rp_page_pack(page);
  g_assert_cmpuint(rp_page_count_bytes(page), <, gdk_pixbuf_get_byte_length(image) / 3);
  whole = rp_page_get_image(page);
  assert_is_part(whole, image, (RpRect){ 0, 0, 201, 150 });
  for (int i = 0; i < N_ROUNDS; i++) {
    RpRect area = choose_area(rp_page_get_size(page));
    g_autoptr(GdkPixbuf) part = rp_page_get_area(page, area);

    assert_is_part(part, image, area);
  }
}

static void
test_any_part_of_a_still_matches_the_whole(void)
{
  g_autoptr(GdkPixbuf) image = make_image();
  g_autoptr(RpPage) page = rp_page_new(image);

  rp_page_pack(page);
  for (int i = 0; i < N_ROUNDS; i++) {
    RpCut cut = { 0, choose_area(rp_page_get_size(page)), i % 2, { 5, 9 }, { 220, 230 } };
    g_autoptr(RpStill) still = rp_still_new(page, &cut, NULL);
    g_autoptr(GdkPixbuf) whole = rp_still_get_image(still);
    RpRect area = choose_area(cut.size);
    g_autoptr(GdkPixbuf) part = rp_still_get_area(still, area);
    RpRect visible = rp_still_get_visible(still);
    RpRect expected = rp_image_find_visible(whole);

    assert_is_part(part, whole, area);
    g_assert_cmpmem(&visible, sizeof visible, &expected, sizeof expected);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/art/pages/packing-loses-nothing", test_packing_loses_nothing);
  g_test_add_func("/art/pages/parts-match", test_any_part_of_a_still_matches_the_whole);
  return g_test_run();
}
