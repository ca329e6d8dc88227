import type { GoogleGenAI, GoogleGenAIOptions } from '@google/genai';
import { RapportError } from '../../../platform/errors.ts';
import type { ProviderConfig } from '../config.ts';
import { DEFAULT_VERTEX_LOCATION } from '../presets.ts';
import { assertSendableKey, fetchOrRefusal } from '../remote/refusal.ts';

export type GoogleConfig = Extract<ProviderConfig, { kind: 'gemini' | 'vertex' }>;

/** These values become part of a host name or a path. */
export function assertPlainName(field: string, value: string, shape: RegExp): void {
  if (shape.test(value)) return;
  throw new RapportError('INVALID_ARGUMENT', `${field} has characters that Google does not allow. Check its spelling.`);
}

function vertexHost(location: string): string {
  if (location === 'global') return 'https://aiplatform.googleapis.com';
  if (location === 'us' || location === 'eu') return `https://aiplatform.${location}.rep.googleapis.com`;
  return `https://${location}-aiplatform.googleapis.com`;
}

function endpoint(address: string, defaultVersion: string): Pick<GoogleGenAIOptions, 'apiVersion' | 'httpOptions'> {
  const [, baseUrl, apiVersion = defaultVersion] = /^(.*?)(?:\/(v\d\w*))?\/*$/.exec(address) ?? [];
  return { apiVersion, httpOptions: { baseUrl, fetch: fetchOrRefusal } };
}

/** Every option is given, because the SDK takes a missing one from the environment. */
function optionsOf(config: GoogleConfig, apiKey?: string): GoogleGenAIOptions {
  assertSendableKey(apiKey);
  if (config.kind === 'gemini') {
    if (!apiKey) {
      throw new RapportError(
        'PROVIDER_AUTH',
        'The Gemini API needs an API key. Get one at https://aistudio.google.com/apikey and put it in the model settings or RAPPORT_API_KEY.',
      );
    }
    return {
      vertexai: false,
      apiKey,
      ...endpoint(config.baseUrl ?? 'https://generativelanguage.googleapis.com', 'v1'),
    };
  }
  const { projectId, location = DEFAULT_VERTEX_LOCATION } = config;
  assertPlainName('projectId', projectId, /^\w[\w.:-]*$/);
  assertPlainName('location', location, /^[a-z0-9-]+$/);
  return {
    vertexai: true,
    project: projectId,
    location,
    apiKey,
    googleAuthOptions: { projectId },
    ...endpoint(config.baseUrl ?? vertexHost(location), 'v1beta1'),
  };
}

export async function openClient(config: GoogleConfig, apiKey?: string): Promise<GoogleGenAI> {
  const options = optionsOf(config, apiKey);
  const { GoogleGenAI: Client } = await import('@google/genai');
  // The constructor tells stdout which variables it is ignoring, and stdout belongs to the command line's results.
  const { debug } = console;
  console.debug = () => {};
  try {
    return new Client(options);
  } finally {
    console.debug = debug;
  }
}
