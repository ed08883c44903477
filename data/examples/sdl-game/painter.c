#include "painter.h"

#include <SDL_image.h>

typedef struct {
  const char *name;
  SDL_Texture *texture;
  SDL_Texture *silhouette; /* white where the page is opaque, for tinting */
} Page;

typedef struct {
  RpPicture picture;
  const Page *page; /* NULL if it was not needed */
} Art;

struct Painter {
  SDL_Renderer *renderer;
  Art *art; /* by picture index */
  Page *pages;
  int n_pages;
};

/* An item's place in the window. */
typedef struct {
  float x, y, zoom;
} Place;

static bool
load_page(SDL_Renderer *renderer, const char *folder, Page *page)
{
  char path[4096];

  SDL_snprintf(path, sizeof path, "%s/%s", folder, page->name);
  SDL_Surface *loaded = IMG_Load(path);
  SDL_Surface *image =
      loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;

  SDL_FreeSurface(loaded);
  if (image == NULL)
    return false;
  page->texture = SDL_CreateTextureFromSurface(renderer, image);
  for (int i = 0; i < image->h * image->pitch / 4; i++)
    ((Uint32 *)image->pixels)[i] |= 0xffffff;
  page->silhouette = SDL_CreateTextureFromSurface(renderer, image);
  SDL_FreeSurface(image);
  return page->texture != NULL && page->silhouette != NULL;
}

static const Page *
get_page(Painter *painter, const char *folder, const char *name)
{
  for (int i = 0; i < painter->n_pages; i++) {
    if (SDL_strcmp(painter->pages[i].name, name) == 0)
      return &painter->pages[i];
  }

  Page *page = &painter->pages[painter->n_pages++];
  page->name = name;
  return load_page(painter->renderer, folder, page) ? page : NULL;
}

static bool
load_art(Painter *painter, const RpRun *run, const char *folder)
{
  const RpProgram *program = rp_run_get_program(run);
  size_t count = (size_t)rp_program_count_pictures(program) + 1;
  RpPicture picture;

  painter->art = SDL_calloc(count, sizeof(Art));
  painter->pages = SDL_calloc(count, sizeof(Page));
  if (painter->art == NULL || painter->pages == NULL)
    return false;

  for (int32_t i = 0; rp_program_get_picture(program, i, &picture); i++) {
    if (picture.page == NULL || !rp_run_needs_picture(run, i))
      continue;
    painter->art[i] = (Art){ picture, get_page(painter, folder, picture.page) };
    if (painter->art[i].page == NULL)
      return false;
  }
  return true;
}

Painter *
painter_new(SDL_Renderer *renderer, const RpRun *run, const char *folder)
{
  Painter *painter = SDL_calloc(1, sizeof(Painter));

  if (painter == NULL)
    return NULL;
  painter->renderer = renderer;
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  if (load_art(painter, run, folder))
    return painter;
  painter_free(painter);
  return NULL;
}

void
painter_free(Painter *painter)
{
  if (painter == NULL)
    return;
  for (int i = 0; i < painter->n_pages; i++) {
    if (painter->pages[i].texture != NULL)
      SDL_DestroyTexture(painter->pages[i].texture);
    if (painter->pages[i].silhouette != NULL)
      SDL_DestroyTexture(painter->pages[i].silhouette);
  }
  SDL_free(painter->pages);
  SDL_free(painter->art);
  SDL_free(painter);
}

/* Fills a box that is measured from the item's place, in stage pixels. */
static void
fill(const Painter *painter, Place at, SDL_FRect box, uint32_t color, int32_t opacity)
{
  SDL_SetRenderDrawColor(painter->renderer, color >> 16, color >> 8, color, opacity * 255 / 100);
  SDL_RenderFillRectF(painter->renderer,
                      &(SDL_FRect){ at.x + box.x * at.zoom, at.y + box.y * at.zoom, box.w * at.zoom,
                                    box.h * at.zoom });
}

/* Draws the art with its top left corner at @left and @top, which @scale and mirroring apply to. */
static void
blit(const Painter *painter, Place at, const RpItem *item, float left, float top, float scale)
{
  const Art *art = &painter->art[item->picture];
  SDL_Rect from = { art->picture.x, art->picture.y, art->picture.width, art->picture.height };
  float size = scale * at.zoom;
  float x = (item->mirror ? -left - (float)from.w : left) * size;
  SDL_FRect to = { SDL_roundf(at.x + x), SDL_roundf(at.y + top * size), (float)from.w * size,
                   (float)from.h * size };
  SDL_FPoint center = { -x, (float)item->turn_y * at.zoom - top * size };
  SDL_RendererFlip flip = item->mirror ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
  SDL_Texture *silhouette = art->page->silhouette;

  SDL_SetTextureAlphaMod(art->page->texture, item->opacity * 255 / 100);
  SDL_RenderCopyExF(painter->renderer, art->page->texture, &from, &to, item->angle, &center, flip);
  if (item->tint > 0) {
    SDL_SetTextureColorMod(silhouette, item->color >> 16, item->color >> 8, item->color);
    SDL_SetTextureAlphaMod(silhouette, item->tint * item->opacity * 255 / 10000);
    SDL_RenderCopyExF(painter->renderer, silhouette, &from, &to, item->angle, &center, flip);
  }
}

