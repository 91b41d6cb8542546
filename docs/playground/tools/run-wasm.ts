// run-wasm.ts FILE.wasm WORD... - runs a WebAssembly build as a command, on the page's own system.
// The only files that it sees are copies of the golden ones.

import { Directory, File } from "@bjorn3/browser_wasi_shim";
import type { Inode } from "@bjorn3/browser_wasi_shim";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { execute } from "../src/engine/system";

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 };

function copyOf(path: string): Inode {
  if (!statSync(path).isDirectory()) return new File(readFileSync(path));
  return new Directory(readdirSync(path).map((name) => [name, copyOf(`${path}/${name}`)]));
}

const words = process.argv.slice(2);
void execute({
  module: new WebAssembly.Module(readFileSync(words[0] ?? "")),
  words,
  folder: new Map([["tests", new Directory([["golden", copyOf("tests/golden")]])]]),
  input: new File(readFileSync(DESCRIPTORS.stdin)),
  write: (stream, bytes) => writeFileSync(DESCRIPTORS[stream], bytes),
}).then((status) => (process.exitCode = status));
