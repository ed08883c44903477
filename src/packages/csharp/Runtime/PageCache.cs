using System;
using System.Collections.Generic;

namespace Riposte
{
    /// <summary>The textures that the meshes of a program refer to, in any engine. Each is made when first needed.</summary>
    public sealed class PageCache<TTexture> : IDisposable where TTexture : class
    {
        const int MaxLabels = 512;

        readonly BattleProgram program;
        readonly Func<string, TTexture> load;
        readonly Action<TTexture> free;
        readonly Dictionary<int, TTexture> textures = new Dictionary<int, TTexture>();
        readonly Dictionary<string, LabelImage> labels = new Dictionary<string, LabelImage>();

        /// <param name="load">Makes the texture of an image file, whose path is relative to the program.</param>
        public PageCache(BattleProgram program, Func<string, TTexture> load, Action<TTexture> free)
        {
            this.program = program;
            this.load = load;
            this.free = free;
        }

        public TTexture Find(int page)
        {
            if (!textures.TryGetValue(page, out TTexture texture))
                textures[page] = texture = load(program.Pages[page]);
            return texture;
        }

        /// <summary>Loads what a run can need now, so that no frame waits for it.</summary>
        public void Load(BattleRun run)
        {
            run.FindNeeds(out List<int> pages, out List<int> _);
            foreach (int page in pages)
                Find(page);
        }

        /// <summary>For <see cref="BattleFrame.FindLabel"/>: draws each word once.</summary>
        /// <param name="measure">Gives the size of a texture.</param>
        public LabelImage? FindLabel(RpLabel label, Func<RpLabel, TTexture> draw, Func<TTexture, LabelImage> measure)
        {
            string key = $"{label.Size} {label.Outline} {label.Width} {label.Text}";
            if (labels.TryGetValue(key, out LabelImage image))
                return image;
            TTexture texture = draw?.Invoke(label);
            if (texture == null)
                return null;
            image = measure(texture);
            image.Page = -1 - labels.Count;
            textures[image.Page] = texture;
            return labels[key] = image;
        }

        /// <summary>Frees the words once they are many. Call it between frames.</summary>
        public void Trim()
        {
            if (labels.Count <= MaxLabels)
                return;
            foreach (LabelImage image in labels.Values)
            {
                free(textures[image.Page]);
                textures.Remove(image.Page);
            }
            labels.Clear();
        }

        public void Dispose()
        {
            foreach (TTexture texture in textures.Values)
                free(texture);
            textures.Clear();
            labels.Clear();
        }
    }
}
