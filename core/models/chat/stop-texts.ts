/** How much of `text` is certain not to be part of a stop text, and whether one has appeared. */
export function beforeStop(text: string, stopTexts: readonly string[]): { length: number; stops: boolean } {
  const found = stopTexts.map((stop) => text.indexOf(stop)).filter((index) => index >= 0);
  if (found.length > 0) return { length: Math.min(...found), stops: true };
  let length = Math.max(0, text.length - Math.max(0, ...stopTexts.map((stop) => stop.length)));
  while (length < text.length && !stopTexts.some((stop) => stop.startsWith(text.slice(length)))) length++;
  return { length, stops: false };
}
