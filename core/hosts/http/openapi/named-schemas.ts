import type { z } from 'zod';
import { errorSchema, messageViewSchema, sessionViewSchema } from '../../../features/conversations/views.ts';
import { comparisonSchema } from '../../../features/gym/comparison-shapes.ts';
import { environmentInfoSchema, observationSchema } from '../../../features/gym/shapes.ts';
import { checkInStatusSchema, consentViewSchema, goalViewSchema } from '../../../features/initiative/views.ts';
import {
  episodeSchema,
  factSchema,
  memorySchema,
  memoryStatusSchema,
  threadSchema,
} from '../../../features/memory/views.ts';
import { personaSchema } from '../../../features/personas/rules/persona.ts';
import { identitySchema, keyedPersonaSchema, personaViewSchema } from '../../../features/personas/views.ts';
import { preferencesSchema } from '../../../features/profiles/preferences.ts';
import { correctionSchema } from '../../../features/relationship/rules/entries.ts';
import {
  emotionScoresSchema,
  relationshipSummarySchema,
  relationshipViewSchema,
} from '../../../features/relationship/views.ts';
import { invitationSchema, peerSchema, publishingSchema } from '../../../features/tools/a2a/views.ts';
import { serverViewSchema } from '../../../features/tools/mcp/views.ts';
import { approvalRequestSchema, toolCallSchema } from '../../../features/tools/rules/tool-call.ts';
import { explanationSchema } from '../../../features/transcript/explanation.ts';
import { traceSchema } from '../../../features/transcript/trace.ts';
import { importReportSchema } from '../../../features/transfer/report.ts';
import { providerConfigSchema } from '../../../models/chat/config.ts';
import { modelSettingsSchema } from '../../../models/chat/model-settings.ts';
import { helpCardSchema } from '../../../platform/help-card.ts';
import { failureSchema, okSchema } from '../../../platform/http/route.ts';
import { replySchema, turnSchema } from '../../../turn/turn-result.ts';
import { accessSchema } from '../routes/access.ts';
import { pushEventSchema } from '../routes/events.ts';

/** The components of answers. Generated clients take their type names from these, so a name never changes. */
export const OUTPUT_SCHEMAS: Record<string, z.ZodType> = {
  Access: accessSchema,
  ApprovalRequest: approvalRequestSchema,
  CheckInStatus: checkInStatusSchema,
  Consent: consentViewSchema,
  Correction: correctionSchema,
  Emotions: emotionScoresSchema,
  Episode: episodeSchema,
  Error: errorSchema,
  Explanation: explanationSchema,
  Fact: factSchema,
  Failure: failureSchema,
  Goal: goalViewSchema,
  GymComparison: comparisonSchema,
  GymEnvironment: environmentInfoSchema,
  GymObservation: observationSchema,
  HelpCard: helpCardSchema,
  Identity: identitySchema,
  ImportReport: importReportSchema,
  Invitation: invitationSchema,
  McpServer: serverViewSchema,
  Memory: memorySchema,
  MemoryStatus: memoryStatusSchema,
  Message: messageViewSchema,
  ModelSettings: modelSettingsSchema,
  Ok: okSchema,
  Peer: peerSchema,
  Persona: keyedPersonaSchema,
  PersonaVersion: personaViewSchema,
  Preferences: preferencesSchema,
  Provider: providerConfigSchema,
  Publishing: publishingSchema,
  PushEvent: pushEventSchema,
  Relationship: relationshipViewSchema,
  RelationshipSummary: relationshipSummarySchema,
  Reply: replySchema,
  Session: sessionViewSchema,
  Thread: threadSchema,
  ToolCall: toolCallSchema,
  Trace: traceSchema,
  Turn: turnSchema,
};

/** The components of requests, in which a field that has a default may be left out. */
export const INPUT_SCHEMAS: Record<string, z.ZodType> = {
  ModelSettingsInput: modelSettingsSchema,
  PersonaInput: personaSchema,
  ProviderInput: providerConfigSchema,
};
