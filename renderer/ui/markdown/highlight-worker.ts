import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import dark from 'shiki/themes/github-dark-default.mjs';
import light from 'shiki/themes/github-light-default.mjs';

/** Each grammar, by the names that fences give it. */
const GRAMMARS = {
  'tsx typescript ts javascript js jsx': () => import('shiki/langs/tsx.mjs'),
  'python py': () => import('shiki/langs/python.mjs'),
  'shellscript bash sh shell zsh': () => import('shiki/langs/shellscript.mjs'),
  'json jsonc': () => import('shiki/langs/json.mjs'),
  'yaml yml': () => import('shiki/langs/yaml.mjs'),
  'html xml svg': () => import('shiki/langs/html.mjs'),
  'c cpp c++ h': () => import('shiki/langs/c.mjs'),
  'csharp cs c#': () => import('shiki/langs/csharp.mjs'),
  'rust rs': () => import('shiki/langs/rust.mjs'),
  'go golang': () => import('shiki/langs/go.mjs'),
  css: () => import('shiki/langs/css.mjs'),
  java: () => import('shiki/langs/java.mjs'),
  sql: () => import('shiki/langs/sql.mjs'),
  diff: () => import('shiki/langs/diff.mjs'),
};

// The JavaScript engine, because the content security policy allows no WebAssembly.
const highlighter = createHighlighterCoreSync({
  themes: [light, dark],
  langs: [],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});

export interface HighlightRequest {
  code: string;
  language: string;
}

export interface Run {
  offset: number;
  text: string;
  colour?: string;
}

/** Undefined for a language that has no grammar here. */
async function colouredRuns({ code, language }: HighlightRequest): Promise<Run[] | undefined> {
  const found = Object.entries(GRAMMARS).find(([names]) => names.split(' ').includes(language.toLowerCase()));
  if (!found) return undefined;
  const [names, load] = found;
  await highlighter.loadLanguage(load());
  const themes = { light: 'github-light-default', dark: 'github-dark-default' };
  const lines = highlighter.codeToTokensWithThemes(code, { lang: names.split(' ')[0], themes });
  const runs: Run[] = [];
  let end = 0;
  for (const { offset, content, variants } of lines.flat()) {
    // Shiki leaves out line breaks.
    const text = code.slice(end, offset + content.length);
    const [last, colour] = [runs.at(-1), `light-dark(${variants.light?.color}, ${variants.dark?.color})`];
    if (last && (last.colour === colour || text.trim() === '')) last.text += text;
    else runs.push({ offset: end, text, colour });
    end += text.length;
  }
  return [...runs, { offset: end, text: code.slice(end) }];
}

addEventListener('message', async ({ data, ports: [port] }: MessageEvent<HighlightRequest>) => {
  // Plain code is a fair result if a grammar cannot be loaded.
  port?.postMessage(await colouredRuns(data).catch(() => undefined));
});
