// A stand-in for as much of Godot 4 as the view and its example use. It is not Godot, and runs no shader.
// mono Godot.exe WIDTH HEIGHT TICK...   saves each tick of the example as TICK.rgba
using System;
using System.Collections.Generic;
using System.Linq;
using Riposte;

namespace Godot
{
    public enum Error { Ok }
    public sealed class ExportAttribute : Attribute { }
    public sealed class Shader { public string Code { get; set; } }
    public struct Rid { internal object Target; }
    public struct Rect2 { internal Vector2 End; public Rect2(float x, float y, float width, float height) { End = new Vector2(width, height); } }
    public struct Vector2 { public float X, Y; public Vector2(float x, float y) { X = x; Y = y; } }
    public struct Vector4 { public float X, Y, Z, W; public Vector4(float x, float y, float z, float w) { X = x; Y = y; Z = z; W = w; } }

    public struct Color
    {
        public float R, G, B, A;

        public Color(float r, float g, float b, float a) { R = r; G = g; B = b; A = a; }
        public Color(Color c, float a) : this(c.R, c.G, c.B, a) { }
        public Color(uint rgba) : this((rgba >> 24) / 255f, (rgba >> 16 & 255) / 255f, (rgba >> 8 & 255) / 255f, (rgba & 255) / 255f) { }
    }

    public sealed class StringName
    {
        internal string Text;

        public static implicit operator StringName(string text) => new StringName { Text = text };
    }

    public static class FileAccess
    {
        public static byte[] GetFileAsBytes(string path) => System.IO.File.ReadAllBytes(path.Replace("res://", ""));
        public static string GetFileAsString(string path) => System.IO.File.ReadAllText(path.Replace("res://", ""));
    }

    public sealed class Image
    {
        public enum Format { Rgba8 }

        internal Picture Picture;

        public void Convert(Format format) { }
        public Error GenerateMipmaps() => Error.Ok;
        public Error LoadJpgFromBuffer(byte[] buffer) => LoadPngFromBuffer(buffer);

        public Error LoadPngFromBuffer(byte[] buffer)
        {
            Picture = new Picture(buffer);
            return Error.Ok;
        }

        public void PremultiplyAlpha()
        {
            byte[] bytes = Picture.Bytes;
            for (int i = 0; i < bytes.Length; i++)
                bytes[i] = i % 4 == 3 ? bytes[i] : (byte)((bytes[i] * bytes[i | 3] + 127) / 255);
        }
    }

    public sealed class ImageTexture : IDisposable
    {
        Picture picture;

        public static ImageTexture CreateFromImage(Image image) => new ImageTexture { picture = image.Picture };
        public int GetWidth() => picture.Width;
        public int GetHeight() => picture.Height;
        public Rid GetRid() => new Rid { Target = picture };
        public void Dispose() => picture = null;
    }

    public sealed class ShaderMaterial
    {
        internal readonly Dictionary<string, object> Parameters = new Dictionary<string, object>();

        public Shader Shader { get; set; }

        public Rid GetRid() => new Rid { Target = this };
        public void SetShaderParameter(StringName name, object value) => Parameters[name.Text] = value;
    }

    public static class RenderingServer
    {
        public enum CanvasItemTextureFilter { LinearWithMipmaps }

        internal sealed class Item
        {
            internal int DrawIndex;
            internal ShaderMaterial Material;
            internal Action<Screen> Draw;
        }

        internal static readonly List<Item> Items = new List<Item>();

        public static void CanvasItemClear(Rid item) => ((Item)item.Target).Draw = null;
        public static void CanvasItemSetDefaultTextureFilter(Rid item, CanvasItemTextureFilter filter) { }
        public static void CanvasItemSetDrawIndex(Rid item, int index) => ((Item)item.Target).DrawIndex = index;
        public static void CanvasItemSetMaterial(Rid item, Rid material) => ((Item)item.Target).Material = (ShaderMaterial)material.Target;
        public static void CanvasItemSetParent(Rid item, Rid parent) => Items.Add((Item)item.Target);
        public static Rid CanvasItemCreate() => new Rid { Target = new Item() };
        public static void FreeRid(Rid rid) => Items.Remove((Item)rid.Target);

