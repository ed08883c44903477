/* Compiling sprites: the timing of their clips, and a numbered picture for every frame. */

#include "compile/compiler.h"
#include "model/fields/clip-timing.h"

/* The clips of one project may not hold more frames than this between them. */
#define MAX_PICTURES 1000000

/* One clip that is being compiled. */
typedef struct {
  RpCompiler *compiler;
  const char *sprite;
  RpNode *node;
  int n_frames; /* as listed */
  RpClipRecord record;
} Clip;

static int
compile_page(RpCompiler *compiler, const RpPicture *picture)
{
  int page = rp_index_find(compiler->pages, picture->page);

  if (page != RP_NONE || picture->page == NULL)
    return page;
  page = rp_compiler_add(compiler, RP_TABLE_PAGE,
                         &(RpPageRecord){ rp_compile_string(compiler, picture->page),
                                          picture->page_width, picture->page_height });
  return rp_index_add(compiler->pages, picture->page, page);
}

RpPictureRecord
rp_compiler_describe_picture(RpCompiler *compiler, const RpPicture *picture)
{
  RpPictureRecord record = { .frame = picture->frame,
                             .direction = picture->direction,
                             .x = picture->x,
                             .y = picture->y,
                             .width = picture->width,
                             .height = picture->height,
                             .left = picture->left,
                             .top = picture->top,
                             .frame_corner = { picture->frame_left, picture->frame_top },
                             .frame_size = { picture->frame_width, picture->frame_height },
                             .kind = picture->kind,
                             .font = RP_NONE,
                             .density = picture->density,
                             .is_part = picture->is_part,
                             .skeleton = RP_NONE,
                             .animation = RP_NONE,
                             .time = RP_NONE };

  record.sprite = rp_compile_string(compiler, picture->sprite);
  record.clip = rp_compile_string(compiler, picture->clip);
  record.page = compile_page(compiler, picture);
  return record;
}

int
rp_compile_picture(RpCompiler *compiler, RpPicture picture)
{
  RpPictureRecord record;

  picture.density = 100;
  if (compiler->options.place_picture != NULL)
    compiler->options.place_picture(&picture, compiler->options.user_data);
  record = rp_compiler_describe_picture(compiler, &picture);
  return rp_compiler_add(compiler, RP_TABLE_PICTURE, &record);
}

/* Adds a picture for each frame in @direction, and returns how far into the clip's pictures they
 * are. */
static int
add_pictures(Clip *clip, const char *name, int direction)
{
  for (int frame = 0; frame < clip->n_frames; frame++)
    rp_compile_picture(clip->compiler, (RpPicture){ clip->sprite, name, frame, direction });
  clip->record.pictures.count += clip->n_frames;
  return clip->record.pictures.count - clip->n_frames;
}

static void
compile_directions(Clip *clip, const char *name)
{
  /* What stands in for a missing direction: for a diagonal, its left or right half first. */
  static const char *const nearest[RP_N_DIRECTIONS] = { "2",  "142", "213", "362", "471",
                                                        "52", "693", "748", "879", "968" };
  RpNode *directions = rp_node_get(clip->node, "directions");
  int offsets[RP_N_DIRECTIONS] = { RP_NONE };

  for (int direction = 1; direction < RP_N_DIRECTIONS; direction++) {
    const char key[] = { (char)('0' + direction), '\0' };

    offsets[direction] =
        rp_node_get(directions, key) != NULL ? add_pictures(clip, name, direction) : RP_NONE;
  }
  clip->record.directed = clip->record.pictures.count > 0;
  if (!clip->record.directed)
    add_pictures(clip, name, 0);
  for (int direction = 0; direction < RP_N_DIRECTIONS; direction++) {
    const char *choice = nearest[direction];

    while (*choice != '\0' && offsets[*choice - '0'] == RP_NONE)
      choice++;
    clip->record.offsets[direction] = *choice != '\0' ? offsets[*choice - '0'] : 0;
  }
}

/* A table from each frame that has markers to the array of their names. */
static GHashTable *
group_markers(const Clip *clip)
{
  RpNode *markers = rp_node_get(clip->node, "markers");
  GHashTable *groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);

  for (guint i = 0; i < rp_node_get_length(markers); i++) {
    gpointer frame =
        GINT_TO_POINTER(MIN(rp_node_as_int(rp_node_get_nth(markers, i)), clip->n_frames));

    if (!g_hash_table_contains(groups, frame))
      g_hash_table_insert(groups, frame, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(groups, frame), (char *)rp_node_get_key(markers, i));
  }
  return groups;
}

