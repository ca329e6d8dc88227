export function Keys({ keys }: { keys: string[] }) {
  return (
    <span className="flex shrink-0 gap-1">
      {keys.map((key) => (
        <kbd key={key} className="min-w-5.5 rounded-md border px-1.5 py-0.5 text-center font-sans text-2xs text-muted">
          {key}
        </kbd>
      ))}
    </span>
  );
}
