#include "riposte-sdl.h"

#include <SDL_image.h>
#include <SDL_ttf.h>

/* The most indices in one call to SDL, which joins calls that are alike: those of a quad. */
#define QUAD 6
/* All labels are dropped between frames once they are more than half of this. */
#define MAX_LABELS 512
/* SDL has no mipmaps, so a page is kept at so many sizes, each half of the one before. */
#define N_LEVELS 4
#define FORMAT SDL_PIXELFORMAT_ARGB8888

typedef struct {
  SDL_Texture *texture;
  SDL_Texture *silhouette; /* white where the page is opaque, for tinting */
} Level;

typedef struct {
  int width, height; /* 0 until it is loaded */
  Level levels[N_LEVELS];
} Page;

typedef struct {
  char *text;
  int32_t size, outline, most_width;
  Page page; /* with its border */
} Label;

struct RpSdlPainter {
  SDL_Renderer *renderer;
  const RpProgram *program;
  char *folder;
  RpDrawList *list;
  bool is_premultiplied;
  SDL_BlendMode blends[RP_N_BLENDS];
  Page *pages;
  int32_t n_pages;
  TTF_Font *font;
  Label labels[MAX_LABELS]; /* Their numbers go on from those of the pages. */
  int32_t n_labels;
};

/* Sets SDL's error unless all is well. */
static bool
check(RpError error)
{
  if (error != RP_OK)
    SDL_SetError("%s", rp_error_describe(error));
  return error == RP_OK;
}

/* Free it with SDL_free(). */
static char *
join_path(const char *folder, const char *file)
{
  char *path = NULL;

  return SDL_asprintf(&path, "%s/%s", folder, file) < 0 ? NULL : path;
}

RpProgram *
rp_sdl_load_program(const char *folder)
{
  char *path = join_path(folder, "program.bin");
  size_t size = 0;
  void *bytes = SDL_LoadFile(path, &size);
  RpMessage message;
  RpProgram *program = bytes ? rp_program_open(RP_API_VERSION, bytes, size, NULL, &message) : NULL;

  if (program == NULL)
    SDL_SetError("%s: %s", path, bytes ? message.text : "cannot be read");
  SDL_free(bytes);
  SDL_free(path);
  return program;
}

/* ---- Pages ---- */

static void
clear_page(Page *page)
{
  for (const Level *level = page->levels; level < page->levels + N_LEVELS; level++) {
    if (level->texture != NULL)
      SDL_DestroyTexture(level->texture);
    if (level->silhouette != NULL)
      SDL_DestroyTexture(level->silhouette);
  }
  *page = (Page){ 0 };
}

/* Each pixel is the mean of four. An odd side ends in its last pixels twice. */
static SDL_Surface *
halve(const SDL_Surface *image)
{
  SDL_Surface *half =
      SDL_CreateRGBSurfaceWithFormat(0, (image->w + 1) / 2, (image->h + 1) / 2, 32, FORMAT);

  for (int y = 0; half != NULL && y < half->h; y++) {
    const Uint8 *upper = (const Uint8 *)image->pixels + (ptrdiff_t)2 * y * image->pitch;
    const Uint8 *lower = 2 * y + 1 < image->h ? upper + image->pitch : upper;
    Uint8 *out = (Uint8 *)half->pixels + (ptrdiff_t)y * half->pitch;

    for (int i = 0; i < 4 * half->w; i++) {
      int left = 2 * i - i % 4, right = left + 4 < 4 * image->w ? left + 4 : left;

      out[i] = (Uint8)((upper[left] + upper[right] + lower[left] + lower[right] + 2) / 4);
    }
  }
  return half;
}

/* Leaves the silhouette in @image. */
static bool
make_level(const RpSdlPainter *painter, SDL_Surface *image, Level *level)
{
  Uint32 *pixels = image->pixels;

  level->texture = SDL_CreateTextureFromSurface(painter->renderer, image);
  for (size_t i = 0; i < (size_t)image->h * (size_t)image->pitch / sizeof *pixels; i++)
    pixels[i] = painter->is_premultiplied ? (pixels[i] >> 24) * 0x01010101 : pixels[i] | 0xffffff;
  level->silhouette = SDL_CreateTextureFromSurface(painter->renderer, image);
  return level->texture != NULL && level->silhouette != NULL;
}

