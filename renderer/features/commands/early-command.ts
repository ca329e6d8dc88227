const listening = new AbortController();
let held: Event | undefined;

/** A command that had to open the window arrives before the app is drawn, so the last such one is held for it. */
export function holdEarlyCommand(): void {
  const hold = (event: Event) => {
    held = event;
  };
  window.addEventListener('rapport:command', hold, { signal: listening.signal });
}

/** Gives it up, once, and holds no more. */
export function takeEarlyCommand(): Event | undefined {
  const early = held;
  held = undefined;
  listening.abort();
  return early;
}
