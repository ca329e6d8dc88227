import { asData } from '../../../language/as-data.ts';
import { cutToTokens, estimateTokens } from '../../../language/tokens.ts';

/** The most of a context window that the tools' descriptions, and all of a turn's results, may take. */
const SHARES = { descriptions: 0.4, results: 0.2 } as const;
/** A smaller window is needed whole for the persona and the conversation. */
export const SMALLEST_WINDOW_FOR_TOOLS = 4_096;
/** OpenAI's limits, which are the strictest. */
const MOST = { tools: 128, nameLength: 64 } as const;
const RESULT_TOKENS = { least: 60, most: 4_000 } as const;

interface Described {
  name: string;
  description: string;
  parameters: object;
}

export function tokensOfTools(tools: readonly Described[]): number {
  const costs = tools.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }));
  return estimateTokens(costs.join(''));
}

/** A name that every service accepts and that is not yet taken. */
function freeName(wanted: string, taken: ReadonlySet<string>): string {
  const valid = wanted.replace(/[^\w-]/g, '_').replace(/^(?![A-Za-z_])/, '_');
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : `_${number}`;
    const name = valid.slice(0, MOST.nameLength - suffix.length) + suffix;
    if (!taken.has(name)) return name;
  }
}

/** The tools that a window has room for, earlier ones first, each under a name of its own. */
export function fitTools<Tool extends Described>(tools: readonly Tool[], contextTokens: number) {
  const offered = new Map<string, Tool>();
  const leftOut: Tool[] = [];
  let tokensLeft = contextTokens * SHARES.descriptions;
  for (const tool of tools) {
    const cost = tokensOfTools([tool]);
    if (cost > tokensLeft || offered.size === MOST.tools) leftOut.push(tool);
    else {
      const name = freeName(tool.name, new Set(offered.keys()));
      offered.set(name, { ...tool, name });
      tokensLeft -= cost;
    }
  }
  return { offered: [...offered.values()], leftOut };
}

/** The room for one result, when `spentTokens` have gone on earlier ones and `waiting` calls share the rest. */
export function roomForResult(contextTokens: number, spentTokens: number, waiting: number): number {
  const share = (contextTokens * SHARES.results - spentTokens) / waiting;
  return Math.max(RESULT_TOKENS.least, Math.min(RESULT_TOKENS.most, share));
}

export function cutResult(text: string, maxTokens: number): string {
  const cut = cutToTokens(text, maxTokens);
  return (cut === text ? text : `${cut}\n[Cut from ${text.length.toLocaleString('en')} characters.]`).toWellFormed();
}

/** A result as the model gets it: inside marks that its text cannot close. */
export function markedResult(text: string): string {
  return `<tool_result>\n${asData(text)}\n</tool_result>`;
}