static void
add_markers(Clip *clip, GHashTable *groups, int frame, int tick)
{
  const GPtrArray *names = g_hash_table_lookup(groups, GINT_TO_POINTER(frame));

  for (guint i = 0; names != NULL && i < names->len; i++) {
    rp_compiler_add(clip->compiler, RP_TABLE_MARKER,
                    &(RpMarkerRecord){ rp_compile_string(clip->compiler, names->pdata[i]), tick });
    clip->record.markers.count++;
  }
}

static void
compile_frames(Clip *clip)
{
  RpClipRecord *record = &clip->record;
  RpClipWalk walk = { clip->node };
  g_autoptr(GHashTable) markers = group_markers(clip);

  /* A clip that is too large has been cut to its first frame. */
  for (; rp_clip_walk_on(&walk) && walk.frame < clip->n_frames; record->frames.count++) {
    add_markers(clip, markers, walk.frame, walk.start);
    rp_compiler_add(clip->compiler, RP_TABLE_FRAME,
                    &(RpFrameRecord){ walk.end, record->pictures.first + walk.frame });
    record->duration = MAX(1, walk.end);
  }
  /* A marker past the last frame falls at the end. */
  add_markers(clip, markers, clip->n_frames, record->duration);
}

/* @holder is the clip or one of its frames. */
static void
add_points(Clip *clip, const RpNode *holder, int frame)
{
  RpNode *points = rp_node_get(holder, "points");

  for (guint i = 0; i < rp_node_get_length(points); i++, clip->record.points.count++) {
    RpPoint place = rp_node_as_point(rp_node_get_nth(points, i));
    int name = rp_compile_string(clip->compiler, rp_node_get_key(points, i));

    rp_compiler_add(clip->compiler, RP_TABLE_CLIP_POINT,
                    &(RpClipPointRecord){ name, frame, { place.x, place.y } });
  }
}

static void
compile_points(Clip *clip)
{
  clip->record.points = rp_compiler_open_slice(clip->compiler, RP_TABLE_CLIP_POINT);
  add_points(clip, clip->node, 0);
  for (int frame = 0; frame < clip->n_frames; frame++)
    add_points(clip, rp_clip_get_frame(clip->node, frame), frame);
}

/* Its parts come first, so that the clip's own pictures lie together. */
static void
compile_poses(Clip *clip, const char *name)
{
  RpCompiler *compiler = clip->compiler;
  const RpRigSource *source = &compiler->options.rigs;
  g_auto(RpClipRig) rig = { .n_frames = 1 };
  int skeleton = source->find != NULL && source->find(clip->node, &rig, source->data)
                     ? rp_compile_skeleton(compiler, &rig, clip->sprite, name)
                     : RP_NONE;

  clip->record.pictures = rp_compiler_open_slice(compiler, RP_TABLE_PICTURE);
  for (int *count = &clip->record.pictures.count; *count < clip->n_frames; ++*count)
    rp_compile_pose(compiler, &rig, skeleton, clip->node,
                    (RpPicture){ clip->sprite, name, *count });
  clip->record.passes = rp_compile_passes(compiler, &rig, clip->node);
}

static void
compile_clip(RpCompiler *compiler, const char *sprite_name, RpNode *sprite, guint index)
{
  const char *name = rp_node_get_key(rp_node_get(sprite, "clips"), index);
  g_autofree char *path = rp_path_join("/sprites", sprite_name, "clips", name, NULL);
  RpNode *node = rp_node_get_nth(rp_node_get(sprite, "clips"), index);
  Clip clip = { compiler, sprite_name, node, rp_clip_count_frames(node) };

  clip.record = (RpClipRecord){
    .name = rp_compile_string(compiler, name),
    .faces_left = g_str_equal(rp_node_get_text(sprite, "faces"), "left"),
    .scale = (int)rp_node_get_int(sprite, "scale"),
    .loop = rp_node_get_bool(node, "loop"),
    .frames = rp_compiler_open_slice(compiler, RP_TABLE_FRAME),
    .markers = rp_compiler_open_slice(compiler, RP_TABLE_MARKER),
    .pictures = rp_compiler_open_slice(compiler, RP_TABLE_PICTURE),
    .passes = rp_compiler_open_slice(compiler, RP_TABLE_PASS),
  };
  if (clip.n_frames > 1 && clip.record.pictures.first + clip.n_frames > MAX_PICTURES) {
    rp_compiler_fail(compiler, "too-large", path, NULL, _("The project has more than %d frames"),
                     MAX_PICTURES);
    clip.n_frames = 1;
  }
  if (rp_clip_is_skeletal(node))
    compile_poses(&clip, name);
  else
    compile_directions(&clip, name);
  compile_frames(&clip);
  /* A short clip would otherwise be over before it showed. A loop has all the time it needs. */
  if (rp_clip_is_skeletal(node))
    clip.record.fade = MIN(rp_ticks_from_ms(rp_node_get_int(sprite, "fade")),
                           clip.record.loop ? G_MAXINT : clip.record.duration / 2);
  compile_points(&clip);
  rp_compiler_add(compiler, RP_TABLE_CLIP, &clip.record);
}

