// The command line starts here. Settings that users paste into other assistants name this path, so it must not move.

import { runProgram } from '../hosts/cli/program.ts';
import { systemCodeOf } from '../platform/errors.ts';

// A reader that leaves early, as `head` does, or a terminal that closes, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (systemCodeOf(error) !== 'EPIPE' && systemCodeOf(error) !== 'EIO') throw error;
  });
}

await runProgram(process.argv.slice(2));
