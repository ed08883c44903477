// The C# program of bench_bindings.py.
using System;
using System.Diagnostics;
using System.IO;
using Riposte;

static class Frames
{
    const int Ticks = 1800;

    static void Main()
    {
        var run = new BattleProgram(File.ReadAllBytes("battles/program.bin")).Start();
        var frame = new BattleFrame();
        var watch = new Stopwatch();

        run.PushStored();
        run.Close();
        run.Advance(Ticks);
        for (int pass = 0; pass < 2; pass++)
        {
            watch.Restart();
            for (int tick = 0; tick < Ticks; tick++)
                frame.Fill(run, tick);
        }
        Console.WriteLine(watch.ElapsedMilliseconds * 1000 / Ticks);
    }
}
