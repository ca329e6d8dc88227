// A token in a server's arguments or address is kept with the secrets, and a mark stands in its place.

import type { Launch } from '../sql.ts';

const MARK = /\[(SECRET_\d+)\]/g;
/** Nothing that a shell would act on can hide in one, so the user still sees what they confirm. */
const VALUE = String.raw`[\w.~+/=%@!-]+`;
const NAME = String.raw`[\w-]*(?:token|key|secret|pass(?:word|wd)?|pwd|auth\w*|credentials?|pat)`;
const NAMING_FLAG = new RegExp(`^-${NAME}$`, 'i');
const TOKEN = new RegExp(
  [
    String.raw`(?<=\b(?:Bearer|Basic) )${VALUE}`,
    `(?<=${NAME}"?(?:=|: ?)"?)(?!Bearer |Basic |//)${VALUE}`,
    String.raw`(?<=://[^\s/:@]*:)[\w.~+=%!-]+(?=@)`,
    String.raw`(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[a-z\d]{16})[\w-]{20,}`,
  ].join('|'),
  'gi',
);
const WHOLE_VALUE = new RegExp(`^(?!-)${VALUE}$`);

function mapWords(launch: Launch, change: (word: string, before?: string) => string): Launch {
  if (launch.type === 'stdio')
    return { ...launch, args: launch.args.map((word, index) => change(word, launch.args[index - 1])) };
  const { origin } = new URL(launch.url);
  return { ...launch, url: origin + change(launch.url.slice(origin.length)) };
}

export const tokenNames = (launch: Launch): string[] =>
  [...(launch.type === 'stdio' ? launch.args.join(' ') : launch.url).matchAll(MARK)].flatMap(([, name]) => name ?? []);

/** The launch with marks, and what each stands for. One that it had already stands for the value that is saved. */
export function withoutTokens(given: Launch): { launch: Launch; tokens: Record<string, string | null> } {
  const tokens: Record<string, string | null> = Object.fromEntries(tokenNames(given).map((name) => [name, null]));
  const hide = (token: string) => {
    let number = 1;
    while (`SECRET_${number}` in tokens) number++;
    tokens[`SECRET_${number}`] = token;
    return `[SECRET_${number}]`;
  };
  const launch = mapWords(given, (word, before = '') =>
    NAMING_FLAG.test(before) && WHOLE_VALUE.test(word) ? hide(word) : word.replace(TOKEN, hide),
  );
  return { launch, tokens };
}

/** The launch as it was given, and the values that are left: its variables or headers. */
export function withTokens(marked: Launch, saved: Record<string, string>) {
  const launch = mapWords(marked, (word) => word.replace(MARK, (mark, name) => saved[name] ?? mark));
  const values = Object.fromEntries(Object.entries(saved).filter(([name]) => !tokenNames(marked).includes(name)));
  return { launch, values };
}
