import type { ServerChange, ServerView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';

export const serverRoute = api.mcp.servers[':id'];

export function changeServer({ id }: ServerView, json: ServerChange & { userId?: string }): Promise<ServerView> {
  return unwrap(serverRoute.$patch({ param: { id }, json }));
}
