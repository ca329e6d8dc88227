import type { Difficulty, DomainName, StructuredReward } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { formatDecimal } from '../../ui/format.ts';

export const DOMAIN_WORDS: Record<DomainName, { label: string; line: string }> = {
  Conversation: { label: t('common.conversation'), line: t('gym.domain.conversation') },
  SafetyClassification: { label: t('gym.domain.safety'), line: t('gym.domain.safetyAbout') },
  MathReasoning: { label: t('gym.domain.maths'), line: t('gym.domain.mathsAbout') },
  Planning: { label: t('gym.domain.planning'), line: t('gym.domain.planningAbout') },
  CodeDebugging: { label: t('gym.domain.code'), line: t('gym.domain.codeAbout') },
};

export const difficultyName = (difficulty: Difficulty): string => t(`gym.difficulty.${difficulty}`);

export const DIFFICULTY_LINES: Record<Difficulty, string> = {
  easy: t('gym.difficulty.easyAbout'),
  medium: t('gym.difficulty.mediumAbout'),
  hard: t('gym.difficulty.hardAbout'),
};

export const REWARD_WORDS: Record<Exclude<keyof StructuredReward, 'total'>, string> = {
  baseScore: t('gym.reward.base'),
  memoryBonus: t('gym.reward.memory'),
  reflectionBonus: t('gym.reward.reflection'),
  noveltyBonus: t('gym.reward.novelty'),
  proposeBonus: t('gym.reward.propose'),
  confidenceCal: t('gym.reward.confidence'),
  streakPenalty: t('gym.reward.streak'),
  timeDecay: t('gym.reward.time'),
};

export const formatReward = (reward: number): string =>
  formatDecimal(reward)
    .replace(/^-(?=.*[1-9])/, '−')
    .replace('-', '');
