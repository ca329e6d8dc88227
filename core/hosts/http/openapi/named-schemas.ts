import type { z } from 'zod';
import { messageViewSchema, sessionViewSchema } from '../../../features/conversations/index.ts';
import { comparisonSchema } from '../../../features/gym/comparison-shapes.ts';
import { environmentInfoSchema, observationSchema } from '../../../features/gym/shapes.ts';
import { checkInStatusSchema, consentViewSchema, goalViewSchema } from '../../../features/initiative/index.ts';
import {
  episodeSchema,
  factSchema,
  memorySchema,
  memoryStatusSchema,
  threadSchema,
} from '../../../features/memory/index.ts';
import {
  identitySchema,
  keyedPersonaSchema,
  personaSchema,
  personaViewSchema,
} from '../../../features/personas/index.ts';
import { preferencesSchema } from '../../../features/profiles/index.ts';
import {
  correctionSchema,
  emotionScoresSchema,
  relationshipSummarySchema,
  relationshipViewSchema,
} from '../../../features/relationship/index.ts';
import {
  approvalRequestSchema,
  invitationSchema,
  peerSchema,
  publishingSchema,
  serverViewSchema,
  toolCallSchema,
} from '../../../features/tools/index.ts';
import { explanationSchema, traceSchema } from '../../../features/transcript/index.ts';
import { importReportSchema } from '../../../features/transfer/index.ts';
import { providerConfigSchema } from '../../../models/chat/config.ts';
import { modelSettingsSchema } from '../../../models/chat/model-settings.ts';
import { errorSchema } from '../../../platform/errors.ts';
import { helpCardSchema } from '../../../platform/help-card.ts';
import { failureSchema, okSchema } from '../../../platform/http/route.ts';
import { replySchema, turnSchema } from '../../../turn/turn-result.ts';
import { accessSchema } from '../routes/access.ts';
import { pushEventSchema } from '../routes/status.ts';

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
