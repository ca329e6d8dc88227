import { z } from 'zod';
import { DAY_MS } from '../../../language/time.ts';

/** Names, and what belongs in each. The extraction prompt shows both. */
export type Categories = Record<string, string>;

export const FALLBACK_CATEGORY = 'misc';
const FALLBACK_DESCRIPTION = 'anything else';
/** How long a fact in `context` holds unless it is said again or pinned. */
const CONTEXT_LASTS_MS = 7 * DAY_MS;

export const DEFAULT_CATEGORIES: Readonly<Categories> = {
  identity: 'name, age, where they live or come from',
  relationships: 'family, friends, partner, pets',
  work_career: 'job, workplace, colleagues',
  learning: 'studies, skills, languages',
  wellness: 'health, diet, exercise',
  lifestyle: 'habits, routines, home, transport',
  interests: 'hobbies, sports, music, games',
  preferences: 'likes, dislikes, favourites',
  plans_goals: 'plans, goals, things coming up',
  experiences: 'past events, travel',
  opinions: 'views, beliefs',
  context: 'what they are busy with these days',
  [FALLBACK_CATEGORY]: FALLBACK_DESCRIPTION,
};

export const categoriesSchema = z
  .record(z.string().trim().min(1).max(50), z.string().trim().max(300))
  .refine((categories) => Object.keys(categories).length <= 50, 'must have at most 50 entries');

export function withFallback(categories: Categories): Categories {
  return { ...categories, [FALLBACK_CATEGORY]: categories[FALLBACK_CATEGORY] ?? FALLBACK_DESCRIPTION };
}

const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The category that a model meant, however it spelled it. */
export function matchCategory(name: string, categories: Categories): string {
  return Object.keys(categories).find((known) => bare(known) === bare(name)) ?? FALLBACK_CATEGORY;
}

export function expiryOf(category: string, saidAt: number): number | null {
  return category === 'context' ? saidAt + CONTEXT_LASTS_MS : null;
}
