import { z } from 'zod';

export const toolOriginSchema = z.object({
  kind: z.enum(['built-in', 'mcp', 'peer']),
  /** The server's or the peer's name. */
  name: z.string(),
});
export type ToolOrigin = z.infer<typeof toolOriginSchema>;
