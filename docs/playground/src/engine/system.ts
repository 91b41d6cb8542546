// system.ts - the little operating system that a C program sees: its command line, three standard
// streams, and one folder, all in memory.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Inode } from "@bjorn3/browser_wasi_shim";

export type Stream = "stdout" | "stderr";

export interface Process {
  module: WebAssembly.Module;
  words: string[];
  folder: Map<string, Inode>;
  input: File;
  write: (stream: Stream, bytes: Uint8Array) => void;
}

/** Runs a new instance of the program to its end, and returns its exit status. */
export async function execute({ module, words, folder, input, write }: Process): Promise<number> {
  const descriptors = [
    new OpenFile(input),
    new ConsoleStdout((bytes) => write("stdout", bytes)),
    new ConsoleStdout((bytes) => write("stderr", bytes)),
    new PreopenDirectory("/", folder),
  ];
  const system = new WASI(words, ["NO_COLOR=1"], descriptors, { debug: false });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
  });
  return system.start(instance as unknown as Parameters<WASI["start"]>[0]);
}
