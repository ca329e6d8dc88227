/** For a hint that names the macros, which look like placeholders and must come out as they are. */
export const MACROS = { char: '{{char}}', user: '{{user}}', original: '{{original}}' };
