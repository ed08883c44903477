using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Riposte.Native;

namespace Riposte
{
    public sealed partial class RpEvent
    {
        /// <summary>Null if it concerns nobody.</summary>
        public string ActorName { get; internal set; }

        public string SourceName { get; internal set; }
    }

    public sealed partial class RpOptionView
    {
        /// <summary>Whom it may be aimed at.</summary>
        public List<string> Targets { get; } = new List<string>();
    }

    public sealed partial class RpTurnView
    {
        /// <summary>It begins with the actor whose turn it is.</summary>
        public List<string> Order { get; } = new List<string>();
    }

    /// <summary>
    /// A battle that is being played. Commands are JSON, written as in a project. What is refused throws
    /// a <see cref="RiposteException"/>, and the run can go on. Use it from one thread at a time.
    /// </summary>
    public sealed class BattleRun : IDisposable
    {
        public const int TicksPerSecond = RP_TICKS_PER_SECOND;

        /// <summary>A tick that no battle reaches. Advancing to it skips to the end.</summary>
        public const int Forever = RP_FOREVER;

        delegate RpError Intake(byte[] json, UIntPtr size, byte[] message);

        public BattleProgram Program { get; }

        /// <summary>For the functions of <see cref="Native"/>.</summary>
        public RpRun Handle { get; }

        internal BattleRun(BattleProgram program, RpRun handle)
        {
            Program = program;
            Handle = handle;
            handle.Keep(program.Handle);
        }

        public void Dispose() => Handle.Dispose();

        // ---- Input ----

        /// <summary>Queues a command, or several.</summary>
        public void Push(string command) =>
            Give(command, (json, size, message) => rp_run_push_json(Handle, json, size, message));

        /// <summary>Queues a server's report as it came, by the first mapping that fits unless one is named.</summary>
        public void PushReport(string report, string mapping = null) =>
            Give(report, (json, size, message) => rp_run_push_report(Handle, Utf8.Write(mapping), json, size, message));

        /// <summary>Queues one action of such a report.</summary>
        public void PushAction(string action, string mapping = null) =>
            Give(action, (json, size, message) => rp_run_push_action(Handle, Utf8.Write(mapping), json, size, message));

        /// <summary>Queues the commands that the export holds for this battle.</summary>
        public void PushStored() => RiposteException.Check(rp_run_push_stored(Handle));

        /// <summary>Adds an actor at once, written as in a battle's cast.</summary>
        public void Join(string name, string entry = "{}") =>
            Give(entry, (json, size, message) => rp_run_join_json(Handle, Require(name), json, size, message));

        /// <summary>Queues an event for an actor's machine: at once, unless the tick is to come.</summary>
        public void Send(string actor, string name, int tick = 0) =>
            RiposteException.Check(rp_run_send(Handle, Require(actor), Require(name), tick));

        /// <summary>Says that no more commands will come, so that the battle can end.</summary>
        public void Close() => rp_run_close(Handle);

        /// <summary>Picks the language of the texts, or the nearest. Returns false if none is near.</summary>
        public bool SetLanguage(string tag) => rp_run_set_language(Handle, Require(tag)) == RpError.Ok;

        // ---- Time ----

        /// <summary>Does all that is due up to and including a tick.</summary>
        public void Advance(int tick) => rp_run_advance(Handle, tick);

        /// <summary>Frees what only earlier ticks need.</summary>
        public void Forget(int tick) => rp_run_forget(Handle, tick);

        /// <summary>The tick that it has advanced to.</summary>
        public int Playhead => rp_run_get_playhead(Handle);

        /// <summary>The tick by which everything so far has ended and faded.</summary>
        public int Duration => rp_run_get_duration(Handle);

        /// <summary>How many commands are queued or playing.</summary>
        public int PendingCount => rp_run_count_pending(Handle);

        /// <summary>How many commands have been pushed or generated.</summary>
        public int CommandCount => rp_run_count_commands(Handle);

        public bool IsIdle => rp_run_is_idle(Handle);

        public RpOutcome Outcome => rp_run_get_outcome(Handle);

        /// <summary>Bytes for <see cref="BattleProgram.Restore"/>.</summary>
        public byte[] Save()
        {
            UIntPtr size = rp_run_save(Handle, null, UIntPtr.Zero);
            var bytes = new byte[size.ToUInt64()];
            rp_run_save(Handle, bytes, size);
            return bytes;
        }

        // ---- What happens ----

