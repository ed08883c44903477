// mono Live.exe          uses the live API, and prints what it sees, as live.lua does
// mono Live.exe layout   prints where the binding puts things, as layout.c does
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Riposte;

static class Live
{
    static string Spell(object value) =>
        value is Enum || value is bool ? Regex.Replace($"{value}", "(?<=.)[A-Z]", "_$0").ToLower() : $"{value ?? "-"}";

    static void Say(params object[] words) => Console.WriteLine(string.Join(" ", words.Select(Spell)));

    static T Catch<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new InvalidOperationException("Nothing was thrown");
    }

    static void SayRefusal(Action action)
    {
        var refusal = Catch<RiposteException>(action);
        Say("refused", refusal.Error, refusal.Message);
    }

    static void SayEvents(BattleRun run, int tick)
    {
        while (run.TryReadEvent(tick, out RpEvent next))
        {
            if (next.Kind == RpEventKind.Damage || next.Kind == RpEventKind.Done)
                Say(next.Kind, next.ActorName, next.SourceName, next.Amount, next.Crit);
        }
    }

    static void SayActors(BattleRun run)
    {
        foreach (RpActorView actor in run.GetActors(run.Playhead))
            Say("actor", actor.Name, actor.Side, actor.Hp, actor.Alive);
    }

    static void PlayCommands(BattleProgram program)
    {
        BattleRun run = program.Start("show", seed: 7);
        SayRefusal(() => run.Push(@"{""attacker"": ""A"", ""target"": ""B"", ""hurt"": 12.5}"));
        SayRefusal(() => run.Send("Nobody", "wake"));
        run.Join("Žo\"fie", @"{""side"": ""right"", ""stats"": {""hp"": 9007199254741023}}");
        run.Push(@"[{""attacker"": ""A"", ""target"": [""Žo\""fie""], ""hurt"": 30, ""crit"": true}]");
        run.Push(@"{""attacker"": ""B"", ""target"": ""A"", ""hurt"": 5}");
        run.Advance(1);
        Say("pending", run.PendingCount, run.CommandCount, run.IsIdle);
        SayEvents(run, 1);

        byte[] saved = run.Save();
        run.Dispose();
        Catch<ObjectDisposedException>(() => run.Advance(2));
        Say("refused", Catch<RiposteException>(() => program.Restore(saved.Take(40).ToArray())).Error);
        run = program.Restore(saved);
        run.Push(@"{""cmd"": ""end"", ""winner"": ""right""}");
        run.Advance(600);
        SayEvents(run, 600);
        SayEvents(run, 600);
        SayActors(run);
        Say("pending", run.PendingCount, run.CommandCount, run.IsIdle);
        Say("outcome", run.Outcome, run.GetStat("A", "hp", 600));
    }

    static void PlayReport(BattleProgram program)
    {
        BattleRun run = program.Start("show", ownCast: true);
        run.PushReport(File.ReadAllText("battles/report.json"));
        run.PushAction(@"{""by"": 2, ""on"": 1, ""damage"": 4}", "server");
        run.Advance(600);
        SayActors(run);
    }

    static void PlayChoices(BattleRun run)
    {
        run.Control(RpSide.Left);
        run.Close();
        run.Advance(600);
        Say("chooser", run.Chooser, string.Join(",", run.GetTurn(600).Order.Take(2)));
        foreach (RpOptionView option in run.GetOptions())
            Say("option", option.Move, option.Verdict, option.Needs, string.Join(",", option.Targets));
        Say("refused", Catch<RiposteException>(() => run.Choose("smite", "B")).Error);
        run.Choose("jab", "C");
        run.Advance(1200);
        SayActors(run);
    }

    static void SayLayout()
    {
        foreach (FieldInfo number in typeof(Native).GetFields())
            Say($".{number.Name}", number.GetValue(null));
        foreach (Type type in typeof(Native).Assembly.GetTypes().Where(type => type.IsEnum))
        {
            foreach (object value in Enum.GetValues(type))
                Say($"{type.Name}.{Spell(value)}", (int)value);
        }
        foreach (Type type in typeof(Native).GetNestedTypes().Where(type => type.IsValueType))
        {
            Say(type.Name, Marshal.SizeOf(type));
            foreach (FieldInfo member in type.GetFields())
            {
                bool isUnion = member.FieldType.IsExplicitLayout;
                foreach (FieldInfo named in isUnion ? member.FieldType.GetFields() : new[] { member })
                    Say($"{type.Name}.{named.Name}", Marshal.OffsetOf(type, member.Name));
            }
        }
    }

    static void Main(string[] words)
    {
        if (words.Contains("layout"))
        {
            SayLayout();
            return;
        }
        BattleRun run;
        using (var program = new BattleProgram(File.ReadAllBytes("battles/program.json")))
        {
            PlayCommands(program);
            PlayReport(program);
            run = program.Start("turns");
        }
        // A run keeps its program.
        GC.Collect();
        GC.WaitForPendingFinalizers();
        PlayChoices(run);
    }
}
