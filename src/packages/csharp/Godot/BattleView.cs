using System;
using System.Collections.Generic;
using Godot;

namespace Riposte
{
    /// <summary>Shows a battle in Godot 4, with the stage's top left corner at the node's origin.</summary>
    public partial class BattleView : Node2D
    {
        // It picks a mipmap, and a texel on the line between two, as the editor does.
        const string ShaderCode = @"
            shader_type canvas_item;
            render_mode unshaded, {0};
            uniform vec2 stage;
            uniform vec4 tint;
            uniform bool crisp;
            varying vec2 spot;
            varying vec4 color;

            void vertex() {{
                spot = VERTEX;
                color = COLOR;
            }}

            void fragment() {{
                vec2 size = 1.0 / TEXTURE_PIXEL_SIZE;
                float shrink = min(length(dFdx(UV) * size), length(dFdy(UV) * size));
                vec2 at = crisp ? (floor(UV * size + 1.0 / 512.0) + 0.5) / size : UV;
                vec4 texel = textureLod(TEXTURE, at, floor(log2(max(shrink - 0.01, 1.0))));
                vec2 inside = step(vec2(0.0), spot) * step(spot, stage);
                vec4 pixel = vec4(mix(texel.rgb, tint.rgb * texel.a, tint.a) * color.rgb, texel.a);
                pixel *= color.a * inside.x * inside.y;
                COLOR = {1};
            }}";

        /// <summary>A render mode and its output, by RpBlend. Godot has no screen, so that is exact for grays only.</summary>
        static readonly string[,] blends =
        {
            { "blend_premul_alpha", "pixel" },
            { "blend_premul_alpha", "vec4(pixel.rgb, 0.0)" },
            { "blend_mul", "pixel + vec4(1.0 - pixel.a)" },
            { "blend_premul_alpha", "vec4(pixel.rgb, max(pixel.r, max(pixel.g, pixel.b)))" },
        };

        static readonly StringName stageName = "stage", tintName = "tint", crispName = "crisp";

        /// <summary>Turn it off to fight over the game's own scenery.</summary>
        [Export] public bool FillsStage { get; set; } = true;

        /// <summary>Fades the battle. Modulate multiplies its colors, but its alpha does not suit premultiplied ones.</summary>
        [Export] public float Alpha { get; set; } = 1;

        /// <summary>
        /// Draws a word that first appears in the game: bold and white, within a clear border. Without it, a word that
        /// its font cannot spell is left out.
        /// </summary>
        public Func<RpLabel, Image> DrawLabel { get; set; }

        /// <summary>A canvas item has one material, so each mesh has an item of its own.</summary>
        readonly List<KeyValuePair<Rid, ShaderMaterial>> parts = new List<KeyValuePair<Rid, ShaderMaterial>>();
        readonly Shader[] shaders = new Shader[blends.GetLength(0)];
        BattleProgram program;
        BattleFrame frame;
        PageCache<ImageTexture> pages;

        /// <summary>Readies the view for the runs of a program, and loads the pages that this one can need.</summary>
        /// <param name="read">Gives the bytes of a file, whose path is relative to the program.</param>
        public void Load(BattleRun run, Func<string, byte[]> read)
        {
            if (program != run.Program)
            {
                pages?.Dispose();
                program = run.Program;
                pages = new PageCache<ImageTexture>(program, path => Upload(Decode(path, read(path))), page => page.Dispose());
            }
            frame = frame ?? new BattleFrame { SplitsByTint = true, FindLabel = FindLabel };
            pages.Load(run);
        }

        /// <param name="density">The screen's pixels for each of the stage's, which keeps texts sharp.</param>
        public void Paint(BattleRun run, int tick, float density = 1)
        {
            if (run.Program != program)
                throw new InvalidOperationException("Riposte: call Load() with a run of this program first");
            pages.Trim();
            frame.Fill(run, tick, density);
            while (parts.Count < frame.Meshes.Count)
                AddPart();
            foreach (var part in parts)
                RenderingServer.CanvasItemClear(part.Key);
            for (int i = 0; i < frame.Meshes.Count; i++)
            {
                SetMaterial(parts[i].Value, frame.Meshes[i]);
                AddTriangles(parts[i].Key, frame.Meshes[i]);
            }
            QueueRedraw();
        }

