// As much of Node.js and of the peers as the scripts here use, so that checking installs nothing.

declare module "node:process" {
  const argv: string[];
}

declare module "node:path" {
  function join(...parts: string[]): string;
}

declare module "node:fs" {
  function mkdirSync(path: string): void;
  function readdirSync(path: string): string[];
  function readFileSync(path: string): Uint8Array;
  function writeFileSync(path: string, data: Uint8Array): void;
}

declare module "free-tex-packer-core" {
  function packAsync(
    images: { path: string; contents: Uint8Array }[],
    options: object,
  ): Promise<{ name: string; buffer: Uint8Array }[]>;
}

declare module "xstate" {
  type Scope = { context: Record<string, number>; input: Record<string, number> };
  type Implementation = (scope: Scope) => unknown;
  type Implementations = Record<string, Implementation>;

  interface Actor {
    start(): void;
    stop(): void;
    send(event: { type: string }): void;
    getSnapshot(): { status: string; context: Scope["context"] };
  }

  function assign(changes: Implementations): Implementation;
  function raise(event: { type: string }, options: { delay: string }): Implementation;
  function setup(parts: Record<string, Implementations>): {
    createMachine(definition: { context: Implementation; [key: string]: unknown }): object;
  };
  function createActor(machine: object, options: { clock: object; input: object }): Actor;
}
