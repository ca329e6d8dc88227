import type { z } from 'zod';
import { checkInStatusSchema, consentViewSchema, goalViewSchema } from '../../agency/views.ts';
import { helpCardSchema } from '../../base/help-card.ts';
import { preferencesSchema } from '../../conversations/preferences.ts';
import { errorSchema, messageViewSchema, sessionViewSchema } from '../../conversations/views.ts';
import { comparisonSchema } from '../../gym/comparison-shapes.ts';
import { environmentInfoSchema, observationSchema } from '../../gym/shapes.ts';
import { serverViewSchema } from '../../mcp/views.ts';
import { correctionSchema } from '../../mind/ledger/entries.ts';
import { personaSchema } from '../../mind/persona.ts';
import { approvalRequestSchema, toolCallSchema } from '../../mind/tools/tool-call.ts';
import { traceSchema } from '../../mind/trace.ts';
import { modelSettingsSchema } from '../../models/model-settings.ts';
import { invitationSchema, peerSchema, publishingSchema } from '../../peers/views.ts';
import { identitySchema, keyedPersonaSchema, personaViewSchema } from '../../personas/views.ts';
import { providerConfigSchema } from '../../providers/config.ts';
import { emotionScoresSchema, relationshipSummarySchema, relationshipViewSchema } from '../../relationships/views.ts';
import { importReportSchema } from '../../transfer/report.ts';
import { explanationSchema } from '../../turn/explanation.ts';
import { replySchema, turnSchema } from '../../turn/turn-result.ts';
import { accessSchema } from '../access.ts';
import { failureSchema, okSchema } from '../route.ts';
import { pushEventSchema } from '../schemas/events.ts';
import { episodeSchema, factSchema, memorySchema, memoryStatusSchema, threadSchema } from '../schemas/memory.ts';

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
