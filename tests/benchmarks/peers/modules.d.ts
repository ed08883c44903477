// As much of Node.js and of the peers as the scripts here use, so that checking installs nothing.

declare module "node:process" {
  const argv: string[];
  function cpuUsage(): { user: number; system: number };
}

declare module "node:path" {
  function join(...parts: string[]): string;
}

declare module "node:fs" {
  function mkdirSync(path: string): void;
  function readdirSync(path: string): string[];
  function readFileSync(path: string): Uint8Array;
  function readFileSync(path: string, encoding: "utf8"): string;
  function writeFileSync(path: string, data: Uint8Array): void;
}

declare module "@cocos/dragonbones-js";

declare module "free-tex-packer-core" {
  function packAsync(
    images: { path: string; contents: Uint8Array }[],
    options: object,
  ): Promise<{ name: string; buffer: Uint8Array }[]>;
}
