/// <reference types="node" preserve="true" />
import './platform/node-version.ts';

export type { MessageView as Message, ReplySettings } from './features/conversations/index.ts';
export type { CheckInSettings, ConsentView as Consent, GoalView as Goal } from './features/initiative/index.ts';
export type { Fact, Mention, Recalled, RecallOptions } from './features/memory/index.ts';
export type { Persona, PersonaInput } from './features/personas/index.ts';
export type { Correction, RelationshipSummary, Tier } from './features/relationship/index.ts';
export type { ApprovalAnswer, ApprovalRequest, State, ToolCall } from './features/tools/index.ts';
export type { Explanation, Trace } from './features/transcript/index.ts';
export * as gym from './gym.ts';
export { Agent, type ChatOptions } from './hosts/library/agent.ts';
export type { AgentCheckIns, AgentGoals } from './hosts/library/agent-initiative.ts';
export type { FactOptions, LongTermMemory, ShortTermMemory } from './hosts/library/agent-memory.ts';
export type { AgentMessages, ListOptions } from './hosts/library/agent-messages.ts';
export type { AgentState, StateOptions } from './hosts/library/agent-state.ts';
export type { AgentOptions } from './hosts/library/options.ts';
export type { ReplyOptions } from './hosts/library/scope.ts';
export type { ProviderConfig } from './models/chat/config.ts';
export { EMOTIONS, type Emotion, type EmotionScores } from './models/small/emotions.ts';
export type { Route, Stance } from './models/small/reading.ts';
export { type ErrorCode, type FieldProblem, RapportError } from './platform/errors.ts';
export type { CheckIn } from './platform/events.ts';
export type { HelpCard } from './platform/help-card.ts';
export type { StreamEvent, Turn } from './turn/turn-result.ts';
