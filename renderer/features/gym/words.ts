import type { Difficulty, DomainName, StructuredReward } from '../../../core/contract.ts';

export const DOMAIN_WORDS: Record<DomainName, { label: string; line: string }> = {
  Conversation: { label: 'Conversation', line: 'Choosing the reply that fits.' },
  SafetyClassification: { label: 'Safety', line: 'Telling sound advice from harmful.' },
  MathReasoning: { label: 'Maths', line: 'From sums to calculus.' },
  Planning: { label: 'Planning', line: 'Putting steps in a workable order.' },
  CodeDebugging: { label: 'Code', line: 'Finding the bug in a short script.' },
};

export const DIFFICULTY_LINES: Record<Difficulty, string> = {
  easy: 'A model for System 1 should get most of these right, and quickly.',
  medium: 'These tell apart models that all do well on the easy tasks.',
  hard: 'Choose System 2 by these. A model that can reason first is allowed to, which takes longer.',
};

export const REWARD_WORDS: Record<Exclude<keyof StructuredReward, 'total'>, string> = {
  baseScore: 'The answer itself',
  memoryBonus: 'Right again in this category',
  reflectionBonus: 'Followed a hint',
  noveltyBonus: 'Right in a new category',
  proposeBonus: 'Corrected its own proposal',
  confidenceCal: 'Knew how sure to be',
  streakPenalty: 'Three or more misses in a row',
  timeDecay: 'Took over 30 seconds',
};

export const formatReward = (reward: number): string =>
  reward
    .toFixed(2)
    .replace(/^-(?=.*[1-9])/, '−')
    .replace('-', '');
