import { hc } from 'hono/client';
import type { Api } from '../../core/contract.ts';
import { ApiError, unreachable } from './api-error.ts';

export const api = hc<Api>('/api');

interface JsonResponse {
  status: number;
  ok: boolean;
  json(): Promise<unknown>;
}

type BodyOf<Answer> = Answer extends { status: 200; json(): Promise<infer Body> } ? Body : never;

/** The response to a request that succeeded. Anything else is thrown as an `ApiError`. */
export async function succeeded<Answer extends JsonResponse>(request: Promise<Answer>): Promise<Answer> {
  const response = await request.catch((error: unknown) => {
    throw error instanceof DOMException && error.name === 'AbortError' ? error : unreachable();
  });
  if (response.ok) return response;
  throw ApiError.fromBody(await response.json().catch(() => null), response.status);
}

/** The body of a request that succeeded: `await unwrap(api.users.$get())`. */
export async function unwrap<Answer extends JsonResponse>(request: Promise<Answer>): Promise<BodyOf<Answer>> {
  return (await (await succeeded(request)).json()) as BodyOf<Answer>;
}
