import { nameOf, type Profile } from '../../app/basics.ts';

export function Initial({ profile }: { profile: Profile | undefined }) {
  const [first] = new Intl.Segmenter().segment(nameOf(profile));
  return (
    <span
      aria-hidden
      className="grid size-9 shrink-0 place-items-center rounded-full bg-ink font-medium font-serif text-base text-surface uppercase"
    >
      {first?.segment}
    </span>
  );
}
