// worker.ts - runs one of the C programs away from the page, as if from a command line.
// Each run gets a new instance and a folder that exists only in memory. What the program writes is
// posted at once, so the page has it even if this worker is stopped.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Ending, Job, Report, Stream } from "./run";

class TooMuchOutput extends Error {}

function report(message: Report): void {
  postMessage(message);
}

function fileOf(text: string): File {
  return new File(new TextEncoder().encode(text));
}

function systemFor(job: Job): WASI {
  let room = job.outputLimit;
  const output = (stream: Stream) => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      report({ stream, text: decoder.decode(bytes.subarray(0, room), { stream: true }) });
      room -= bytes.length;
      if (room < 0) throw new TooMuchOutput();
    });
  };
  const files = Object.entries(job.files).map(([name, text]) => [name, fileOf(text)] as const);
  const descriptors = [
    new OpenFile(fileOf(job.input)),
    output("stdout"),
    output("stderr"),
    new PreopenDirectory("/", new Map(files)),
  ];
  return new WASI(job.words, ["NO_COLOR=1"], descriptors, { debug: false });
}

async function perform(job: Job): Promise<Ending> {
  const system = systemFor(job);
  try {
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    const instance = await WebAssembly.instantiate(job.module, imports);
    return system.start(instance as unknown as Parameters<WASI["start"]>[0]) === 0
      ? "success"
      : "failure";
  } catch (error) {
    if (error instanceof TooMuchOutput) return "tooMuchOutput";
    report({ stream: "stderr", text: `${error}\n` });
    return "crashed";
  }
}

onmessage = async (event: MessageEvent<Job>) => report({ ending: await perform(event.data) });
