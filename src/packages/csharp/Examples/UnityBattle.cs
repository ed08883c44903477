// Plays a battle in Unity. Add it to an empty object, and export to Assets/StreamingAssets/battles.
using System.IO;
using System.Text;
using Riposte;
using UnityEngine;

public sealed class UnityBattle : MonoBehaviour
{
    BattleProgram program;
    BattleRun run;
    BattleView view;
    float began;

    static byte[] Read(string path) => File.ReadAllBytes($"{Application.streamingAssetsPath}/battles/{path}");

    void Start()
    {
        program = new BattleProgram(Read("program.bin"));
        run = program.Start(noAuto: true);
        run.Push(Encoding.UTF8.GetString(Read("commands.json"))); // or what your server sends
        run.Close();

        view = gameObject.AddComponent<BattleView>();
        view.Load(run, Read);
        began = Time.time;
    }

    void Update()
    {
        int tick = (int)((Time.time - began) * BattleRun.TicksPerSecond);
        run.Advance(tick);
        view.Paint(run, tick);
    }

    void OnDestroy()
    {
        run?.Dispose();
        program?.Dispose();
    }
}
