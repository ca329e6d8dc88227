export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** The IANA time zone that the user is in now. */
  zone(): string;
}

export function makeClock(now: () => Date = () => new Date()): Clock {
  return {
    now: () => now().getTime(),
    // An unset or unknown TZ leaves the resolved zone undefined or unusable.
    zone: () => {
      const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
      return !timeZone || timeZone === 'Etc/Unknown' ? 'UTC' : timeZone;
    },
  };
}

/** The form in which times leave the core. */
export const isoTime = (at: number): string => new Date(at).toISOString();
