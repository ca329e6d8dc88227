export { type Explanation, explanationSchema } from './explanation.ts';
export { openTranscript } from './open-transcript.ts';
export { Rewind } from './rewind.ts';
export { TraceStore, type TraceTables } from './sql.ts';
export {
  REPLY_FAULTS,
  type ReplyFault,
  type Stage,
  type StoredPart,
  type StoredTrace,
  type Trace,
  traceSchema,
} from './trace.ts';
