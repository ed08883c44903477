// A stand-in for as much of Unity as the view and its example use. It is not Unity, and runs no shader.
// mono Unity.exe WIDTH HEIGHT TICK...   saves each tick of the example as TICK.rgba
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Riposte;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum BlendMode { Zero, One, DstColor, OneMinusSrcColor = 6, OneMinusSrcAlpha = 10 }
    public enum IndexFormat { UInt16, UInt32 }
    public enum VertexAttribute { Position, TexCoord0 = 4, TexCoord1, TexCoord2 }
    public enum VertexAttributeFormat { Float32, UNorm8 = 2 }
    [Flags] public enum MeshUpdateFlags { Default, DontValidateIndices, DontRecalculateBounds = 8 }

    public struct VertexAttributeDescriptor
    {
        internal readonly int Size;

        public VertexAttributeDescriptor(VertexAttribute attribute, VertexAttributeFormat format, int dimension)
        {
            Size = dimension * (format == VertexAttributeFormat.Float32 ? 4 : 1);
        }
    }

    public struct SubMeshDescriptor
    {
        public int indexStart, indexCount, vertexCount;

        public SubMeshDescriptor(int start, int count) : this() { indexStart = start; indexCount = count; }
    }
}

namespace UnityEngine
{
    public enum TextureFormat { RGBA32 }
    public enum TextureWrapMode { Repeat, Clamp }
    public struct Bounds { public Bounds(Vector3 center, Vector3 size) { } }
    public struct Color { public static Color white => new Color(); }
    public struct Vector3 { public Vector3(float x, float y, float z) { } public static Vector3 zero => new Vector3(); }
    public struct Vector4 { public Vector4(float x, float y, float z, float w) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type first, Type second) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public static class Application { public static string streamingAssetsPath => "."; }
    public static class Resources { public static T Load<T>(string path) where T : new() => new T(); }
    public static class Time { public static float time { get; internal set; } }
    public class Object { public static void Destroy(Object target) { } }
    public sealed class Shader : Object { }
    public sealed class MeshFilter { public Mesh sharedMesh { get; set; } }
    public sealed class MeshRenderer { public Material[] sharedMaterials { get; set; } }

    public struct Color32
    {
        public byte r, g, b, a;

        public Color32(byte red, byte green, byte blue, byte alpha) { r = red; g = green; b = blue; a = alpha; }
    }

    public sealed class GameObject
    {
        readonly List<object> components = new List<object> { new MeshFilter(), new MeshRenderer() };

        public T GetComponent<T>() => components.OfType<T>().Single();

        public T AddComponent<T>() where T : MonoBehaviour, new()
        {
            components.Add(new T { gameObject = this });
            return GetComponent<T>();
        }
    }

    public class MonoBehaviour : Object
    {
        public GameObject gameObject { get; internal set; }

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        internal void Send(string name) => GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(this, null);
    }

    public sealed class Texture2D : Object
    {
        internal Picture Picture;

        public Texture2D(int width, int height, TextureFormat format, bool mipChain, bool linear) { }

        internal Texture2D(Picture picture) { Picture = picture; }

        public static Texture2D whiteTexture => new Texture2D(Picture.White);
        public int width => Picture.Width;
        public int height => Picture.Height;
        public TextureWrapMode wrapMode { get; set; }

        public bool LoadImage(byte[] data) => (Picture = new Picture(data)) != null;
        public void Apply(bool updateMipmaps, bool makeNoLongerReadable) { }

        public Color32[] GetPixels32()
        {
            byte[] bytes = Picture.Bytes;
            return Enumerable.Range(0, width * height).Select(i => new Color32(bytes[4 * i], bytes[4 * i + 1], bytes[4 * i + 2], bytes[4 * i + 3])).ToArray();
        }

