import type { WindowOutput } from './worker/jobs.ts';

/** One unit vector for a text, in which each window counts by its length. */
export function toVector(windows: WindowOutput[], dimensions: number): Float32Array {
  const sum = Float32Array.from({ length: dimensions }, (_, index) =>
    windows.reduce((total, { tokens, values }) => total + tokens * (values[index] ?? 0), 0),
  );
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
