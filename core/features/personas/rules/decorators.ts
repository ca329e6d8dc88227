/** The decorators of the V3 card format that decide whether an entry applies. Those that place it are ignored. */
const HONOURED = [
  'activate',
  'dont_activate',
  'activate_only_after',
  'activate_only_every',
  'scan_depth',
  'additional_keys',
  'exclude_keys',
] as const;

export type Decorators = Partial<Record<(typeof HONOURED)[number], string>>;

/** Parts an entry's leading `@@name value` lines from its text. An `@@@` line counts if those above it did not. */
export function undecorate(content: string): { text: string; decorators: Decorators } {
  const decorators: Decorators = {};
  const line = /@@(@?)(\w+)(.*)\s*/y;
  let end = 0;
  let isSettled = false;
  for (let found = line.exec(content); found; found = line.exec(content)) {
    const [, isFallback, name, value = ''] = found;
    end = line.lastIndex;
    if (isFallback && isSettled) continue;
    const honoured = HONOURED.find((known) => known === name);
    if (honoured) decorators[honoured] ??= value.trim();
    isSettled = honoured !== undefined;
  }
  return { text: content.slice(end), decorators };
}
