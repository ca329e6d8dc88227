import type { ExplainParts } from './explain.ts';
import { explain } from './explain.ts';
import { Forgetting } from './forgetting.ts';
import type { PageParts, PageRequest } from './page.ts';
import { readPage } from './page.ts';
import type { RewindParts } from './rewind.ts';
import { Rewind } from './rewind.ts';

export type Transcript = ReturnType<typeof openTranscript>;

/** A conversation as its user reads, questions and rewrites it. Each of these reaches across several features. */
export function openTranscript(parts: PageParts & ExplainParts & RewindParts) {
  return {
    page: (conversationId: string, request: PageRequest) => readPage(parts, conversationId, request),
    explain: (messageId: string) => explain(parts, messageId),
    rewind: new Rewind(parts),
    forgetting: new Forgetting(parts),
  };
}
