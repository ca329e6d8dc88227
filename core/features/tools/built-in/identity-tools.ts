import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import type { Personas } from '../../personas/index.ts';
import type { Tool } from '../tool.ts';
import { builtIn, counted } from './define.ts';

export function identityTools(personas: Personas): Tool[] {
  return [
    builtIn({
      name: 'list_identities',
      title: 'List companions',
      description: "List the user's other companions.",
      input: z.object({}),
      run(_input, { pair }) {
        const others = personas.list().filter(({ persona }) => persona.key !== pair.personaKey);
        const summary = `Listed ${counted(others.length, 'companion')}.`;
        const lines = others.map(({ persona: { key, name, tagline } }) => `- (key ${key}) ${name}: ${tagline}`);
        return { text: lines.join('\n') || summary, summary };
      },
    }),
    builtIn({
      name: 'propose_switch',
      title: 'Suggest a companion',
      description: 'Offer the user a button that switches to another companion.',
      input: z.object({ key: z.string().describe('From list_identities') }),
      run({ key }, { pair }) {
        const personaKey = personas.get(key).persona.key;
        if (personaKey === pair.personaKey)
          throw new RapportError('INVALID_ARGUMENT', 'That is the present companion.');
        return { text: 'Offered. The user decides.', offer: { kind: 'switch', personaKey } };
      },
    }),
  ];
}
