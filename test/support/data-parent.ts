import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const IN_MEMORY = '/dev/shm';
/** A container's is often only 64 MB. */
const ROOM_NEEDED_BYTES = 2 ** 30;

function hasRoom(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > ROOM_NEEDED_BYTES;
}

/** Where tests put data folders: in memory if possible, because every commit waits for the disk. */
export const DATA_PARENT = existsSync(IN_MEMORY) && hasRoom(IN_MEMORY) ? IN_MEMORY : tmpdir();
