#include "canvas.h"

static bool
find_on_page(const RpProgram *program, int32_t picture, int32_t density, RpRegion *region)
{
  const RpPictureRecord *record = &program->pictures[picture];
  const RpPictureRecord *last = &program->pictures[program->counts[RP_TABLE_PICTURE] - 1];

  while (record->density < density && record->sharper && record < last)
    record++;
  if (record->page == RP_NONE)
    return false;
  *region = (RpRegion){ record->page,
                        program->pages[record->page].width,
                        program->pages[record->page].height,
                        record->x,
                        record->y,
                        record->width,
                        record->height,
                        record->left,
                        record->top,
                        record->density,
                        record->frame_corner.x,
                        record->frame_corner.y,
                        record->frame_size.x,
                        record->frame_size.y };
  return true;
}

bool
rp_canvas_find(const RpCanvas *canvas, int32_t picture, int32_t density, RpRegion *region)
{
  const RpDrawOptions *options = &canvas->options;
  bool found = options->find_picture != NULL
                   ? options->find_picture(picture, density, region, options->user_data)
                   : find_on_page(canvas->program, picture, density, region);

  /* Less than that would mark a pose. */
  if (region->page_width < 0)
    region->page_width = 0;
  return found;
}
