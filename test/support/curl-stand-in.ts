import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

/* The options of curl that the docs use, for a machine without it. Any other is an error. */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    request: { type: 'string', short: 'X' },
    header: { type: 'string', short: 'H', multiple: true, default: [] },
    data: { type: 'string', short: 'd' },
    'data-binary': { type: 'string' },
    output: { type: 'string', short: 'o' },
    'no-buffer': { type: 'boolean' },
  },
});
const body = values['data-binary'] ? readFileSync(values['data-binary'].slice('@'.length)) : values.data;
const headers = new Headers(values.header.map((line) => line.split(/: (.*)/, 2)));
if (body && !headers.has('content-type')) headers.set('content-type', 'application/x-www-form-urlencoded');
const response = await fetch(positionals[0], { method: values.request ?? (body ? 'POST' : 'GET'), headers, body });
const answer = await response.bytes();
if (values.output) writeFileSync(values.output, answer);
else process.stdout.write(answer);
