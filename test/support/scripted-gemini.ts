import { type Protocol, type Received, type Responder, startScriptedServer } from './scripted-server.ts';

interface Part {
  text?: string;
  functionCall?: { name: string };
  functionResponse?: { name: string; response: unknown };
  thoughtSignature?: string;
}

interface Content {
  role?: string;
  parts: Part[];
}

interface GenerateBody {
  contents: Content[];
  systemInstruction?: Content;
  tools?: { functionDeclarations: { name: string; parametersJsonSchema: unknown }[] }[];
  generationConfig: Record<string, unknown>;
}

export interface GeminiRequest extends Received<GenerateBody> {
  model: string;
  /** The system instruction and the text of every message, joined. */
  prompt: string;
  wantsJson: boolean;
}

const LISTING = [
  { name: 'models/gemini-3.5-flash-lite', supportedGenerationMethods: ['generateContent'] },
  { name: 'models/gemini-3.8-flash', supportedGenerationMethods: ['generateContent'] },
  { name: 'models/gemini-embedding-001', supportedGenerationMethods: ['embedContent'] },
];

/** Of the calls in one answer, only the first is signed. */
export const SIGNATURE = 'c2lnbmVk';

/** What the service says of a history whose calls are unsigned or not all answered. */
function faultIn(contents: Content[]): string | undefined {
  for (const [index, { parts }] of contents.entries()) {
    const calls = parts.filter(({ functionCall }) => functionCall);
    const results = contents[index + 1]?.parts.filter(({ functionResponse }) => functionResponse) ?? [];
    if (calls[0] && !calls[0].thoughtSignature)
      return 'Function call is missing a thought_signature in functionCall parts.';
    if (calls[0] && calls[0].thoughtSignature !== SIGNATURE) return 'Corrupted thought signature.';
    if (results.length !== calls.length) {
      return 'Please ensure that the number of function response parts is equal to the number of function call parts.';
    }
  }
  return undefined;
}

const geminiProtocol: Protocol<GenerateBody, GeminiRequest> = {
  get(path) {
    if (!/\/models(\?|$)/.test(path)) return undefined;
    if (!path.includes('/publishers/')) return { models: LISTING };
    return { publisherModels: LISTING.map(({ name }) => ({ name: `publishers/google/${name}` })) };
  },
  read(received) {
    const model = received.path.match(/\/models\/([^/:]+):streamGenerateContent/)?.[1];
    if (!model) return undefined;
    const { systemInstruction, contents, generationConfig } = received.body;
    const parts = [systemInstruction, ...contents].flatMap((content) => content?.parts ?? []);
    const wantsJson = generationConfig.responseMimeType === 'application/json';
    return { ...received, model, prompt: parts.flatMap(({ text }) => text ?? []).join('\n'), wantsJson };
  },
  refuse({ body }) {
    const message = faultIn(body.contents);
    return message ? { status: 400, message } : undefined;
  },
  textEvent: (text, isReasoning) => ({
    candidates: [{ content: { role: 'model', parts: [{ text, ...(isReasoning && { thought: true }) }] } }],
  }),
  callEvents: (calls) =>
    calls.map(({ name, input = {} }, index) => {
      const part = { functionCall: { name, args: input }, ...(index === 0 && { thoughtSignature: SIGNATURE }) };
      return { candidates: [{ content: { role: 'model', parts: [part] } }] };
    }),
  finishEvents: ({ finishReason = 'STOP' }) => [
    {
      candidates: [{ finishReason }],
      usageMetadata: { promptTokenCount: 20, cachedContentTokenCount: 5, candidatesTokenCount: 10 },
    },
  ],
};

/** A loopback server that speaks for both the Gemini API and Vertex AI. */
export async function startScriptedGemini(respond?: Responder<GeminiRequest>) {
  const server = await startScriptedServer(geminiProtocol, respond);
  return { ...server, baseUrl: server.origin };
}