        public static void CanvasItemAddTriangleArray(Rid item, int[] indices, Vector2[] points, Color[] colors, Vector2[] uvs = null,
                                                      int[] bones = null, float[] weights = null, Rid texture = default(Rid), int count = -1)
        {
            ShaderMaterial material = ((Item)item.Target).Material;
            ((Item)item.Target).Draw += screen =>
            {
                var corners = indices.Select(i => MakeVertex(points[i], uvs[i], colors[i], (Vector4)material.Parameters["tint"])).ToArray();
                for (int i = 0; i < corners.Length; i += 3)
                    screen.Fill(corners[i], corners[i + 1], corners[i + 2], (Picture)texture.Target, (bool)material.Parameters["crisp"], FindBlend(material.Shader.Code));
            };
        }

        internal static Native.RpVertex MakeVertex(Vector2 point, Vector2 uv, Color color, Vector4 tint) => new Native.RpVertex
        {
            x = point.X, y = point.Y, u = uv.X, v = uv.Y,
            color0 = ToByte(color.R), color1 = ToByte(color.G), color2 = ToByte(color.B), color3 = ToByte(color.A),
            tint0 = ToByte(tint.X), tint1 = ToByte(tint.Y), tint2 = ToByte(tint.Z), tint3 = ToByte(tint.W),
        };

        static byte ToByte(float value) => (byte)Math.Round(255 * value);

        /// <summary>What each of the view's shaders stands for. Its screen only comes near this.</summary>
        static Screen.Blend FindBlend(string code)
        {
            if (code.Contains("blend_mul"))
                return (s, a, d) => d * (s + 1 - a);
            if (code.Contains("vec4(pixel.rgb, 0.0)"))
                return (s, a, d) => s + d;
            if (code.Contains("max(pixel.r"))
                return (s, a, d) => s + d * (1 - s);
            return (s, a, d) => s + d * (1 - a);
        }
    }

    public class Node2D
    {
        public const long NotificationPredelete = 1;

        internal static Screen Screen;
        internal Node2D Child;

        public virtual void _Ready() { }
        public virtual void _Process(double delta) { }
        public virtual void _Draw() { }
        public virtual void _Notification(int what) { }
        public void AddChild(Node2D node) => Child = node;
        public Rid GetCanvasItem() => new Rid();
        public void QueueRedraw() { }

        /// <summary>As one triangle that covers it, since it is all of the screen.</summary>
        public void DrawRect(Rect2 rect, Color color)
        {
            var corners = new[] { new Vector2(0, 0), new Vector2(2 * rect.End.X, 0), new Vector2(0, 2 * rect.End.Y) }
                .Select(point => RenderingServer.MakeVertex(point, new Vector2(), color, new Vector4())).ToArray();
            Screen.Fill(corners[0], corners[1], corners[2], Picture.White, true, (s, a, d) => s + d * (1 - a));
        }
    }

    static class Player
    {
        static void Main(string[] words)
        {
            var example = new GodotBattle();
            double before = 0;
            example._Ready();
            ((BattleView)example.Child).DrawLabel = label => new Image { Picture = Picture.Block(label) };
            foreach (string tick in words.Skip(2))
            {
                double now = (int.Parse(tick) + 0.5) / 60;
                Node2D.Screen = new Screen(words);
                example._Process(now - before);
                before = now;
                example.Child._Draw();
                foreach (var item in RenderingServer.Items.OrderBy(item => item.DrawIndex))
                    item.Draw?.Invoke(Node2D.Screen);
                Node2D.Screen.Save($"{tick}.rgba");
            }
            example._Notification((int)Node2D.NotificationPredelete);
            example.Child._Notification((int)Node2D.NotificationPredelete);
        }
    }
}
