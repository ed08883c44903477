using System;
using System.Collections.Generic;
using static Riposte.Native;

namespace Riposte
{
    /// <summary>An export's program, loaded. Its memory goes once it and its runs are disposed of.</summary>
    public sealed class BattleProgram : IDisposable
    {
        /// <summary>For the functions of <see cref="Native"/>.</summary>
        public RpProgram Handle { get; }

        /// <summary>That of the stage, in pixels.</summary>
        public int Width { get; }

        public int Height { get; }

        /// <summary>The image files that meshes refer to by index, relative to the program.</summary>
        public IReadOnlyList<string> Pages { get; }

        /// <summary>The sound files, likewise.</summary>
        public IReadOnlyList<string> Sounds { get; }

        /// <param name="bytes">Those of program.bin or program.json.</param>
        public BattleProgram(byte[] bytes)
        {
            var error = RpError.Ok;
            var message = new byte[MessageSize];
            Handle = rp_program_open(RP_API_VERSION, bytes, (UIntPtr)bytes.Length, ref error, message);
            RiposteException.Check(error, message);
            Width = rp_program_get_width(Handle);
            Height = rp_program_get_height(Handle);
            Pages = ReadPaths(rp_program_count_pages(Handle), rp_program_get_page);
            Sounds = ReadPaths(rp_program_count_sounds(Handle), rp_program_get_sound);
        }

        /// <summary>Starts a battle: the first, unless one is named.</summary>
        /// <param name="arena">In place of the battle's.</param>
        /// <param name="ownCast">Start without the battle's actors.</param>
        /// <param name="noAuto">Ignore the battle's automatic turns.</param>
        public BattleRun Start(string battle = null, string arena = null, long? seed = null,
                               bool ownCast = false, bool noAuto = false)
        {
            int first = rp_program_count(Handle, RpThing.Battle) > 0 ? 0 : RP_NONE;
            var options = new RpRunOptions
            {
                battle = battle == null ? first : Find(RpThing.Battle, battle),
                arena = arena == null ? IntPtr.Zero : rp_program_get_name(Handle, RpThing.Arena, Find(RpThing.Arena, arena)),
                has_seed = Convert.ToByte(seed.HasValue),
                seed = seed ?? 0,
                own_cast = Convert.ToByte(ownCast),
                no_auto = Convert.ToByte(noAuto),
            };
            RpRun run = rp_run_new(Handle, ref options);
            RiposteException.Check(run.IsInvalid ? RpError.NoMemory : RpError.Ok);
            return new BattleRun(this, run);
        }

        /// <summary>Makes a run that goes on as the one would that <see cref="BattleRun.Save"/> wrote.</summary>
        public BattleRun Restore(byte[] bytes)
        {
            var error = RpError.Ok;
            var message = new byte[MessageSize];
            RpRun run = rp_run_restore(Handle, bytes, (UIntPtr)bytes.Length, ref error, message);
            RiposteException.Check(error, message);
            return new BattleRun(this, run);
        }

        public void Dispose() => Handle.Dispose();

        int Find(RpThing thing, string name)
        {
            int index = rp_program_find(Handle, thing, Utf8.Write(name));
            if (index == RP_NONE)
                throw new RiposteException(RpError.Unknown, $"there is no {thing.ToString().ToLowerInvariant()} called \"{name}\"");
            return index;
        }

        string[] ReadPaths(int count, Func<RpProgram, int, IntPtr> get)
        {
            var paths = new string[count];
            for (int i = 0; i < count; i++)
                paths[i] = Utf8.Read(get(Handle, i));
            return paths;
        }
    }
}