/* Takes @image, which is in FORMAT or NULL. */
static bool
make_page(const RpSdlPainter *painter, SDL_Surface *image, Page *page)
{
  bool is_made = true;

  if (image == NULL)
    return false;
  *page = (Page){ image->w, image->h };
  if (painter->is_premultiplied)
    SDL_PremultiplyAlpha(image->w, image->h, FORMAT, image->pixels, image->pitch, FORMAT,
                         image->pixels, image->pitch);
  for (int i = 0; is_made && i < N_LEVELS; i++) {
    bool is_last = i + 1 == N_LEVELS;
    SDL_Surface *half = is_last ? NULL : halve(image);

    is_made = (is_last || half != NULL) && make_level(painter, image, &page->levels[i]);
    SDL_FreeSurface(image);
    image = half;
  }
  SDL_FreeSurface(image);
  if (!is_made)
    clear_page(page);
  return is_made;
}

static SDL_Surface *
read_image(const char *folder, const char *file)
{
  char *path = join_path(folder, file);
  SDL_Surface *loaded = IMG_Load(path);
  SDL_Surface *image = loaded ? SDL_ConvertSurfaceFormat(loaded, FORMAT, 0) : NULL;

  if (loaded == NULL)
    SDL_SetError("%s: cannot be read as an image", path);
  SDL_FreeSurface(loaded);
  SDL_free(path);
  return image;
}

static const Page *
find_page(RpSdlPainter *painter, int32_t number)
{
  if (number >= painter->n_pages)
    return &painter->labels[number - painter->n_pages].page;

  Page *page = &painter->pages[number];
  const char *file = rp_program_get_page(painter->program, number);

  return page->width > 0 || make_page(painter, read_image(painter->folder, file), page) ? page
                                                                                        : NULL;
}

bool
rp_sdl_painter_load(RpSdlPainter *painter, const RpRun *run)
{
  bool *needs = SDL_calloc((size_t)painter->n_pages + 1, sizeof(bool));
  bool loaded = check(needs ? rp_run_find_needs(run, needs, NULL) : RP_ERROR_NO_MEMORY);

  for (int32_t i = 0; loaded && i < painter->n_pages; i++)
    loaded = !needs[i] || find_page(painter, i) != NULL;
  SDL_free(needs);
  return loaded;
}

/* ---- Labels ---- */

/* White letters within their outline. */
static SDL_Surface *
draw_letters(TTF_Font *font, const RpLabel *label)
{
  const SDL_Color white = { 255, 255, 255, 255 }, dark = { 0x17, 0x19, 0x23, 255 };
  SDL_Surface *letters, *whole;

  TTF_SetFontSize(font, SDL_max(label->size, 1));
  TTF_SetFontOutline(font, 0);
  letters = TTF_RenderUTF8_Blended(font, label->text, white);
  if (letters == NULL || label->outline == 0)
    return letters;
  TTF_SetFontOutline(font, label->outline);
  whole = TTF_RenderUTF8_Blended(font, label->text, dark);
  if (whole != NULL)
    SDL_BlitSurface(letters, NULL, whole, &(SDL_Rect){ label->outline, label->outline });
  SDL_FreeSurface(letters);
  return whole;
}

/* The same, squeezed to the label's width and within a clear border. */
static SDL_Surface *
draw_label(TTF_Font *font, const RpLabel *label)
{
  SDL_Surface *letters = draw_letters(font, label);

  if (letters == NULL)
    return NULL;

  SDL_Rect inside = { 1, 1, SDL_min(letters->w, label->width + 2 * label->outline), letters->h };
  SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, inside.w + 2, inside.h + 2, 32, FORMAT);

  if (image != NULL)
    SDL_SoftStretchLinear(letters, NULL, image, &inside);
  SDL_FreeSurface(letters);
  return image;
}

