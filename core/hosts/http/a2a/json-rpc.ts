import { A2A_VERSION_HEADER } from '@a2a-js/sdk';
import { A2A_ERROR_CODE, RequestMalformedError, toJsonRpcError } from '@a2a-js/sdk/errors';
import {
  type A2ARequestHandler,
  JsonRpcTransportHandler,
  ServerCallContext,
  validateVersion,
} from '@a2a-js/sdk/server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import { RapportError, toRapportError } from '../../../platform/errors.ts';
import { eventStream } from '../../../platform/http/event-stream.ts';
import { validate } from '../../../platform/validate.ts';
import { respondWithFailure } from '../failures.ts';
import { sendingSchema } from './visit.ts';

const SENDING_METHODS = ['SendMessage', 'SendStreamingMessage'];

const callSchema = z.looseObject({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.int()]).nullable().default(null),
  method: z.string().min(1),
});

const failure = (id: string | number | null, error: { code: number; message: string }) => ({
  jsonrpc: '2.0',
  id,
  error,
});

/** Answers a request that never became a call: with the API's HTTP status, and a body that A2A clients can read. */
export function refuseCall(thrown: unknown, context: Context): Response {
  const error = toRapportError(thrown);
  const status = respondWithFailure(error, context).status as ContentfulStatusCode;
  if (status < 500)
    return context.json(failure(null, { code: A2A_ERROR_CODE.INVALID_REQUEST, message: error.message }), status);
  // The full message may name the owner's files.
  const message = `The agent could not take the request (${error.code}).`;
  return context.json(failure(null, { code: A2A_ERROR_CODE.INTERNAL_ERROR, message }), status);
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** The stream begins once there is a first event, so that a refusal is an ordinary response. */
async function streamOf(events: AsyncGenerator<unknown, void, undefined>): Promise<Response> {
  const first = await events.next();
  return eventStream((sink) => {
    const relay = async () => {
      sink.send(first.value);
      for await (const event of events) sink.send(event);
    };
    void relay().finally(() => sink.end());
    return () => void events.return();
  });
}

/** Answers one JSON-RPC call, as JSON or as a stream of events. */
export async function answerCall(context: Context, body: string, agent: A2ARequestHandler): Promise<Response> {
  const json = parseJson(body);
  if (json === undefined) {
    const message = 'The body is not JSON. Send one JSON-RPC 2.0 request.';
    return context.json(failure(null, { code: A2A_ERROR_CODE.PARSE_ERROR, message }), 400);
  }
  const call = validate(callSchema, json, { name: 'The JSON-RPC request' });
  try {
    const callContext = new ServerCallContext({ requestedVersion: context.req.header(A2A_VERSION_HEADER) });
    validateVersion(callContext.requestedVersion, await agent.getAgentCard(), 'JSONRPC');
    if (SENDING_METHODS.includes(call.method)) validate(sendingSchema, call.params, { name: 'params' });
    const answer = await new JsonRpcTransportHandler(agent).handle(call, callContext);
    return Symbol.asyncIterator in answer ? await streamOf(answer) : Response.json(answer);
  } catch (error) {
    const refusal = error instanceof RapportError ? new RequestMalformedError(error.message) : error;
    return Response.json(failure(call.id, toJsonRpcError(refusal)));
  }
}
