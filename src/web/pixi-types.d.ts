/** The types of pixi-view.js. The build cannot write these, as it does not have PixiJS. */
import type { Container, ContainerOptions, Sprite } from "pixi.js";
import type { Program, Scene } from "./riposte.js";

/** Shows the scenes of one program. Its size is the stage's, with the origin at the top left. */
export class BattleView extends Container {
  /** @param options Such as `x`, `y`, `scale` and `alpha`. */
  constructor(program: Program, options?: ContainerOptions);
  /** The stage's color, behind the battle. Hide it to fight over the game's own scenery. */
  backdrop: Sprite;
  /**
   * Loads image files, such as a Run's pages. What lies on any other page is left out.
   * @param locate Gives the URL of one.
   */
  load(pages: string[], locate: (page: string) => string): Promise<void>;
  /** Shows a scene from the next render on. */
  paint(scene: Scene): void;
}
