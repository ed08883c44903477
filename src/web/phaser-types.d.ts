/** The types of phaser-view.js. The build cannot write these, as it does not have Phaser. */
import * as Phaser from "phaser";
import type { Program, Scene } from "./riposte.js";

/**
 * Shows the scenes of one program. It is a rectangle of the stage's size and color, with its origin
 * at the top left. Set `isFilled` to false to fight over the game's own scenery.
 */
export class BattleView extends Phaser.GameObjects.Rectangle {
  /** Add it to the scene with `scene.add.existing()`. Throws unless the game renders with WebGL. */
  constructor(scene: Phaser.Scene, x: number, y: number, program: Program);
  /**
   * Loads image files, such as a Run's pages. What lies on any other page is left out.
   * @param locate Gives the URL of one.
   */
  load(pages: string[], locate: (page: string) => string): Promise<void>;
  /** Shows a scene from the next render on. */
  paint(scene: Scene): void;
}
