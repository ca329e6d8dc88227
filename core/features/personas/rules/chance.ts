/** 32-bit FNV-1a, then MurmurHash3's finaliser, so that texts that differ in one character land far apart. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A whole number from 0 to under `count`, always the same for the same seed. */
export function drawFrom(seed: string, count: number): number {
  return Math.floor((hashOf(seed) / 2 ** 32) * count);
}
