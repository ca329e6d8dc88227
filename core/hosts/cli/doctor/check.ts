import { RapportError } from '../../../platform/errors.ts';

export interface Finding {
  /** A `warning` is something not set up yet. Only `failed` means that something is broken. */
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  /** What to do, unless all is well. */
  advice?: string;
}

export interface Check extends Finding {
  name: string;
  /** False only for a failure. */
  ok: boolean;
}

export function checkOf(name: string, finding: Finding): Check {
  return { name, ok: finding.status !== 'failed', ...finding };
}

export function failure(error: unknown, advice: string): Finding {
  const reason = error instanceof Error ? error.message : String(error);
  return { status: 'failed', detail: error instanceof RapportError ? `${reason} (${error.code})` : reason, advice };
}

/** `examine` gives a finding, or just the detail if all is well. If it throws, the check fails with `advice`. */
export async function check(name: string, advice: string, examine: () => Promise<Finding | string>): Promise<Check> {
  const found = await examine().catch((error) => failure(error, advice));
  return checkOf(name, typeof found === 'string' ? { status: 'ok', detail: found } : found);
}
