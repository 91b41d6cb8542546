// worker.ts - runs the C programs away from the page. What a program writes is posted at once, so
// the page has it even if this worker is stopped.

import { File } from "@bjorn3/browser_wasi_shim";
import type { Ending, Job, Report } from "./run";
import { execute } from "./system";
import type { Stream } from "./system";

class TooMuchOutput extends Error {}

function report(message: Report): void {
  postMessage(message);
}

function fileOf(text: string): File {
  return new File(new TextEncoder().encode(text));
}

async function perform({ module, words, files, input, outputLimit }: Job): Promise<Ending> {
  const folder = new Map(Object.entries(files).map(([name, text]) => [name, fileOf(text)]));
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  let room = outputLimit;
  const write = (stream: Stream, bytes: Uint8Array) => {
    report({ stream, text: decoders[stream].decode(bytes.subarray(0, room), { stream: true }) });
    room -= bytes.length;
    if (room < 0) throw new TooMuchOutput();
  };
  try {
    const status = await execute({ module, words, folder, input: fileOf(input), write });
    return status === 0 ? "success" : "failure";
  } catch (error) {
    if (error instanceof TooMuchOutput) return "tooMuchOutput";
    report({ stream: "stderr", text: `${error}\n` });
    return "crashed";
  }
}

onmessage = async (event: MessageEvent<Job>) => report({ ending: await perform(event.data) });