static void
paint_art(const Painter *painter, Place at, const RpItem *item)
{
  const RpPicture *picture = &painter->art[item->picture].picture;
  float width = (float)picture->width, height = (float)picture->height;

  if (picture->width == 0)
    return;

  float across = (float)item->width / width, down = (float)item->height / height;
  if (item->kind == RP_ITEM_BACKGROUND) {
    at.x += (float)item->width * at.zoom / 2;
    at.y += (float)item->height * at.zoom / 2;
    blit(painter, at, item, -width / 2, -height / 2, SDL_max(across, down));
  } else if (item->kind == RP_ITEM_STATUS) {
    blit(painter, at, item, -width / 2, -height / 2, SDL_min(across, down));
  } else {
    blit(painter, at, item, (float)picture->left, (float)picture->top, (float)item->scale / 100);
  }
}

static void
paint_bar(const Painter *painter, Place at, const RpItem *item)
{
  const struct {
    int64_t value;
    uint32_t color;
  } layers[] = { { item->max, 0x414659 }, { item->trail, 0xffe2cf }, { item->value, 0x3ecf6e } };
  float width = (float)item->width, height = (float)item->height;

  fill(painter, at, (SDL_FRect){ -1, -1, width + 2, height + 2 }, 0x171923, item->opacity);
  for (size_t i = 0; item->max > 0 && i < SDL_arraysize(layers); i++) {
    float length = width * (float)layers[i].value / (float)item->max;

    if (length > 0)
      fill(painter, at, (SDL_FRect){ item->mirror ? width - length : 0, 0, length, height },
           layers[i].color, item->opacity);
  }
}

static void
paint_number(const Painter *painter, Place at, const RpItem *item)
{
  /* Each octal digit is a row of three dots. */
  static const int shapes[] = { 075557, 026227, 071747, 071717, 055711,
                                074717, 074757, 071111, 075757, 075717 };
  uint32_t color = item->kind == RP_ITEM_HEAL ? 0x7df29c : item->crit ? 0xffe14d : 0xffffff;
  char digits[24];
  int length = SDL_snprintf(digits, sizeof digits, "%" SDL_PRIu64, (Uint64)SDL_max(item->value, 0));

  at.zoom = SDL_roundf(at.zoom * 4 * (float)item->scale / 100); /* whole dots leave no gaps */
  for (int i = 0; i < 15 * length; i++) {
    int column = i / 15 * 4 + i % 3 - 2 * length, row = i % 15 / 3;

    if (shapes[digits[i / 15] - '0'] >> (14 - i % 15) & 1)
      fill(painter, at, (SDL_FRect){ (float)column, (float)row - 2.5F, 1, 1 }, color,
           item->opacity);
  }
}

static void
paint_item(const Painter *painter, Place at, const RpItem *item)
{
  float width = (float)item->width, height = (float)item->height;

  if (item->picture != RP_NONE && painter->art[item->picture].page != NULL)
    paint_art(painter, at, item);
  else if (item->kind == RP_ITEM_ACTOR)
    fill(painter, at, (SDL_FRect){ -width / 2, -height, width, height },
         item->side == RP_SIDE_LEFT ? 0x3d84e0 : 0xe0523f, item->opacity);
  else if (item->kind == RP_ITEM_BAR)
    paint_bar(painter, at, item);
  else if (item->kind == RP_ITEM_DAMAGE || item->kind == RP_ITEM_HEAL)
    paint_number(painter, at, item);
}

void
painter_paint(const Painter *painter, const RpScene *scene)
{
  SDL_SetRenderDrawColor(painter->renderer, scene->color >> 16, scene->color >> 8, scene->color,
                         255);
  SDL_RenderClear(painter->renderer);
  for (int32_t i = 0; i < scene->n_items; i++) {
    const RpItem *item = &scene->items[i];
    Place at = { (float)item->x, (float)item->y, 1 };

    if (!item->on_screen) {
      at.zoom = (float)scene->zoom / 100;
      at.x = (float)(item->x - scene->camera_x) * at.zoom + (float)(scene->width >> 1);
      at.y = (float)(item->y - scene->camera_y) * at.zoom + (float)(scene->height >> 1);
    }
    paint_item(painter, at, item);
  }
}
