import { setFlagsFromString } from 'node:v8';

/**
 * On a computer with much memory, V8 lets a busy program's garbage grow by 200 MB before it collects. These flags hold
 * the young generation at its present size and collect the old one sooner. They act on the whole process, so they are
 * for Rapport's own programs, once loaded, and never for the library.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
