/** Text in which backticks mark code. */
export function WithCode({ text = '' }: { text?: string }) {
  return [...text.matchAll(/`([^`]+)`|[^`]+/g)].map(({ 0: plain, 1: code, index }) =>
    code ? (
      <code key={index} className="font-mono text-[0.9em] text-ink">
        {code}
      </code>
    ) : (
      plain
    ),
  );
}
