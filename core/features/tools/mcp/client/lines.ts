import type { Readable } from 'node:stream';

const LINE_FEED = 10;
/** A server that never stops writing must not keep the main thread to itself. */
const MOST_LINES_A_MS = 20;

/** Reads a stream by lines. A line that passes `maxBytes` is dropped as it comes, and reported once as null. */
export function readLines(stream: Readable, maxBytes: number, onLine: (line: string | null) => void): void {
  let pieces: Buffer[] = [];
  let bytes = 0;
  const hold = (piece: Buffer) => {
    if (bytes > maxBytes) return;
    bytes += piece.length;
    pieces.push(piece);
    if (bytes <= maxBytes) return;
    pieces = [];
    onLine(null);
  };
  const release = () => {
    if (bytes > 0 && bytes <= maxBytes) onLine(Buffer.concat(pieces).toString());
    pieces = [];
    bytes = 0;
  };
  stream.on('end', release).on('data', (chunk: Buffer) => {
    let [start, lines] = [0, 0];
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      hold(chunk.subarray(start, end));
      release();
      start = end + 1;
      lines++;
    }
    hold(chunk.subarray(start));
    stream.pause();
    setTimeout(() => stream.resume(), lines / MOST_LINES_A_MS).unref();
  });
}
