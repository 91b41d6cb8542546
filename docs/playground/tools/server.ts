// server.ts - serves a folder to this machine only. Port 0 asks for any free one.

import { context } from "esbuild";

export interface Server {
  url: string;
  close: () => Promise<void>;
}

export async function serve(folder: string, port: number): Promise<Server> {
  const esbuild = await context({});
  const listening = await esbuild.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${listening.port}/`, close: () => esbuild.dispose() };
}