static const Label *
add_label(RpSdlPainter *painter, const RpLabel *wanted)
{
  SDL_Surface *image = draw_label(painter->font, wanted);
  Label label = { NULL, wanted->size, wanted->outline, wanted->width };

  if (!make_page(painter, image, &label.page))
    return NULL;
  label.text = SDL_strdup(wanted->text);
  if (label.text == NULL) {
    clear_page(&label.page);
    return NULL;
  }
  painter->labels[painter->n_labels] = label;
  return &painter->labels[painter->n_labels++];
}

static const Label *
find_label(RpSdlPainter *painter, const RpLabel *wanted)
{
  for (const Label *label = painter->labels; label < painter->labels + painter->n_labels; label++) {
    if (label->size == wanted->size && label->outline == wanted->outline &&
        label->most_width == wanted->width && SDL_strcmp(label->text, wanted->text) == 0)
      return label;
  }
  if (painter->font == NULL || painter->n_labels == MAX_LABELS) {
    SDL_SetError("The painter has no font, or too many texts at once");
    return NULL;
  }
  return add_label(painter, wanted);
}

static bool
describe_label(const RpLabel *wanted, RpRegion *region, void *user_data)
{
  RpSdlPainter *painter = user_data;
  const Label *label = find_label(painter, wanted);

  if (label != NULL)
    *region = (RpRegion){ .page = painter->n_pages + (int32_t)(label - painter->labels),
                          .page_width = label->page.width,
                          .page_height = label->page.height,
                          .x = 1,
                          .y = 1,
                          .width = label->page.width - 2,
                          .height = label->page.height - 2,
                          .left = 1 - label->page.width / 2,
                          .top = 1 - label->page.height / 2,
                          .density = region->density };
  return label != NULL;
}

static void
forget_labels(RpSdlPainter *painter)
{
  while (painter->n_labels > 0) {
    Label *label = &painter->labels[--painter->n_labels];

    clear_page(&label->page);
    SDL_free(label->text);
  }
}

static void
close_font(RpSdlPainter *painter)
{
  forget_labels(painter);
  if (painter->font != NULL) {
    TTF_CloseFont(painter->font);
    TTF_Quit();
  }
  painter->font = NULL;
}

bool
rp_sdl_painter_set_font(RpSdlPainter *painter, const char *path)
{
  close_font(painter);
  if (TTF_Init() != 0)
    return false;
  painter->font = TTF_OpenFont(path, 16);
  if (painter->font == NULL) {
    TTF_Quit();
    SDL_SetError("%s: cannot be read as a font", path);
  }
  return painter->font != NULL;
}

/* ---- The painter ---- */

