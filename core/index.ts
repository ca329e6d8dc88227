/// <reference types="node" preserve="true" />
import './base/polyfills.ts';

export type { ConsentView as Consent, GoalView as Goal } from './agency/views.ts';
export { Agent, type ChatOptions } from './agent/agent.ts';
export type { AgentCheckIns, AgentGoals } from './agent/agent-initiative.ts';
export type { FactOptions, LongTermMemory, ShortTermMemory } from './agent/agent-memory.ts';
export type { AgentMessages, ListOptions } from './agent/agent-messages.ts';
export type { AgentState, StateOptions } from './agent/agent-state.ts';
export type { AgentOptions } from './agent/options.ts';
export type { ReplyOptions } from './agent/scope.ts';
export { type ErrorCode, type FieldProblem, RapportError } from './base/errors.ts';
export type { CheckIn } from './base/events.ts';
export type { HelpCard } from './base/help-card.ts';
export type { MessageView as Message } from './conversations/views.ts';
export type { Fact, Recalled, RecallOptions } from './memory/open-memory.ts';
export type { CheckInSettings } from './mind/agency/check-in-gates.ts';
export { EMOTIONS, type Emotion, type EmotionScores } from './mind/emotions.ts';
export type { Correction } from './mind/ledger/entries.ts';
export type { Persona, PersonaInput } from './mind/persona.ts';
export type { Route, Stance } from './mind/reading.ts';
export type { ApprovalAnswer, ApprovalRequest, ToolCall } from './mind/tools/tool-call.ts';
export type { Trace } from './mind/trace.ts';
export type { Tier } from './mind/trust.ts';
export type { ProviderConfig } from './providers/config.ts';
export type { RelationshipSummary } from './relationships/views.ts';
export type { State } from './state/changes.ts';
export type { Explanation } from './turn/explanation.ts';
export type { StreamEvent, Turn } from './turn/turn-result.ts';
