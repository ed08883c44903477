using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Riposte
{
    /// <summary>
    /// Shows a battle as one mesh, with the stage's center on the transform. Sort it as any renderer.
    /// </summary>
    [RequireComponent(typeof(MeshFilter), typeof(MeshRenderer))]
    public sealed class BattleView : MonoBehaviour
    {
        /// <summary>That of an RpVertex. Unity orders attributes, so the colors travel as coordinates.</summary>
        static readonly VertexAttributeDescriptor[] layout =
        {
            new VertexAttributeDescriptor(VertexAttribute.Position, VertexAttributeFormat.Float32, 2),
            new VertexAttributeDescriptor(VertexAttribute.TexCoord0, VertexAttributeFormat.Float32, 2),
            new VertexAttributeDescriptor(VertexAttribute.TexCoord1, VertexAttributeFormat.UNorm8, 4),
            new VertexAttributeDescriptor(VertexAttribute.TexCoord2, VertexAttributeFormat.UNorm8, 4),
        };

        /// <summary>The source's factor and the destination's, by RpBlend.</summary>
        static readonly BlendMode[,] factors =
        {
            { BlendMode.One, BlendMode.OneMinusSrcAlpha },
            { BlendMode.One, BlendMode.One },
            { BlendMode.DstColor, BlendMode.OneMinusSrcAlpha },
            { BlendMode.One, BlendMode.OneMinusSrcColor },
        };

        static readonly int[] stageIndices = { 0, 1, 2, 1, 2, 3 };
        const MeshUpdateFlags Trusted = MeshUpdateFlags.DontValidateIndices | MeshUpdateFlags.DontRecalculateBounds;

        public float PixelsPerUnit = 100;

        [Tooltip("Multiplies the whole battle. Its alpha fades it.")]
        public Color Color = Color.white;

        [Tooltip("Turn it off to fight over the game's own scenery.")]
        public bool FillsStage = true;

        /// <summary>
        /// Draws a word that first appears in the game: bold, white and premultiplied, within a clear border.
        /// The view destroys the texture. Without it, a word that its font cannot spell is left out.
        /// </summary>
        public Func<RpLabel, Texture2D> DrawLabel { get; set; }

        readonly List<Material> materials = new List<Material>();
        readonly Dictionary<int, Material[]> materialsByCount = new Dictionary<int, Material[]>();
        readonly Native.RpVertex[] stage = new Native.RpVertex[4];
        readonly int[] movedStageIndices = new int[stageIndices.Length];
        BattleProgram program;
        BattleFrame frame;
        PageCache<Texture2D> pages;
        Mesh mesh;

        /// <summary>Readies the view for the runs of a program, and loads the pages that this one can need.</summary>
        /// <param name="read">Gives the bytes of a file, whose path is relative to the program.</param>
        public void Load(BattleRun run, Func<string, byte[]> read)
        {
            if (program != run.Program)
            {
                pages?.Dispose();
                program = run.Program;
                pages = new PageCache<Texture2D>(program, path => Decode(path, read(path)), Destroy);
            }
            if (frame == null)
            {
                frame = new BattleFrame { FindLabel = label => pages.FindLabel(label, DrawLabel, Measure) };
                GetComponent<MeshFilter>().sharedMesh = mesh = new Mesh();
                mesh.MarkDynamic();
            }
            pages.Load(run);
        }

        /// <param name="density">The screen's pixels for each of the stage's, which keeps texts sharp.</param>
        public void Paint(BattleRun run, int tick, float density = 1)
        {
            if (run.Program != program)
                throw new InvalidOperationException("Riposte: call Load() with a run of this program first");
            pages.Trim();
            frame.Fill(run, tick, density);
            FillBuffers();
            SetMaterialCount(1 + frame.Meshes.Count);
            SetPart(0, new BattleMesh { First = frame.IndexCount, Count = stageIndices.Length }, Texture2D.whiteTexture);
            for (int i = 0; i < frame.Meshes.Count; i++)
                SetPart(1 + i, frame.Meshes[i], pages.Find(frame.Meshes[i].Page));
            mesh.bounds = new Bounds(Vector3.zero, new Vector3(program.Width / PixelsPerUnit, program.Height / PixelsPerUnit, 0));
        }

        void OnDestroy()
        {
            materials.ForEach(Destroy);
            pages?.Dispose();
            frame?.Dispose();
            Destroy(mesh);
        }

        /// <summary>The stage's quad follows the frame's triangles.</summary>
        void FillBuffers()
        {
            for (int i = 0; i < stage.Length; i++)
            {
                stage[i] = new Native.RpVertex
                {
                    x = i % 2 * program.Width, y = i / 2 * program.Height,
                    color0 = (byte)(frame.Color >> 16), color1 = (byte)(frame.Color >> 8), color2 = (byte)frame.Color,
                    color3 = FillsStage ? byte.MaxValue : byte.MinValue,
                };
            }
            for (int i = 0; i < stageIndices.Length; i++)
                movedStageIndices[i] = frame.VertexCount + stageIndices[i];

            mesh.Clear();
            mesh.SetVertexBufferParams(frame.VertexCount + stage.Length, layout);
            mesh.SetVertexBufferData(frame.Vertices, 0, 0, frame.VertexCount, 0, Trusted);
            mesh.SetVertexBufferData(stage, 0, frame.VertexCount, stage.Length, 0, Trusted);
            mesh.SetIndexBufferParams(frame.IndexCount + stageIndices.Length, IndexFormat.UInt32);
            mesh.SetIndexBufferData(frame.Indices, 0, 0, frame.IndexCount, Trusted);
            mesh.SetIndexBufferData(movedStageIndices, 0, frame.IndexCount, stageIndices.Length, Trusted);
        }

        /// <summary>The count changes in most frames, so the materials and the arrays of them are kept.</summary>
        void SetMaterialCount(int count)
        {
            while (materials.Count < count)
            {
                materials.Add(new Material(Resources.Load<Shader>("Riposte")));
                materialsByCount[materials.Count] = materials.ToArray();
            }
            GetComponent<MeshRenderer>().sharedMaterials = materialsByCount[count];
            mesh.subMeshCount = count;
        }

        void SetPart(int index, BattleMesh part, Texture2D texture)
        {
            int vertexCount = frame.VertexCount + stage.Length;
            Material material = materials[index];
            mesh.SetSubMesh(index, new SubMeshDescriptor(part.First, part.Count) { vertexCount = vertexCount }, Trusted);
            material.mainTexture = texture;
            material.color = Color;
            material.SetVector("_Stage", new Vector4(program.Width, program.Height, PixelsPerUnit, 0));
            material.SetFloat("_Crisp", part.Filter == RpFilter.Crisp ? 1 : 0);
            material.SetFloat("_Source", (float)factors[(int)part.Blend, 0]);
            material.SetFloat("_Destination", (float)factors[(int)part.Blend, 1]);
        }

        static LabelImage Measure(Texture2D texture) => new LabelImage { Width = texture.width, Height = texture.height };

        /// <summary>Filtering is only right on colors that are multiplied by their alpha.</summary>
        static Texture2D Decode(string path, byte[] bytes)
        {
            // As linear data, it reaches the shader unchanged in either color space.
            var texture = new Texture2D(2, 2, TextureFormat.RGBA32, true, true) { wrapMode = TextureWrapMode.Clamp };
            if (!texture.LoadImage(bytes))
                throw new RiposteException(RpError.Damaged, $"the page {path} is no image");
            Color32[] pixels = texture.GetPixels32();
            for (int i = 0; i < pixels.Length; i++)
            {
                Color32 pixel = pixels[i];
                pixels[i] = new Color32(Scale(pixel.r, pixel.a), Scale(pixel.g, pixel.a), Scale(pixel.b, pixel.a), pixel.a);
            }
            texture.SetPixels32(pixels);
            texture.Apply(true, true);
            return texture;
        }

        static byte Scale(byte value, byte alpha) => (byte)((value * alpha + 127) / 255);
    }
}
