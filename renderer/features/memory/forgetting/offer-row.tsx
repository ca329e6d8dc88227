import { useId } from 'react';
import { Checkbox } from '../../../ui/checkbox.tsx';

export interface Offer {
  id: string;
  text: string;
  caption: string;
}

export function OfferRow({ offer, checked, onToggle }: { offer: Offer; checked: boolean; onToggle: () => void }) {
  const id = useId();
  return (
    <li className="flex gap-3 rounded-2xl bg-wash px-4 py-3">
      <Checkbox id={id} checked={checked} onChange={onToggle} className="mt-1" />
      <label htmlFor={id} className="min-w-0 flex-1 cursor-pointer">
        <q className="wrap-anywhere line-clamp-3 font-serif text-base italic">{offer.text}</q>
        <span className="text-muted text-xs">{offer.caption}</span>
      </label>
    </li>
  );
}
