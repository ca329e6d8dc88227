import { z } from 'zod';
import { RapportError } from '../../platform/errors.ts';
import { excerpt } from '../../platform/text.ts';
import { COMPANION, CompanionEnvironment } from './companion/environment.ts';
import { code } from './domains/code.ts';
import { conversation } from './domains/conversation.ts';
import { type Domain, EPISODE_TASKS } from './domains/domain.ts';
import { maths } from './domains/maths.ts';
import { planning } from './domains/planning.ts';
import { safety } from './domains/safety.ts';
import { validateEitherCase } from './either-case.ts';
import type { Environment, EnvironmentOptions } from './environment.ts';
import { DIFFICULTIES, type Difficulty, DOMAINS, type DomainName, type EnvironmentInfo } from './shapes.ts';

const DEFINITIONS: Record<DomainName, Domain> = {
  SafetyClassification: safety,
  MathReasoning: maths,
  CodeDebugging: code,
  Conversation: conversation,
  Planning: planning,
};
const SUFFIXES: Record<Difficulty, string> = { easy: '-Easy', medium: '-Medium', hard: '-Hard' };

export interface MakeOptions extends EnvironmentOptions {
  /** For an id that names none. By default easy. */
  difficulty?: Difficulty;
}

export function list(): EnvironmentInfo[] {
  const graded = DOMAINS.flatMap((domain) => {
    const { description, instructions, exampleAction } = DEFINITIONS[domain];
    return [null, ...DIFFICULTIES].map((difficulty) => ({
      id: `${domain}${difficulty ? SUFFIXES[difficulty] : ''}-v1`,
      ...{ domain, difficulty, description, instructions },
      exampleAction: structuredClone(exampleAction),
      episodeSteps: EPISODE_TASKS,
    }));
  });
  return [...graded, structuredClone(COMPANION)];
}

export function info(id: string): EnvironmentInfo {
  const found = list().find((known) => known.id === id);
  if (found) return found;
  const advice = `Choose one of ${DOMAINS.join(', ')}, followed by -v1, -Easy-v1, -Medium-v1 or -Hard-v1, or else ${COMPANION.id}.`;
  throw new RapportError('UNKNOWN_ENVIRONMENT', `There is no environment "${excerpt(String(id), 80)}". ${advice}`);
}

export function make(id: string, options: MakeOptions = {}): Environment {
  const { domain, difficulty: named } = info(id);
  if (domain === 'Companion') return new CompanionEnvironment(options);
  const schema = z.object({ difficulty: z.enum(DIFFICULTIES).default(named ?? 'easy') });
  const { difficulty } = validateEitherCase(schema, options, { name: 'options' });
  if (named && difficulty !== named) {
    throw new RapportError('INVALID_ARGUMENT', `${id} is always ${named}. To choose a difficulty, use ${domain}-v1.`);
  }
  return DEFINITIONS[domain].open(difficulty, options);
}
