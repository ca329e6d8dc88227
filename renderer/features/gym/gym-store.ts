import { create } from 'zustand';
import type { Difficulty, DomainName, SystemSettings } from '../../../core/contract.ts';
import { DOMAIN_WORDS } from './words.ts';

export const ALL_DOMAINS = Object.keys(DOMAIN_WORDS) as DomainName[];

interface Choices {
  models: SystemSettings[];
  /** GGUF files that were added to the list. */
  files: SystemSettings[];
  /** Empty for none. */
  personaKey: string;
  domains: DomainName[];
  difficulty: Difficulty;
}

/** What the next comparison will be. It is kept while the user looks at another screen. */
export const useChoices = create<Choices>(() => ({
  models: [],
  files: [],
  personaKey: '',
  domains: ALL_DOMAINS,
  difficulty: 'easy',
}));
