import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from './locations.ts';

export function packageVersion(): string {
  return z.object({ version: z.string() }).parse(JSON.parse(readFileSync(packagePath('package.json'), 'utf8'))).version;
}
