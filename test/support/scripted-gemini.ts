import { type Protocol, type Received, type Responder, startScriptedServer } from './scripted-server.ts';

interface Content {
  role?: string;
  parts: { text: string }[];
}

interface GenerateBody {
  contents: Content[];
  systemInstruction?: Content;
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
    return { ...received, model, prompt: parts.map(({ text }) => text).join('\n'), wantsJson };
  },
  textEvent: (text, isReasoning) => ({
    candidates: [{ content: { role: 'model', parts: [{ text, ...(isReasoning && { thought: true }) }] } }],
  }),
  callEvents: (calls) =>
    calls.map(({ name, input = {} }, index) => {
      const part = { functionCall: { name, args: input }, ...(index === 0 && { thoughtSignature: 'c2lnbmVk' }) };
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
