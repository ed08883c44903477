using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Riposte.Native;

namespace Riposte
{
    /// <summary>Triangles that are drawn in one call: <see cref="Count"/> of a frame's indices from <see cref="First"/>.</summary>
    public struct BattleMesh
    {
        /// <summary>An index in <see cref="BattleProgram.Pages"/>, or a <see cref="LabelImage.Page"/>.</summary>
        public int Page;
        public RpBlend Blend;
        public RpFilter Filter;
        public int First, Count;
    }

    /// <summary>A word that the game has drawn, within a clear border of one pixel.</summary>
    public struct LabelImage
    {
        /// <summary>Any number by which the game knows it, outside those of the program's pages.</summary>
        public int Page;
        public int Width, Height;
    }

    /// <summary>
    /// What a run looks like at one tick, as meshes. Fill the stage with <see cref="Color"/>, clip to it, and
    /// draw them in order. Reuse one frame: its arrays only grow, so drawing leaves no garbage.
    /// </summary>
    public sealed class BattleFrame : IDisposable
    {
        /// <summary>Unity's IL2CPP knows the methods that C may call by an attribute of this name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }

        static readonly RpDrawOptions.FindLabel labelFinder = OnFindLabel;
        static readonly IntPtr labelFinderAddress = Marshal.GetFunctionPointerForDelegate(labelFinder);
        [ThreadStatic] static BattleFrame filling;

        readonly RpDrawList list = rp_draw_list_new();
        RpScene scene;
        byte[] staging = new byte[0];
        RpVertex[] vertices = new RpVertex[0];
        int[] indices = new int[0];
        RpBatch[] batches = new RpBatch[0];
        ExceptionDispatchInfo failure;

        /// <summary>The stage's, as 0xRRGGBB.</summary>
        public uint Color => scene.color;

        /// <summary>The first <see cref="VertexCount"/> are in use. Places are in stage pixels, with y down.</summary>
        public RpVertex[] Vertices => vertices;

        public int VertexCount { get; private set; }

        /// <summary>The first <see cref="IndexCount"/> are in use, three for each triangle.</summary>
        public int[] Indices => indices;

        public int IndexCount { get; private set; }

        public List<BattleMesh> Meshes { get; } = new List<BattleMesh>();

        /// <summary>
        /// Gives all vertices of a mesh one tint, at the cost of more meshes, for an engine whose vertices have
        /// only one color.
        /// </summary>
        public bool SplitsByTint { get; set; }

        /// <summary>
        /// Is asked in every frame for each word that first appears in the game, and that its font cannot spell.
        /// Without it, or if it returns null, the word is left out.
        /// </summary>
        public Func<RpLabel, LabelImage?> FindLabel { get; set; }

        /// <param name="tick">Any up to the one advanced to.</param>
        /// <param name="density">The screen's pixels for each of the stage's, which keeps texts sharp.</param>
        public void Fill(BattleRun run, int tick, float density = 1)
        {
            if (list.IsClosed)
                throw new ObjectDisposedException(nameof(BattleFrame));
            RiposteException.Check(list.IsInvalid ? RpError.NoMemory : rp_run_sample(run.Handle, tick, ref scene));
            FillList(run, density);

            int count = 0;
            CopyArray(rp_draw_list_get_vertices(list, ref count), count, ref vertices);
            VertexCount = count;
            CopyArray(rp_draw_list_get_indices(list, ref count), count, ref indices);
            IndexCount = count;
            CopyArray(rp_draw_list_get_batches(list, ref count), count, ref batches);
            Meshes.Clear();
            for (int i = 0; i < count; i++)
                AddMeshes(ref batches[i]);
            GC.KeepAlive(run);
        }

        public void Dispose()
        {
            list.Dispose();
            rp_scene_clear(ref scene);
            GC.SuppressFinalize(this);
        }

        ~BattleFrame()
        {
            // A frame whose library was not found has no scene, and must not look for it here.
            if (scene.items != IntPtr.Zero)
                rp_scene_clear(ref scene);
        }

        void FillList(BattleRun run, float density)
        {
            var options = new RpDrawOptions { density = density, find_label = labelFinderAddress };
            filling = this;
            failure = null;
            RpError error = rp_draw_list_fill(list, run.Program.Handle, ref scene, ref options);
            filling = null;
            failure?.Throw();
            RiposteException.Check(error);
        }

        /// <summary>An exception must not pass through C, so it waits until the list is filled.</summary>
        [MonoPInvokeCallback(typeof(RpDrawOptions.FindLabel))]
        static bool OnFindLabel(ref Native.RpLabel label, ref RpRegion region, IntPtr unused)
        {
            try
            {
                LabelImage? image = filling.FindLabel?.Invoke(new RpLabel(ref label));
                if (image.HasValue)
                    Describe(image.Value, ref region);
                return image.HasValue;
            }
            catch (Exception exception)
            {
                filling.failure = ExceptionDispatchInfo.Capture(exception);
                return false;
            }
        }

        static void Describe(LabelImage image, ref RpRegion region)
        {
            region.page = image.Page;
            region.page_width = image.Width;
            region.page_height = image.Height;
            region.x = region.y = 1;
            region.width = image.Width - 2;
            region.height = image.Height - 2;
            region.left = -region.width / 2;
            region.top = -region.height / 2;
        }

        /// <summary>It goes by way of bytes, so that a game need not allow unsafe code.</summary>
        void CopyArray<T>(IntPtr source, int count, ref T[] target) where T : struct
        {
            int size = count * Marshal.SizeOf<T>();
            if (size == 0)
                return;
            if (target.Length < count)
                target = new T[2 * count];
            if (staging.Length < size)
                staging = new byte[2 * size];
            Marshal.Copy(source, staging, 0, size);
            GCHandle pin = GCHandle.Alloc(target, GCHandleType.Pinned);
            Marshal.Copy(staging, 0, pin.AddrOfPinnedObject(), size);
            pin.Free();
        }

        void AddMeshes(ref RpBatch batch)
        {
            int end = batch.first + batch.count;
            for (int first = batch.first, next; first < end; first = next)
            {
                next = SplitsByTint ? first + 3 : end;
                while (next < end && GetTint(next) == GetTint(first))
                    next += 3;
                Meshes.Add(new BattleMesh
                {
                    Page = batch.page, Blend = batch.blend, Filter = batch.filter, First = first, Count = next - first,
                });
            }
        }

        int GetTint(int index)
        {
            RpVertex vertex = vertices[indices[index]];
            return vertex.tint0 << 24 | vertex.tint1 << 16 | vertex.tint2 << 8 | vertex.tint3;
        }
    }
}