        /// <summary>The next event up to and including a tick. Each comes once, in order.</summary>
        public bool TryReadEvent(int tick, out RpEvent next)
        {
            IntPtr address = rp_run_next_event(Handle, tick);
            next = null;
            if (address == IntPtr.Zero)
                return false;
            var raw = Marshal.PtrToStructure<Native.RpEvent>(address);
            next = new RpEvent(ref raw) { ActorName = GetName(raw.actor), SourceName = GetName(raw.source) };
            return true;
        }

        /// <summary>All actors that are not forgotten, as they are at a tick.</summary>
        public List<RpActorView> GetActors(int tick)
        {
            var actors = new List<RpActorView>();
            var raw = new Native.RpActorView();
            foreach (int actor in ListActors())
            {
                if (rp_run_view_actor(Handle, actor, tick, ref raw))
                    actors.Add(new RpActorView(ref raw));
            }
            return actors;
        }

        /// <summary>An actor's stat at a tick, with its modifiers. A status gives its stacks.</summary>
        public long GetStat(string actor, string stat, int tick)
        {
            int index = rp_run_find_actor(Handle, Require(actor));
            if (index == RP_NONE)
                throw new RiposteException(RpError.Unknown, $"there is no actor called \"{actor}\"");
            return rp_run_get_stat(Handle, index, Require(stat), tick);
        }

        /// <summary>The pieces of music that sound at a tick.</summary>
        public List<RpMusicView> GetMusic(int tick)
        {
            var pieces = new List<RpMusicView>();
            var raw = new Native.RpMusicView();
            while (rp_run_view_music(Handle, pieces.Count, tick, ref raw))
                pieces.Add(new RpMusicView(ref raw));
            return pieces;
        }

        /// <summary>The indices of the program's pages and sounds that it can need. They grow with the cast.</summary>
        public void FindNeeds(out List<int> pages, out List<int> sounds)
        {
            var pageFlags = new byte[Program.Pages.Count];
            var soundFlags = new byte[Program.Sounds.Count];
            RiposteException.Check(rp_run_find_needs(Handle, pageFlags, soundFlags));
            pages = ListRaised(pageFlags);
            sounds = ListRaised(soundFlags);
        }

        // ---- Turns ----

        public RpTurnView GetTurn(int tick)
        {
            var raw = new Native.RpTurnView();
            rp_run_view_turn(Handle, tick, ref raw);
            var turn = new RpTurnView(ref raw);
            for (int i = 0; i < raw.n_order; i++)
                turn.Order.Add(GetName(rp_run_get_turn_order(Handle, tick, i)));
            return turn;
        }

        /// <summary>Has automatic turns wait for <see cref="Choose"/> in each turn of a side, or no longer.</summary>
        public void Control(RpSide side, bool byHand = true) => rp_run_control(Handle, side, byHand);

        /// <summary>The actor that waits for a choice, or null.</summary>
        public string Chooser => GetName(rp_run_get_chooser(Handle));

        /// <summary>That actor's moves.</summary>
        public List<RpOptionView> GetOptions()
        {
            var options = new List<RpOptionView>();
            var raw = new Native.RpOptionView();
            while (rp_run_view_option(Handle, options.Count, ref raw))
            {
                var option = new RpOptionView(ref raw);
                foreach (int actor in ListActors())
                {
                    string name = GetName(actor);
                    bool isLatest = rp_run_find_actor(Handle, Require(name)) == actor;
                    if (isLatest && rp_run_may_choose(Handle, Require(option.Move), Require(name)))
                        option.Targets.Add(name);
                }
                options.Add(option);
            }
            return options;
        }

        /// <summary>Takes that actor's turn. Without a target, the move's turn rule picks one.</summary>
        public void Choose(string move, string target = null) =>
            RiposteException.Check(rp_run_choose(Handle, Require(move), Utf8.Write(target)));

        string GetName(int actor) => Utf8.Read(rp_run_get_actor_name(Handle, actor));

        IEnumerable<int> ListActors()
        {
            for (int i = rp_run_next_actor(Handle, RP_NONE); i != RP_NONE; i = rp_run_next_actor(Handle, i))
                yield return i;
        }

        static List<int> ListRaised(byte[] flags)
        {
            var indices = new List<int>();
            for (int i = 0; i < flags.Length; i++)
            {
                if (flags[i] != 0)
                    indices.Add(i);
            }
            return indices;
        }

        static byte[] Require(string text)
        {
            if (text == null)
                throw new ArgumentNullException(nameof(text));
            return Utf8.Write(text);
        }

        static void Give(string text, Intake take)
        {
            byte[] json = Require(text);
            var message = new byte[MessageSize];
            RiposteException.Check(take(json, (UIntPtr)(json.Length - 1), message), message);
        }
    }
}
