// All that the renderer may know of the core: the API's types, and the pure functions that it runs itself.

export { REGIONS, type RegionChoice } from './features/care/rules/help-lines.ts';
export { REPLY_LENGTHS, type ReplySettings, THOUGHT_MODES } from './features/conversations/rules/reply-settings.ts';
export type { MessageView, SearchHit, SessionView } from './features/conversations/views.ts';
export type { Comparison, ComparisonEntry } from './features/gym/comparison-shapes.ts';
export type { StructuredReward } from './features/gym/reward.ts';
export type { Difficulty, DomainName } from './features/gym/shapes.ts';
export type { Manner } from './features/initiative/rules/arbiter.ts';
export type { CheckInSettings } from './features/initiative/rules/check-in-gates.ts';
export type { FactorName } from './features/initiative/rules/factors.ts';
export type { GoalKind } from './features/initiative/rules/goal.ts';
export type { Move, SteeringTrace } from './features/initiative/rules/steering.ts';
export type {
  AgendaView,
  CheckInNote,
  CheckInStatus,
  ConsentAnswer,
  ConsentView,
  GoalChoice,
  GoalNote,
  GoalView,
} from './features/initiative/views.ts';
export type { FactChange, LearnedFact } from './features/memory/facts.ts';
export {
  type Categories,
  DEFAULT_CATEGORIES,
  expiryOf,
  FALLBACK_CATEGORY,
} from './features/memory/rules/categories.ts';
export { EPISODE_TYPES, type EpisodeType } from './features/memory/rules/episodes.ts';
export type { ThreadStatus } from './features/memory/rules/threads.ts';
export type {
  Episode,
  Fact,
  FactSource,
  FactVersion,
  MemoryStatus,
  Mention,
  Thread,
  ThreadMoment,
} from './features/memory/views.ts';
export {
  CARD_LIMITS,
  type Card,
  cardSchema,
  LORE_DEFAULTS,
  LORE_LOGICS,
  type Lorebook,
  type LoreEntry,
  loreEntrySchema,
  type Sprite,
} from './features/personas/rules/card.ts';
export { undecorate } from './features/personas/rules/decorators.ts';
export { greetingsFor } from './features/personas/rules/greetings.ts';
export { splitKeys } from './features/personas/rules/keys.ts';
export {
  type BackstoryMemory,
  cardlessPersonaSchema,
  FACES,
  type Persona,
  personaSchema,
  RESONANCE_STYLES,
  type ResonanceStyle,
  type StyleAxis,
} from './features/personas/rules/persona.ts';
export { emotionOfSprite, spriteFor } from './features/personas/rules/sprites.ts';
export type { Identity, PersonaView } from './features/personas/views.ts';
export type { PreferenceValues } from './features/profiles/profiles.ts';
export { affinityWord, styleWishes } from './features/relationship/rules/descriptors.ts';
export { BONDING_RANGE, type Correction } from './features/relationship/rules/entries.ts';
export type { Moment } from './features/relationship/rules/fold.ts';
export type { MoodStep } from './features/relationship/rules/mood.ts';
export { type Preview, type PreviewStep, previewOf, type Sample } from './features/relationship/rules/preview.ts';
export { RELATIONSHIP_RULES } from './features/relationship/rules/relate.ts';
export { knownRole, ROLES } from './features/relationship/rules/state.ts';
export {
  FRICTION,
  floorOf,
  rankOf,
  TIER_WIDTH,
  TIERS,
  type Tier,
  tierOf,
} from './features/relationship/rules/trust.ts';
export type {
  HistoryView,
  MomentView,
  ProposalView,
  RelationshipView,
  SourceView,
} from './features/relationship/views.ts';
export type { Invitation, PeerView, PublishingView } from './features/tools/a2a/views.ts';
export type { Launch } from './features/tools/mcp/sql.ts';
export type { ServerChange, ServerView } from './features/tools/mcp/views.ts';
export type { ApprovalAnswer, ApprovalRequest, ToolCall, ToolInput } from './features/tools/rules/tool-call.ts';
export type { Explanation, PromptMessageView } from './features/transcript/explanation.ts';
export type { MessagePage } from './features/transcript/page.ts';
export type { Stage, Trace } from './features/transcript/trace.ts';
export type { CardFormat } from './features/transfer/cards/export-card.ts';
export type { ImportReport } from './features/transfer/report.ts';
export type { ImportEvent } from './features/transfer/routes.ts';
export type { Api } from './hosts/http/app.ts';
export type { AccessChoice, AccessView } from './hosts/http/hosting/access.ts';
export type { BackupView } from './hosts/http/routes/backups.ts';
export type { PushEvent } from './hosts/http/routes/status.ts';
export type { ProtectionView } from './hosts/protection/protection.ts';
export type { ConversionEvent } from './hosts/protection/routes.ts';
export { INTERFACE_LANGUAGES, interfaceLocale, type LanguageChoice } from './language/interface-languages.ts';
export type { Recurrence } from './language/repeating.ts';
export { SUBJECT_NAMES, type Subject } from './language/subjects.ts';
export { DAY_MS } from './language/time.ts';
export type { RoutingMode, SystemSettings } from './models/chat/model-settings.ts';
export type { ModelCatalogue } from './models/routes/downloads.ts';
export type { ModelSettingsView } from './models/routes/settings.ts';
export { type Affect, affectOf } from './models/small/affect.ts';
export { EMOTIONS, type Emotion, type EmotionScores, entriesOf, strongest } from './models/small/emotions.ts';
export { STANCES, type Stance } from './models/small/reading.ts';
export type { ErrorCode, ErrorJson, FieldProblem } from './platform/errors.ts';
export type { CoreEvent, Topic } from './platform/events.ts';
export type { HelpCard } from './platform/help-card.ts';
export { clamp, mean } from './platform/numbers.ts';
export { excerpt } from './platform/text.ts';
export type { MAX_MESSAGE_CHARACTERS } from './platform/validate.ts';
export type { ChatEvent } from './turn/routes.ts';
export type { Reply } from './turn/turn-result.ts';
