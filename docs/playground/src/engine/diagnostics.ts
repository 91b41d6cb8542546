// diagnostics.ts - finds in a program's messages the places that they point at (common/diag.h).

export interface Diagnostic {
  /** Indexes into the source string. */
  from: number;
  to: number;
  severity: "error" | "warning" | "info";
  message: string;
}

const HEADING = /^:(\d+):(\d+): (error|warning|note): (.*)/;
const CARETS = /^ +\| [ \t]*(\^+)/;

/** The characters that get two carets each. */
const WIDE = /[\u3000-\u30ff\uff01-\uff60\p{Script=Han}\p{Script=Hangul}\p{Emoji_Presentation}]/u;

/** The index reached from `start` after `amount`, as `size` counts it, or at the line's end. */
function advance(
  source: string,
  start: number,
  amount: number,
  size: (character: string) => number,
): number {
  let index = start;
  for (const character of source.slice(start)) {
    if (amount <= 0 || character === "\n") break;
    amount -= size(character);
    index += character.length;
  }
  return index;
}

export function diagnosticsIn(messages: string, fileName: string, source: string): Diagnostic[] {
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map((newline) => newline.index + 1)];
  const found: Diagnostic[] = [];
  const lines = messages.split("\n");
  for (const [index, line] of lines.entries()) {
    const heading = line.startsWith(fileName) && HEADING.exec(line.slice(fileName.length));
    if (heading) {
      const [, row, column, kind, message = ""] = heading;
      const carets = CARETS.exec(lines[index + 2] ?? "")?.[1]?.length ?? 1;
      const lineStart = lineStarts[Number(row) - 1] ?? source.length;
      const from = advance(source, lineStart, Number(column) - 1, () => 1);
      const to = advance(source, from, carets, (character) => (WIDE.test(character) ? 2 : 1));
      const severity = kind === "error" || kind === "warning" ? kind : "info";
      found.push({ from, to, severity, message });
    } else if (line.startsWith("hint: ")) {
      const hinted = found.findLast((diagnostic) => diagnostic.severity !== "info");
      if (hinted) hinted.message += `\n${line}`;
    }
  }
  return found;
}
