import { styleText } from 'node:util';
import { toRapportError } from '../../platform/errors.ts';

/** Control characters but tab and line feed, and the marks that reverse the direction of a line. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a model, a file or a server, with nothing left that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}

/** Styles apply only where stdout shows colours. */
export function write(text: string, style?: Parameters<typeof styleText>[0]): void {
  process.stdout.write(style ? styleText(style, printable(text)) : printable(text));
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** One line, whatever the reader takes for a line break, and nothing that a terminal would obey. */
export function printJson(value: unknown): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(
    `${JSON.stringify(value)
      .replace(UNPRINTABLE, escaped)
      .replace(/[\u2028\u2029]/g, escaped)}\n`,
  );
}

/** Progress and advice, which go to stderr so that stdout holds only results. */
export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Reports a failure and makes the exit status 1. `about` names the input that failed, such as `{ file }`. */
export function fail(thrown: unknown, { json }: { json?: boolean }, about: object = {}): void {
  const error = toRapportError(thrown);
  if (json) printJson({ ...about, error });
  else note(`${error.message} (${error.code})`);
  process.exitCode = 1;
}

interface Progress {
  modelId: string;
  step: string;
  doneBytes: number;
  totalBytes: number;
}

export function sizeOf(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.ceil(bytes / 1e6)} MB`;
}

/** Prints a line on stderr for each step of a download, and for each tenth of a step. */
export function downloadReporter(): (progress: Progress) => void {
  const lastLines = new Map<string, string>();
  return ({ modelId, step, doneBytes, totalBytes }) => {
    const isMeasured = totalBytes > 0 && step !== 'done' && step !== 'failed';
    const amount = isMeasured ? ` ${Math.floor((doneBytes / totalBytes) * 10) * 10}% of ${sizeOf(totalBytes)}` : '';
    const line = `${modelId}: ${step}${amount}`;
    if (lastLines.get(modelId) !== line) note(line);
    lastLines.set(modelId, line);
  };
}
