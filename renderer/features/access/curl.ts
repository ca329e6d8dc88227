interface Call {
  method: string;
  url: string;
  token: string;
  /** Further arguments, each on a line of its own. */
  more?: string[];
}

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

export const sendingJson = (value: unknown): string[] => [
  "-H 'Content-Type: application/json'",
  `-d ${quoted(JSON.stringify(value))}`,
];

/** A command for a POSIX shell. The token may be a variable, such as `$RAPPORT_TOKEN`. */
export function curlCommand({ method, url, token, more = [] }: Call): string {
  const verb = method === 'GET' ? '' : `-X ${method} `;
  return [`curl ${verb}${quoted(url)}`, `-H "Authorization: Bearer ${token}"`, ...more].join(' \\\n  ');
}