static SDL_BlendMode
compose(SDL_BlendFactor over, SDL_BlendFactor under)
{
  return SDL_ComposeCustomBlendMode(over, under, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
}

/* Filtering is only right on colors that are multiplied by their alpha. SDL's software renderer
 * cannot blend those, and gets the nearest of its own modes. */
static void
choose_blends(RpSdlPainter *painter)
{
  const SDL_BlendMode exact[RP_N_BLENDS] = {
    [RP_BLEND_NORMAL] = compose(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA),
    [RP_BLEND_ADD] = compose(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE),
    [RP_BLEND_MULTIPLY] = compose(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA),
    [RP_BLEND_SCREEN] = compose(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR),
  };
  const SDL_BlendMode nearest[RP_N_BLENDS] = { SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD,
                                               SDL_BLENDMODE_MUL, SDL_BLENDMODE_ADD };
  SDL_BlendMode before = SDL_BLENDMODE_NONE;

  SDL_GetRenderDrawBlendMode(painter->renderer, &before);
  painter->is_premultiplied = SDL_SetRenderDrawBlendMode(painter->renderer, exact[0]) == 0;
  SDL_SetRenderDrawBlendMode(painter->renderer, before);
  SDL_memcpy(painter->blends, painter->is_premultiplied ? exact : nearest, sizeof exact);
}

RpSdlPainter *
rp_sdl_painter_new(SDL_Renderer *renderer, const RpProgram *program, const char *folder)
{
  RpSdlPainter *painter = SDL_calloc(1, sizeof(RpSdlPainter));

  if (painter != NULL) {
    painter->renderer = renderer;
    painter->program = program;
    painter->folder = SDL_strdup(folder);
    painter->list = rp_draw_list_new();
    painter->n_pages = rp_program_count_pages(program);
    painter->pages = SDL_calloc((size_t)painter->n_pages + 1, sizeof(Page));
    choose_blends(painter);
    if (painter->folder != NULL && painter->list != NULL && painter->pages != NULL)
      return painter;
  }
  rp_sdl_painter_free(painter);
  SDL_OutOfMemory();
  return NULL;
}

void
rp_sdl_painter_free(RpSdlPainter *painter)
{
  if (painter == NULL)
    return;
  for (int32_t i = 0; painter->pages != NULL && i < painter->n_pages; i++)
    clear_page(&painter->pages[i]);
  close_font(painter);
  rp_draw_list_free(painter->list);
  SDL_free(painter->pages);
  SDL_free(painter->folder);
  SDL_free(painter);
}

/* The screen's pixels for each of the stage's. */
static float
get_density(const RpSdlPainter *painter)
{
  float density = 1;

  SDL_RenderGetScale(painter->renderer, &density, NULL);
  return density;
}

/* SDL can only multiply by a color. So a tinted picture is drawn darker, and then its silhouette is
 * added in the tint's color. */
static SDL_Vertex
convert(const RpSdlPainter *painter, const RpVertex *vertex, bool is_silhouette)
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
fill(const RpSdlPainter *painter, SDL_Texture *texture, RpFilter filter, RpBlend blend,
     const SDL_Vertex *vertices, int count)
{
  SDL_ScaleMode mode = filter == RP_FILTER_CRISP ? SDL_ScaleModeNearest : SDL_ScaleModeLinear;
  SDL_ScaleMode before;

  /* SDL 2 would give what is still waiting the new filter too. */
  if (SDL_GetTextureScaleMode(texture, &before) == 0 && before != mode) {
    SDL_RenderFlush(painter->renderer);
    SDL_SetTextureScaleMode(texture, mode);
  }
  SDL_SetTextureBlendMode(texture, painter->blends[blend]);
  SDL_RenderGeometry(painter->renderer, texture, vertices, count, NULL, 0);
}

/* The length of @first times the first vector, less @second times the second. */
static float
measure(const SDL_FPoint vectors[2], float first, float second)
{
  float x = vectors[0].x * first - vectors[1].x * second;
  float y = vectors[0].y * first - vectors[1].y * second;

  return SDL_sqrtf(x * x + y * y);
}

/* The level at which a pixel of the screen is from one to two texels, along one axis at least. */
static const Level *
choose_level(const Page *page, const RpVertex *vertices, const uint32_t triangle[3], float density)
{
  SDL_FPoint sides[2], texels[2];
  int level = 0;

  for (int i = 0; i < 2; i++) {
    const RpVertex *from = &vertices[triangle[0]], *to = &vertices[triangle[i + 1]];

    sides[i] = (SDL_FPoint){ to->x - from->x, to->y - from->y };
    texels[i] = (SDL_FPoint){ (to->u - from->u) * (float)page->width,
                              (to->v - from->v) * (float)page->height };
  }

  float area = SDL_fabsf(sides[0].x * sides[1].y - sides[1].x * sides[0].y) * density;
  float across = measure(texels, sides[1].y, sides[0].y);
  float down = measure(texels, sides[1].x, sides[0].x);

  while (level + 1 < N_LEVELS && SDL_min(across, down) > ((float)(2 << level) + 0.01f) * area)
    level++;
  return &page->levels[level];
}

/* Fills one triangle, or two. */
static void
fill_piece(const RpSdlPainter *painter, const Level *level, const RpBatch *batch,
           const RpVertex *vertices, const uint32_t *indices, int count)
{
  SDL_Vertex corners[QUAD];
  bool is_tinted = false;

  for (int i = 0; i < count; i++) {
    corners[i] = convert(painter, &vertices[indices[i]], false);
    is_tinted |= vertices[indices[i]].tint[3] > 0;
  }
  fill(painter, level->texture, batch->filter, batch->blend, corners, count);
  if (!is_tinted)
    return;
  for (int i = 0; i < count; i++)
    corners[i] = convert(painter, &vertices[indices[i]], true);
  fill(painter, level->silhouette, batch->filter, RP_BLEND_ADD, corners, count);
}

static void
fill_batch(const RpSdlPainter *painter, const Page *page, const RpBatch *batch,
           const RpVertex *vertices, const uint32_t *indices)
{
  const uint32_t *end = indices + batch->first + batch->count;
  float density = get_density(painter);

  for (const uint32_t *at = indices + batch->first; at < end;) {
    const Level *level = choose_level(page, vertices, at, density);
    int count = at + 3 < end && choose_level(page, vertices, at + 3, density) == level ? QUAD : 3;

    fill_piece(painter, level, batch, vertices, at, count);
    at += count;
  }
}

static bool
fill_list(RpSdlPainter *painter)
{
  int32_t n_vertices, n_indices, n_batches;
  const RpVertex *vertices = rp_draw_list_get_vertices(painter->list, &n_vertices);
  const uint32_t *indices = rp_draw_list_get_indices(painter->list, &n_indices);
  const RpBatch *batches = rp_draw_list_get_batches(painter->list, &n_batches);

  for (int32_t i = 0; i < n_batches; i++) {
    const Page *page = find_page(painter, batches[i].page);

    if (page == NULL)
      return false;
    fill_batch(painter, page, &batches[i], vertices, indices);
  }
  return true;
}

bool
rp_sdl_painter_paint_over(RpSdlPainter *painter, const RpScene *scene)
{
  RpDrawOptions options = { get_density(painter), .find_label = describe_label,
                            .user_data = painter };
  bool was_clipped = SDL_RenderIsClipEnabled(painter->renderer);
  SDL_Rect before, stage = { 0, 0, scene->width, scene->height }, clip = stage;
  bool painted;

  SDL_RenderGetClipRect(painter->renderer, &before);
  if (was_clipped && !SDL_IntersectRect(&before, &stage, &clip))
    return true;
  if (painter->n_labels > MAX_LABELS / 2)
    forget_labels(painter);
  if (!check(rp_draw_list_fill(painter->list, painter->program, scene, &options)))
    return false;
  SDL_RenderSetClipRect(painter->renderer, &clip);
  painted = fill_list(painter);
  SDL_RenderSetClipRect(painter->renderer, was_clipped ? &before : NULL);
  return painted;
}

bool
rp_sdl_painter_paint(RpSdlPainter *painter, const RpScene *scene)
{
  SDL_SetRenderDrawColor(painter->renderer, (Uint8)(scene->color >> 16), (Uint8)(scene->color >> 8),
                         (Uint8)scene->color, SDL_ALPHA_OPAQUE);
  SDL_RenderFillRect(painter->renderer, &(SDL_Rect){ 0, 0, scene->width, scene->height });
  return rp_sdl_painter_paint_over(painter, scene);
}

bool
rp_sdl_painter_write(RpSdlPainter *painter, const char *text, int size, SDL_Rect box,
                     SDL_Color color)
{
  static const uint32_t indices[QUAD] = { 0, 1, 2, 1, 2, 3 };
  float density = get_density(painter);
  RpLabel wanted = { text, (int32_t)((float)size * density), 0, (int32_t)((float)box.w * density) };
  RpVertex corners[4];

  if (*text == '\0')
    return true;
  if (painter->n_labels == MAX_LABELS)
    forget_labels(painter);

  const Label *label = find_label(painter, &wanted);
  if (label == NULL)
    return false;

  float width = (float)label->page.width, height = (float)label->page.height;
  float left = SDL_roundf(((float)(2 * box.x + box.w) * density - width) / 2);
  float top = SDL_roundf(((float)(2 * box.y + box.h) * density - height) / 2);

  for (int i = 0; i < 4; i++) {
    float u = (float)(i & 1), v = (float)(i >> 1);

    corners[i] = (RpVertex){ (left + u * width) / density,
                             (top + v * height) / density,
                             u,
                             v,
                             { color.r, color.g, color.b, color.a } };
  }
  fill_batch(painter, &label->page, &(RpBatch){ .count = QUAD }, corners, indices);
  return true;
}
