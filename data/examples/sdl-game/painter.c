#include "painter.h"

#include <SDL_image.h>

/* The most indices in one call to SDL, which joins calls that are alike: those of a quad. */
#define QUAD 6

typedef struct {
  SDL_Texture *texture;    /* NULL if the run does not need it */
  SDL_Texture *silhouette; /* white where the page is opaque, for tinting */
} Page;

struct Painter {
  SDL_Renderer *renderer;
  const RpProgram *program;
  RpDrawList *list;
  Page *pages;
  bool is_premultiplied;
  SDL_BlendMode blends[RP_N_BLENDS];
};

static SDL_BlendMode
compose(SDL_BlendFactor over, SDL_BlendFactor under)
{
  return SDL_ComposeCustomBlendMode(over, under, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
}

/* Filtering is only right on colors that are multiplied by their alpha. SDL's software renderer
 * cannot blend those, and gets the nearest of its own modes. */
static void
choose_blends(Painter *painter)
{
  const SDL_BlendMode exact[RP_N_BLENDS] = {
    [RP_BLEND_NORMAL] = compose(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA),
    [RP_BLEND_ADD] = compose(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE),
    [RP_BLEND_MULTIPLY] = compose(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA),
    [RP_BLEND_SCREEN] = compose(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR),
  };
  const SDL_BlendMode nearest[RP_N_BLENDS] = { SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD,
                                               SDL_BLENDMODE_MUL, SDL_BLENDMODE_ADD };

  painter->is_premultiplied = SDL_SetRenderDrawBlendMode(painter->renderer, exact[0]) == 0;
  SDL_SetRenderDrawBlendMode(painter->renderer, SDL_BLENDMODE_NONE);
  SDL_memcpy(painter->blends, painter->is_premultiplied ? exact : nearest, sizeof exact);
}

static bool
load_page(const Painter *painter, const char *path, Page *page)
{
  SDL_Surface *loaded = IMG_Load(path);
  SDL_Surface *image =
      loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;

  SDL_FreeSurface(loaded);
  if (image == NULL)
    return false;
  if (painter->is_premultiplied)
    SDL_PremultiplyAlpha(image->w, image->h, SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch,
                         SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch);
  page->texture = SDL_CreateTextureFromSurface(painter->renderer, image);

  Uint32 *pixels = image->pixels;
  for (int i = 0; i < image->h * image->pitch / 4; i++)
    pixels[i] = painter->is_premultiplied ? (pixels[i] >> 24) * 0x01010101 : pixels[i] | 0xffffff;
  page->silhouette = SDL_CreateTextureFromSurface(painter->renderer, image);
  SDL_FreeSurface(image);
  return page->texture != NULL && page->silhouette != NULL;
}

static bool
load_pages(Painter *painter, const RpRun *run, const char *folder)
{
  int32_t count = rp_program_count_pages(painter->program);
  char path[4096];

  painter->pages = SDL_calloc((size_t)count + 1, sizeof(Page));
  for (int32_t i = 0; painter->pages != NULL && i < count; i++) {
    SDL_snprintf(path, sizeof path, "%s/%s", folder, rp_program_get_page(painter->program, i));
    if (rp_run_needs_page(run, i) && !load_page(painter, path, &painter->pages[i]))
      return false;
  }
  return painter->pages != NULL;
}

Painter *
painter_new(SDL_Renderer *renderer, const RpRun *run, const char *folder)
{
  Painter *painter = SDL_malloc(sizeof(Painter));

  if (painter == NULL)
    return NULL;
  *painter = (Painter){ renderer, rp_run_get_program(run), rp_draw_list_new() };
  choose_blends(painter);
  if (painter->list != NULL && load_pages(painter, run, folder))
    return painter;
  painter_free(painter);
  return NULL;
}

void
painter_free(Painter *painter)
{
  if (painter == NULL)
    return;
  for (int32_t i = 0; painter->pages != NULL && i < rp_program_count_pages(painter->program); i++) {
    if (painter->pages[i].texture != NULL)
      SDL_DestroyTexture(painter->pages[i].texture);
    if (painter->pages[i].silhouette != NULL)
      SDL_DestroyTexture(painter->pages[i].silhouette);
  }
  rp_draw_list_free(painter->list);
  SDL_free(painter->pages);
  SDL_free(painter);
}

/* SDL can only multiply by a color. So a tinted picture is drawn darker, and then its silhouette is
 * added in the tint's color. */
static SDL_Vertex
convert(const Painter *painter, const RpVertex *vertex, bool is_silhouette)
{
  float tint = (float)vertex->tint[3] / 255;
  float alpha = painter->is_premultiplied ? (float)vertex->color[3] / 255 : 1;
  Uint8 rgb[3];

  for (int i = 0; i < 3; i++) {
    float share = is_silhouette ? tint * (float)vertex->tint[i] / 255 : 1 - tint;

    rgb[i] = (Uint8)SDL_roundf((float)vertex->color[i] * share * alpha);
  }
  return (SDL_Vertex){ { vertex->x, vertex->y },
                       { rgb[0], rgb[1], rgb[2], vertex->color[3] },
                       { vertex->u, vertex->v } };
}

static void
fill(const Painter *painter, const RpBatch *batch, const RpVertex *const corners[], int count,
     bool is_silhouette)
{
  const Page *page = &painter->pages[batch->page];
  SDL_Texture *texture = is_silhouette ? page->silhouette : page->texture;
  SDL_ScaleMode filter =
      batch->filter == RP_FILTER_CRISP ? SDL_ScaleModeNearest : SDL_ScaleModeLinear;
  SDL_ScaleMode before;
  SDL_Vertex vertices[QUAD];

  for (int i = 0; i < count; i++)
    vertices[i] = convert(painter, corners[i], is_silhouette);
  /* SDL 2 would give what is still waiting the new filter too. */
  if (SDL_GetTextureScaleMode(texture, &before) == 0 && before != filter) {
    SDL_RenderFlush(painter->renderer);
    SDL_SetTextureScaleMode(texture, filter);
  }
  SDL_SetTextureBlendMode(texture, painter->blends[is_silhouette ? RP_BLEND_ADD : batch->blend]);
  SDL_RenderGeometry(painter->renderer, texture, vertices, count, NULL, 0);
}

void
painter_paint(Painter *painter, const RpScene *scene)
{
  int32_t n_vertices, n_indices, n_batches;

  SDL_SetRenderDrawColor(painter->renderer, scene->color >> 16, scene->color >> 8, scene->color,
                         255);
  SDL_RenderClear(painter->renderer);
  if (rp_draw_list_fill(painter->list, painter->program, scene, NULL) != RP_OK)
    return;

  const RpVertex *vertices = rp_draw_list_get_vertices(painter->list, &n_vertices);
  const uint32_t *indices = rp_draw_list_get_indices(painter->list, &n_indices);
  const RpBatch *batches = rp_draw_list_get_batches(painter->list, &n_batches);

  for (int32_t n = 0; n < n_batches; n++) {
    const RpBatch *batch = &batches[n];

    for (int32_t i = 0; i < batch->count && painter->pages[batch->page].texture; i += QUAD) {
      const RpVertex *corners[QUAD];
      int count = SDL_min(QUAD, batch->count - i);
      bool is_tinted = false;

      for (int j = 0; j < count; j++) {
        corners[j] = &vertices[indices[batch->first + i + j]];
        is_tinted |= corners[j]->tint[3] > 0;
      }
      fill(painter, batch, corners, count, false);
      if (is_tinted)
        fill(painter, batch, corners, count, true);
    }
  }
}
