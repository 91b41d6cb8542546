// run-wasm.ts FILE.wasm WORD... - runs a WebAssembly build as an ordinary command, which sees the
// present folder and nothing else.

import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const settings = { version: "preview1", args, preopens: { "/": "." }, returnOnExit: true };
const system = new WASI(settings);
const code = new WebAssembly.Module(readFileSync(args[0] ?? ""));
const instance = new WebAssembly.Instance(code, { wasi_snapshot_preview1: system.wasiImport });
process.exitCode = system.start(instance);
