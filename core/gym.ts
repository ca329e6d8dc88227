// The entry of `rapport/gym`.
/// <reference types="node" preserve="true" />
import './platform/node-version.ts';
import type { CompanionPlayerOptions, CompanionPlayers } from './hosts/library/companion-players.ts';

export * from './features/gym/index.ts';
export type { CompanionPlayerOptions, CompanionPlayers };

/** The two players of `Companion-v1`, around one model. Close them to free it and their temporary data folder. */
export async function openCompanionPlayers(options: CompanionPlayerOptions): Promise<CompanionPlayers> {
  return (await import('./hosts/library/companion-players.ts')).openCompanionPlayers(options);
}