        public void SetPixels32(Color32[] colors)
        {
            for (int i = 0; i < colors.Length; i++)
                new[] { colors[i].r, colors[i].g, colors[i].b, colors[i].a }.CopyTo(Picture.Bytes, 4 * i);
        }
    }

    public sealed class Material : Object
    {
        internal readonly Dictionary<string, float> Floats = new Dictionary<string, float>();

        public Material(Shader shader) { }

        public Texture2D mainTexture { get; set; }
        public Color color { get; set; }

        public void SetFloat(string name, float value) => Floats[name] = value;
        public void SetVector(string name, Vector4 value) { }
    }

    public sealed class Mesh : Object
    {
        internal readonly Dictionary<int, SubMeshDescriptor> Parts = new Dictionary<int, SubMeshDescriptor>();
        internal Native.RpVertex[] Vertices;
        internal int[] Indices;

        public Bounds bounds { get; set; }
        public int subMeshCount { get; set; }

        public void MarkDynamic() { }
        public void Clear() => Parts.Clear();
        public void SetIndexBufferParams(int indexCount, IndexFormat format) => Indices = new int[indexCount];
        public void SetSubMesh(int index, SubMeshDescriptor desc, MeshUpdateFlags flags) => Parts[index] = desc;

        public void SetVertexBufferParams(int vertexCount, params VertexAttributeDescriptor[] attributes)
        {
            if (attributes.Sum(attribute => attribute.Size) != System.Runtime.InteropServices.Marshal.SizeOf<Native.RpVertex>())
                throw new ArgumentException("The attributes are not those of a vertex");
            Vertices = new Native.RpVertex[vertexCount];
        }

        public void SetVertexBufferData<T>(T[] data, int dataStart, int meshBufferStart, int count, int stream, MeshUpdateFlags flags)
            where T : struct => Array.Copy(data, dataStart, Vertices, meshBufferStart, count);

        public void SetIndexBufferData<T>(T[] data, int dataStart, int meshBufferStart, int count, MeshUpdateFlags flags)
            where T : struct => Array.Copy(data, dataStart, Indices, meshBufferStart, count);
    }

    static class Player
    {
        static double Weigh(float factor, double source, double alpha, double destination)
        {
            switch ((BlendMode)factor)
            {
                case BlendMode.DstColor: return destination;
                case BlendMode.OneMinusSrcColor: return 1 - source;
                case BlendMode.OneMinusSrcAlpha: return 1 - alpha;
                default: return factor;
            }
        }

        static void Render(Screen screen, Mesh mesh, Material[] materials)
        {
            for (int part = 0; part < mesh.subMeshCount; part++)
            {
                var floats = materials[part].Floats;
                float over = floats["_Source"], under = floats["_Destination"];
                var corners = mesh.Indices.Skip(mesh.Parts[part].indexStart).Take(mesh.Parts[part].indexCount).Select(i => mesh.Vertices[i]).ToArray();
                for (int i = 0; i < corners.Length; i += 3)
                {
                    screen.Fill(corners[i], corners[i + 1], corners[i + 2], materials[part].mainTexture.Picture, floats["_Crisp"] > 0,
                                (s, a, d) => s * Weigh(over, s, a, d) + d * Weigh(under, s, a, d));
                }
            }
        }

        static void Main(string[] words)
        {
            var holder = new GameObject();
            var example = holder.AddComponent<UnityBattle>();
            example.Send("Start");
            holder.GetComponent<BattleView>().DrawLabel = label => new Texture2D(Picture.Block(label));
            foreach (string tick in words.Skip(2))
            {
                var screen = new Screen(words);
                Time.time = (int.Parse(tick) + 0.5f) / 60;
                example.Send("Update");
                Render(screen, holder.GetComponent<MeshFilter>().sharedMesh, holder.GetComponent<MeshRenderer>().sharedMaterials);
                screen.Save($"{tick}.rgba");
            }
            example.Send("OnDestroy");
            holder.GetComponent<BattleView>().Send("OnDestroy");
        }
    }
}