        public override void _Draw()
        {
            if (FillsStage && frame != null)
                DrawRect(new Rect2(0, 0, program.Width, program.Height), new Color(new Color(frame.Color << 8), Alpha));
        }

        public override void _Notification(int what)
        {
            if (what != NotificationPredelete)
                return;
            foreach (var part in parts)
                RenderingServer.FreeRid(part.Key);
            pages?.Dispose();
            frame?.Dispose();
        }

        void AddPart()
        {
            Rid item = RenderingServer.CanvasItemCreate();
            var material = new ShaderMaterial();
            RenderingServer.CanvasItemSetParent(item, GetCanvasItem());
            // The node's own children count up from 0, and so show in front.
            RenderingServer.CanvasItemSetDrawIndex(item, int.MinValue + parts.Count);
            RenderingServer.CanvasItemSetMaterial(item, material.GetRid());
            RenderingServer.CanvasItemSetDefaultTextureFilter(item, RenderingServer.CanvasItemTextureFilter.LinearWithMipmaps);
            parts.Add(new KeyValuePair<Rid, ShaderMaterial>(item, material));
        }

        void SetMaterial(ShaderMaterial material, BattleMesh mesh)
        {
            int blend = (int)mesh.Blend;
            Native.RpVertex any = frame.Vertices[frame.Indices[mesh.First]];
            shaders[blend] = shaders[blend] ?? new Shader { Code = string.Format(ShaderCode, blends[blend, 0], blends[blend, 1]) };
            if (material.Shader != shaders[blend])
                material.Shader = shaders[blend];
            material.SetShaderParameter(stageName, new Vector2(program.Width, program.Height));
            material.SetShaderParameter(tintName, new Vector4(any.tint0 / 255f, any.tint1 / 255f, any.tint2 / 255f, any.tint3 / 255f));
            material.SetShaderParameter(crispName, mesh.Filter == RpFilter.Crisp);
        }

        void AddTriangles(Rid item, BattleMesh mesh)
        {
            var indices = new int[mesh.Count];
            var points = new Vector2[mesh.Count];
            var colors = new Color[mesh.Count];
            var uvs = new Vector2[mesh.Count];
            for (int i = 0; i < mesh.Count; i++)
            {
                Native.RpVertex vertex = frame.Vertices[frame.Indices[mesh.First + i]];
                indices[i] = i;
                points[i] = new Vector2(vertex.x, vertex.y);
                colors[i] = new Color(vertex.color0 / 255f, vertex.color1 / 255f, vertex.color2 / 255f, vertex.color3 / 255f * Alpha);
                uvs[i] = new Vector2(vertex.u, vertex.v);
            }
            RenderingServer.CanvasItemAddTriangleArray(item, indices, points, colors, uvs, texture: pages.Find(mesh.Page).GetRid());
        }

        LabelImage? FindLabel(RpLabel label) =>
            pages.FindLabel(label, word => Upload(DrawLabel?.Invoke(word)),
                            texture => new LabelImage { Width = texture.GetWidth(), Height = texture.GetHeight() });

        static Image Decode(string path, byte[] bytes)
        {
            var image = new Image();
            bool isPng = bytes.Length > 0 && bytes[0] == 0x89;
            if ((isPng ? image.LoadPngFromBuffer(bytes) : image.LoadJpgFromBuffer(bytes)) != Error.Ok)
                throw new RiposteException(RpError.Damaged, $"the page {path} is no image");
            return image;
        }

        /// <summary>Filtering is only right on colors that are multiplied by their alpha.</summary>
        static ImageTexture Upload(Image image)
        {
            if (image == null)
                return null;
            image.Convert(Image.Format.Rgba8);
            image.PremultiplyAlpha();
            image.GenerateMipmaps();
            return ImageTexture.CreateFromImage(image);
        }
    }
}
