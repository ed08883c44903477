// What the generated half of Native stands on: the library's name, its memory and its text.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Riposte
{
    /// <summary>All that riposte.h declares, under the same names.</summary>
    public static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "riposte";
#endif

        /// <summary>Something that the library has allocated. It lasts through any call that takes it.</summary>
        public abstract class Handle : SafeHandle
        {
            Handle owner;

            protected Handle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            /// <summary>Keeps another from being freed before this one.</summary>
            internal void Keep(Handle other)
            {
                bool isKept = false;
                other.DangerousAddRef(ref isKept);
                owner = other;
            }

            protected abstract void Free();

            protected override bool ReleaseHandle()
            {
                Free();
                owner?.DangerousRelease();
                return true;
            }
        }
    }

    /// <summary>The library's text, which ends in a zero. Null stays null.</summary>
    public static class Utf8
    {
        public static byte[] Write(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        public static string Read(byte[] bytes) => Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

        public static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }
    }

    /// <summary>A refusal by the runtime. A run can go on after one.</summary>
    public sealed class RiposteException : Exception
    {
        public RpError Error { get; }

        public RiposteException(RpError error, string message) : base("Riposte: " + message)
        {
            Error = error;
        }

        /// <param name="message">An RpMessage, in place of the error's own words.</param>
        internal static void Check(RpError error, byte[] message = null)
        {
            if (error == RpError.Ok)
                return;
            bool isWorded = message != null && message[0] != 0;
            throw new RiposteException(error, isWorded ? Utf8.Read(message) : Utf8.Read(Native.rp_error_describe(error)));
        }
    }
}
