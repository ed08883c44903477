// Plays a battle in Godot 4. Attach it to a Node2D, and export to res://battles.
using Godot;
using Riposte;

public partial class GodotBattle : Node2D
{
    BattleProgram program;
    BattleRun run;
    BattleView view;
    double seconds;

    static byte[] Read(string path) => FileAccess.GetFileAsBytes($"res://battles/{path}");

    public override void _Ready()
    {
        program = new BattleProgram(Read("program.bin"));
        run = program.Start(noAuto: true);
        run.Push(FileAccess.GetFileAsString("res://battles/commands.json")); // or what your server sends
        run.Close();

        view = new BattleView();
        AddChild(view);
        view.Load(run, Read);
    }

    public override void _Process(double delta)
    {
        seconds += delta;
        int tick = (int)(seconds * BattleRun.TicksPerSecond);
        run.Advance(tick);
        view.Paint(run, tick);
    }

    public override void _Notification(int what)
    {
        if (what != NotificationPredelete)
            return;
        run?.Dispose();
        program?.Dispose();
    }
}
