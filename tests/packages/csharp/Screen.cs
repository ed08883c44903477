// The graphics card of the stand-in engines: it fills triangles as the views' shaders are meant to.
// Images here are one byte, the width, the height, and rows of RGBA from the top.
using System;
using System.IO;
using Riposte;

public sealed class Picture
{
    public static readonly Picture White = new Picture(new byte[] { 0, 1, 0, 0, 0, 1, 0, 0, 0, 255, 255, 255, 255 });

    public readonly int Width, Height;
    public readonly byte[] Bytes;

    public Picture(int width, int height)
    {
        Width = width;
        Height = height;
        Bytes = new byte[4 * width * height];
    }

    public Picture(byte[] file) : this(BitConverter.ToInt32(file, 1), BitConverter.ToInt32(file, 5))
    {
        Array.Copy(file, 9, Bytes, 0, Bytes.Length);
    }

    /// <summary>A white block as large as a word's letters, with room for their outline.</summary>
    public static Picture Block(RpLabel label)
    {
        int margin = label.Outline + 1;
        var block = new Picture(label.Text.Length * label.Size * 7 / 10 + 2 * label.Outline + 2, label.Size + 2 * margin);
        for (int i = 0; i < block.Bytes.Length; i++)
        {
            int x = i / 4 % block.Width, y = i / 4 / block.Width - margin;
            block.Bytes[i] = (byte)(x % (block.Width - 1) == 0 || y < 0 || y >= label.Size ? 0 : 255);
        }
        return block;
    }

    double Get(int x, int y, int channel) =>
        Bytes[4 * (Math.Min(Math.Max(y, 0), Height - 1) * Width + Math.Min(Math.Max(x, 0), Width - 1)) + channel] / 255.0;

    public double Sample(double u, double v, int channel, bool crisp)
    {
        if (crisp)
            return Get((int)(u * Width + 1.0 / 512), (int)(v * Height + 1.0 / 512), channel);
        int x = (int)Math.Floor(u * Width - 0.5), y = (int)Math.Floor(v * Height - 0.5);
        double right = u * Width - 0.5 - x, down = v * Height - 0.5 - y;
        return (Get(x, y, channel) * (1 - right) + Get(x + 1, y, channel) * right) * (1 - down)
            + (Get(x, y + 1, channel) * (1 - right) + Get(x + 1, y + 1, channel) * right) * down;
    }
}

public sealed class Screen
{
    /// <summary>Gives a channel from the premultiplied source's, its alpha, and the destination's.</summary>
    public delegate double Blend(double source, double alpha, double destination);

    readonly Picture picture;

    public Screen(string[] words)
    {
        picture = new Picture(int.Parse(words[0]), int.Parse(words[1]));
    }

    public void Save(string path) => File.WriteAllBytes(path, picture.Bytes);

    public void Fill(Native.RpVertex a, Native.RpVertex b, Native.RpVertex c, Picture page, bool crisp, Blend blend)
    {
        double area = Measure(a, b, c.x, c.y);
        double[] color = { a.color0, a.color1, a.color2 }, tint = { a.tint0, a.tint1, a.tint2 };
        int left = (int)Math.Max(Math.Min(a.x, Math.Min(b.x, c.x)), 0), top = (int)Math.Max(Math.Min(a.y, Math.Min(b.y, c.y)), 0);
        double right = Math.Min(Math.Max(a.x, Math.Max(b.x, c.x)), picture.Width);
        double bottom = Math.Min(Math.Max(a.y, Math.Max(b.y, c.y)), picture.Height);
        for (int y = top; y < bottom; y++)
        {
            for (int x = left; x < right; x++)
            {
                // A little off the center, no pixel is on a side that two triangles share.
                double wa = Measure(b, c, x + 0.50001, y + 0.5000001) / area, wb = Measure(c, a, x + 0.50001, y + 0.5000001) / area;
                double wc = 1 - wa - wb, u = wa * a.u + wb * b.u + wc * c.u, v = wa * a.v + wb * b.v + wc * c.v;
                if (!(wa > 0 && wb > 0 && wc > 0))
                    continue;
                double alpha = page.Sample(u, v, 3, crisp), tinting = a.tint3 / 255.0, opacity = a.color3 / 255.0;
                for (int i = 0, at = 4 * (y * picture.Width + x); i < 3; i++, at++)
                {
                    double tinted = page.Sample(u, v, i, crisp) * (1 - tinting) + tint[i] / 255 * alpha * tinting;
                    double mixed = blend(tinted * color[i] / 255 * opacity, alpha * opacity, picture.Bytes[at] / 255.0);
                    picture.Bytes[at] = (byte)Math.Round(255 * Math.Min(mixed, 1));
                }
            }
        }
    }

    static double Measure(Native.RpVertex from, Native.RpVertex to, double x, double y) =>
        ((double)to.x - from.x) * (y - from.y) - ((double)to.y - from.y) * (x - from.x);
}
