// run.ts - starts a program in a worker and collects what it writes.
// WebAssembly cannot be interrupted, so a run is stopped by throwing its worker away.

import type { Program } from "../state";
import type { Stream } from "./system";

export type Ending = "success" | "failure" | "stopped" | "timedOut" | "tooMuchOutput" | "crashed";

export interface Command {
  program: Program;
  options: string[];
  files?: Record<string, string>;
  input?: string;
  /** In milliseconds; Infinity lets the program run until it is stopped. */
  timeLimit?: number;
  /** In bytes. */
  outputLimit?: number;
  onOutput?: (stream: Stream, text: string) => void;
}

export interface Outcome extends Record<Stream, string> {
  ending: Ending;
}

/** What a worker is sent. */
export interface Job {
  module: WebAssembly.Module;
  words: string[];
  files: Record<string, string>;
  input: string;
  outputLimit: number;
}

/** What a worker sends back: any amount of output, then one ending. */
export type Report = { stream: Stream; text: string } | { ending: Ending };

const TIME_LIMIT_MS = 10_000;
const OUTPUT_LIMIT = 4_000_000;

const modules = new Map<Program, Promise<WebAssembly.Module>>();
const idleWorkers: Worker[] = [];

export async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response;
}

function moduleOf(program: Program): Promise<WebAssembly.Module> {
  const compile = async () =>
    WebAssembly.compile(await (await download(`${program}.wasm`)).arrayBuffer());
  const module = modules.get(program) ?? compile();
  modules.set(program, module);
  return module;
}

/** Runs the command to its end, or until `stop` aborts. */
export async function run(command: Command, stop?: AbortSignal): Promise<Outcome> {
  const { program, options, files = {}, input = "" } = command;
  const { timeLimit = TIME_LIMIT_MS, outputLimit = OUTPUT_LIMIT } = command;
  const module = await moduleOf(program);
  const written = { stdout: "", stderr: "" };
  if (stop?.aborted) return { ...written, ending: "stopped" };

  const worker = idleWorkers.pop() ?? new Worker("worker.js");
  const running = new AbortController();
  const { signal } = running;
  const ending = await new Promise<Ending>((end) => {
    const receive = ({ data }: MessageEvent<Report>) => {
      if ("ending" in data) return end(data.ending);
      written[data.stream] += data.text;
      command.onOutput?.(data.stream, data.text);
    };
    worker.addEventListener("message", receive, { signal });
    worker.addEventListener("error", () => end("crashed"), { signal });
    stop?.addEventListener("abort", () => end("stopped"), { signal });
    if (timeLimit < Infinity) setTimeout(() => end("timedOut"), timeLimit);
    worker.postMessage({
      module,
      words: [program, ...options],
      files,
      input,
      outputLimit,
    } satisfies Job);
  });
  running.abort();
  if (ending === "success" || ending === "failure") idleWorkers.push(worker);
  else worker.terminate();
  return { ...written, ending };
}
