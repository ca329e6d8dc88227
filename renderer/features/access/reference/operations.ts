import type {
  OpenAPIObject,
  OperationObject,
  ParameterObject,
  RequestBodyObject,
  ResponseObject,
} from 'openapi3-ts/oas31';
import { curlCommand, sendingJson } from '../curl.ts';
import type { Schemas } from './schemas.ts';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;

/** Our document writes these in place, never as references. */
interface Parts {
  parameters?: ParameterObject[];
  requestBody?: RequestBodyObject;
  responses?: Record<string, ResponseObject>;
}

export interface Operation extends Pick<OperationObject, 'operationId' | 'summary' | 'description'>, Parts {
  method: string;
  path: string;
  tag: string;
}

export function operationsOf({ paths = {} }: OpenAPIObject): Operation[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const found = item[method] as (OperationObject & Parts) | undefined;
      return found ? [{ ...found, path, method: method.toUpperCase(), tag: found.tags?.[0] ?? 'Other' }] : [];
    }),
  );
}

export function matches({ method, path, tag, summary, operationId, parameters = [] }: Operation, search: string) {
  const text = [method, path, tag, summary, operationId, ...parameters.map(({ name }) => name)].join(' ').toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

function bodyArguments({ requestBody }: Operation, schemas: Schemas): string[] {
  const [mediaType, media] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  if (!requestBody?.required || !mediaType) return [];
  if (media?.schema) return sendingJson(schemas.example(media.schema, 'body'));
  return [`-H 'Content-Type: ${mediaType.replace('*', 'png')}'`, '--data-binary @FILE'];
}

function answerArguments({ responses }: Operation): string[] {
  const answers = Object.entries(responses?.['200']?.content ?? {});
  if (answers[0]?.[0] === 'text/event-stream') return ['--no-buffer'];
  return answers.some(([, { schema }]) => !schema) ? ['--output FILE'] : [];
}

/** The shortest call of a route. */
export function curlFor(operation: Operation, origin: string, schemas: Schemas): string {
  const required = (operation.parameters ?? []).filter((parameter) => parameter.required);
  const values = new Map(required.map(({ name, schema = {} }) => [name, String(schemas.example(schema, name))]));
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => values.get(name) ?? name);
  const query = required
    .filter((parameter) => parameter.in === 'query')
    .map(({ name }) => `${name}=${values.get(name)}`);
  return curlCommand({
    method: operation.method,
    url: `${origin}${path}${query.length > 0 ? `?${query.join('&')}` : ''}`,
    token: '$RAPPORT_TOKEN',
    more: [...bodyArguments(operation, schemas), ...answerArguments(operation)],
  });
}
