// serve.ts FOLDER PORT - what `make serve` runs.

import { serve } from "./server";

const [folder = ".", port] = process.argv.slice(2);
serve(folder, Number(port)).then(
  ({ url }) => console.log(`The playground is at ${url} (Ctrl-C stops it)`),
  (error: Error) => {
    console.error(`error: ${error.message}\nhint: choose another port with make serve PORT=8001`);
    process.exit(2);
  },
);
