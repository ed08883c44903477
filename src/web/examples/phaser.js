// Plays a battle in Phaser 3.
import * as Phaser from "phaser";
import { Program, TICKS_PER_SECOND } from "riposte";
import { BattleView } from "riposte/phaser";

const program = await Program.load(fetch("riposte.wasm"), fetch("battles/program.bin"));
const run = program.start({ no_auto: true });
run.push(await (await fetch("battles/commands.json")).text()); // or what your server sends
run.close();

class Battle extends Phaser.Scene {
  async create() {
    const view = this.add.existing(new BattleView(this, 0, 0, program));
    await view.load(run.pages, (page) => `battles/${page}`);

    const began = performance.now();
    this.events.on("update", () => {
      const tick = ((performance.now() - began) / 1000) * TICKS_PER_SECOND;
      run.advance(tick);
      view.paint(run.sample(tick));
    });
  }
}

const { width, height } = program;
new Phaser.Game({ type: Phaser.WEBGL, width, height, antialiasGL: false, scene: Battle });