static void
compile_sprite(RpCompiler *compiler, int index, const char *name, RpNode *sprite, const char *path)
{
  g_autofree char *aliases_path = rp_path_join(path, "aliases", NULL);
  RpNode *clips = rp_node_get(sprite, "clips");
  RpNode *aliases = rp_node_get(sprite, "aliases");
  RpSpriteRecord record = { .name = rp_compile_string(compiler, name),
                            .aliases = rp_compiler_open_slice(compiler, RP_TABLE_CLIP_LINK),
                            .clips = rp_compiler_open_slice(compiler, RP_TABLE_CLIP) };

  for (guint i = 0; i < rp_node_get_length(aliases); i++) {
    const char *clip_name = rp_node_as_text(rp_node_get_nth(aliases, i));
    int position = rp_node_find_key(clips, clip_name);

    if (position < 0) {
      rp_compiler_fail_reference(compiler, RP_NAMES_CLIP, clip_name, aliases_path,
                                 rp_node_get_key(aliases, i));
      continue;
    }
    rp_compiler_add(compiler, RP_TABLE_CLIP_LINK,
                    &(RpLinkRecord){ rp_compile_string(compiler, rp_node_get_key(aliases, i)),
                                     record.clips.first + position });
    record.aliases.count++;
  }
  for (; record.clips.count < (int)rp_node_get_length(clips); record.clips.count++)
    compile_clip(compiler, name, sprite, record.clips.count);
  *RP_RECORD(compiler, RP_TABLE_SPRITE, RpSpriteRecord, index) = record;
}

const RpSection rp_sprites = { "sprites", RP_TABLE_SPRITE, compile_sprite, RP_NAMES_SPRITE };

int
rp_compile_art(RpCompiler *compiler, RpNode *record, const char *path)
{
  int sprite = rp_compile_reference(compiler, &rp_sprites, record, path, "sprite");
  RpNode *node =
      rp_node_get(rp_node_get(compiler->root, "sprites"), rp_node_get_text(record, "sprite"));
  RpNode *clips = rp_node_get(node, "clips");
  const char *name = rp_node_get(record, "clip") != NULL ? rp_node_get_text(record, "clip")
                                                         : rp_node_get_key(clips, 0);
  const char *aliased = rp_node_get_text(rp_node_get(node, "aliases"), name);
  int position = rp_node_find_key(clips, rp_node_get(clips, aliased) != NULL ? aliased : name);

  if (sprite == RP_NONE || name == NULL)
    return RP_NONE;
  if (position >= 0)
    return RP_RECORD(compiler, RP_TABLE_SPRITE, RpSpriteRecord, sprite)->clips.first + position;
  rp_compiler_fail_reference(compiler, RP_NAMES_CLIP, name, path, "clip");
  return RP_NONE;
}

/* Adds the picture at @index and its sharper ones, as far as those were placed. */
static int
add_drawn_picture(RpCompiler *compiler, const GArray *pictures, guint index, int font)
{
  const RpPicture *picture = &g_array_index(pictures, RpPicture, index);
  const RpPicture *last = &g_array_index(pictures, RpPicture, pictures->len - 1);
  int first = rp_compiler_open_slice(compiler, RP_TABLE_PICTURE).first;
  RpPictureRecord record;

  do {
    record = rp_compiler_describe_picture(compiler, picture);
    record.font = font;
    record.sharper = picture < last && picture[1].clip == picture->clip && picture[1].page != NULL;
    rp_compiler_add(compiler, RP_TABLE_PICTURE, &record);
    picture++;
  } while (record.sharper);
  return first;
}

int *
rp_compile_drawn_pictures(RpCompiler *compiler, GArray *pictures, const GArray *fonts,
                          const char *const *owners)
{
  RpPicture *all = (RpPicture *)pictures->data;
  int *added = g_new(int, pictures->len);

  if (compiler->options.place_skin != NULL && pictures->len > 0)
    compiler->options.place_skin(all, owners, pictures->len, compiler->options.user_data);
  for (guint i = 0; i < pictures->len; i++) {
    int font = fonts != NULL ? g_array_index(fonts, int, i) : RP_NONE;

    added[i] = i == 0 || all[i - 1].clip != all[i].clip
                   ? add_drawn_picture(compiler, pictures, i, font)
                   : RP_NONE;
  }
  return added;
}
