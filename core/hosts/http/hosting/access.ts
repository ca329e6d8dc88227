import type { ErrorJson } from '../../../platform/errors.ts';

/** A browser keeps drafts by origin, and scripts keep an address, so the same port is used whenever it is free. */
export const USUAL_PORT = 7277;

export interface AccessChoice {
  enabled: boolean;
  port: number;
}

export interface AccessView extends AccessChoice {
  switchable: boolean;
  url: string | null;
  token: string | null;
  failure: ErrorJson | null;
}

/** A host's loopback server, as Settings shows and changes it. */
export interface Access {
  view(): Promise<AccessView>;
  /** A change that fails leaves everything as it was. */
  change(changes: Partial<AccessChoice>): Promise<void>;
  replaceToken(): Promise<void>;
}
